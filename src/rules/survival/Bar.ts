import { INGREDIENT_SHARE, ingredientLikeness, least, TASTE_SHARE, tasteGap, tasteLikeness } from './likeness';
import type { Ingredient, Recipe, Tag, Taste, Want } from './menuTypes';

export const ICE = 'ice';
/** A profile order is dealt only when an open recipe is this near its point. */
export const FAIR_TASTE_GAP = 1;

/** What a bar needs to know of the menu. */
interface Catalogue {
  readonly content: { readonly recipes: readonly Recipe[] };
  ingredient(id: string): Ingredient;
  needsOf(recipe: Recipe): readonly string[];
  scoredAs(cup: readonly string[]): readonly string[];
  tasteOf(cup: readonly string[]): Taste;
}

/** A recipe as it is served: by the book, or over ice. */
export interface Drink {
  readonly recipe: Recipe;
  readonly iced: boolean;
  /** What to pour. */
  readonly cup: readonly string[];
  readonly scoredAs: readonly string[];
  readonly tags: readonly Tag[];
  readonly taste: Taste;
}

export function chilled(tags: readonly Tag[]): Tag[] {
  return tags.map((tag) => (tag === 'hot' ? 'cold' : tag));
}

export function fitsTags(
  { tags }: Drink,
  wish: { readonly tags: readonly Tag[]; readonly not?: readonly Tag[] },
): boolean {
  return wish.tags.every((tag) => tags.includes(tag)) && !wish.not?.some((tag) => tags.includes(tag));
}

/** Ades, frappés and affogato have a cold ingredient of their own. Every other recipe can be poured over ice. */
export function takesIce(menu: Catalogue, recipe: Recipe): boolean {
  return !recipe.ingredients
    .map(menu.ingredient)
    .some(({ category, tags }) => category === 'extra' && tags.includes('cold'));
}

export function drinkOf(menu: Catalogue, recipe: Recipe, iced: boolean): Drink {
  const cup = iced ? [...recipe.ingredients, ICE] : recipe.ingredients;
  const tags = iced ? chilled(recipe.tags) : recipe.tags;
  return { recipe, iced, cup, scoredAs: menu.scoredAs(cup), tags, taste: menu.tasteOf(cup) };
}

function keyOf(scoredAs: readonly string[]): string {
  return scoredAs.toSorted().join();
}

/** What one set of equipment can make. */
export class Bar {
  readonly recipes: readonly Recipe[];
  /** The open recipes by the book, then over ice. */
  readonly drinks: readonly Drink[];
  private readonly drinksByKey: ReadonlyMap<string, Drink>;
  private readonly answers = new Map<Want, readonly Drink[]>();

  constructor(
    private readonly menu: Catalogue,
    private readonly equipment: readonly string[],
  ) {
    this.recipes = menu.content.recipes.filter((recipe) => menu.needsOf(recipe).every((id) => equipment.includes(id)));
    const overIce = this.stocks(ICE) ? this.recipes.filter((recipe) => takesIce(menu, recipe)) : [];
    this.drinks = [
      ...this.recipes.map((recipe) => drinkOf(menu, recipe, false)),
      ...overIce.map((recipe) => drinkOf(menu, recipe, true)),
    ];
    this.drinksByKey = new Map(this.drinks.map((drink) => [keyOf(drink.scoredAs), drink]));
  }

  stocks(ingredient: string): boolean {
    const { needs } = this.menu.ingredient(ingredient);
    return needs === undefined || this.equipment.includes(needs);
  }

  /** The open drink that is this very cup, if there is one. */
  exactly(cup: readonly string[]): Drink | undefined {
    return this.drinksByKey.get(keyOf(this.menu.scoredAs(cup)));
  }

  /** The open drink that is most like the cup. A likeness of 1 is that very drink. */
  nearest(cup: readonly string[]): { drink: Drink; likeness: number } {
    const same = this.exactly(cup);
    if (same) return { drink: same, likeness: 1 };
    const scoredAs = this.menu.scoredAs(cup);
    const taste = this.menu.tasteOf(cup);
    const likenessOf = (drink: Drink): number =>
      INGREDIENT_SHARE * ingredientLikeness(scoredAs, drink.scoredAs) + TASTE_SHARE * tasteLikeness(taste, drink.taste);
    const drink = least(this.drinks, (candidate) => -likenessOf(candidate));
    return { drink, likeness: likenessOf(drink) };
  }

  /** The drinks that answer an order, or none if it must not be dealt. Any drink may answer a surprise. */
  answersTo(want: Want): readonly Drink[] {
    const answers = this.answers.get(want) ?? this.findAnswers(want);
    this.answers.set(want, answers);
    return answers;
  }

  private findAnswers(want: Want): readonly Drink[] {
    const byTheBook = this.drinks.filter(({ iced }) => !iced);
    switch (want.policy) {
      case 'exact':
        return this.drinks.filter(({ recipe, iced }) => recipe.id === want.recipe && iced === (want.iced ?? false));
      case 'vibe':
        return this.drinks.filter((drink) => fitsTags(drink, want));
      case 'profile': {
        const nearest = least(byTheBook, ({ taste }) => tasteGap(taste, want.taste));
        return tasteGap(nearest.taste, want.taste) <= FAIR_TASTE_GAP ? [nearest] : [];
      }
      case 'surprise':
        return byTheBook;
    }
  }
}
