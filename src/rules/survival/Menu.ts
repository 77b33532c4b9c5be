import { Bar, type Drink, drinkOf } from './Bar';
import {
  AXES,
  type Content,
  type Customer,
  type Ingredient,
  type Order,
  type OrderLine,
  type Piece,
  type Recipe,
  type Serving,
  type StreetEvent,
  type Taste,
  TASTE_MAX,
} from './menuTypes';
import { recall } from './recall';

const EMPTY_CUP: Taste = { sweetness: 0, sour: 0, aroma: 0, bold: 0, temp: TASTE_MAX / 2 };

function lookUp<T extends { readonly id: string }>(kind: string, items: readonly T[]): (id: string) => T {
  const byId = new Map(items.map((item) => [item.id, item]));
  return (id) => {
    const item = byId.get(id);
    if (!item) throw new RangeError(`There is no ${kind} "${id}".`);
    return item;
  };
}

export function priceOf(recipe: Recipe): number {
  return 5 + 5 * recipe.ingredients.length + (recipe.latteArt ? 3 : 0);
}

type LineOf<C extends Content> = C['customers'][number]['lines'][number] & OrderLine;

/** The content, indexed. Each look-up throws a RangeError that names an unknown id. */
export class Menu<C extends Content = Content> {
  readonly ingredient: (id: string) => Ingredient;
  readonly recipe: (id: string) => Recipe;
  readonly piece: (id: string) => Piece;
  readonly customer: (id: string) => C['customers'][number] & Customer;
  readonly event: (id: string) => StreetEvent;
  private readonly recalledLines = new Map<string, LineOf<C>>();
  private readonly bars = new Map<string, Bar>();

  constructor(readonly content: C) {
    this.ingredient = lookUp('ingredient', content.ingredients);
    this.recipe = lookUp('recipe', content.recipes);
    this.piece = lookUp('piece of equipment', content.equipment);
    this.customer = lookUp('customer', content.customers);
    this.event = lookUp('event', content.events ?? []);
  }

  /** Content words its scenes and callbacks just as it does its lines. */
  line({ customer, line, recalled, isScene }: Order): LineOf<C> {
    const { lines, story } = this.customer(customer);
    const found = recalled ? this.recalledLine(customer, line, recalled) : (isScene ? story?.scenes : lines)?.[line];
    if (!found) throw new RangeError(`The customer "${customer}" has no line ${line}.`);
    return found;
  }

  /** Every piece of equipment that the recipe needs, in shop order. */
  needsOf(recipe: Recipe): string[] {
    const needs = [...recipe.ingredients.map((id) => this.ingredient(id).needs), ...(recipe.needs ?? [])];
    return this.content.equipment.map(({ id }) => id).filter((id) => needs.includes(id));
  }

  costOf(cup: readonly string[]): number {
    return cup.reduce((sum, id) => sum + this.ingredient(id).cost, 0);
  }

  tasteOf(cup: readonly string[]): Taste {
    const taste = { ...EMPTY_CUP };
    for (const axis of AXES) {
      const sum = cup.reduce((level, id) => level + (this.ingredient(id).taste[axis] ?? 0), taste[axis]);
      taste[axis] = Math.min(TASTE_MAX, Math.max(0, sum));
    }
    return taste;
  }

  /** The cup as it is scored, with steamed milk as milk. */
  scoredAs(cup: readonly string[]): string[] {
    return cup.map((id) => this.ingredient(id).countsAs ?? id);
  }

  drink({ recipe, iced }: Serving): Drink {
    return drinkOf(this, this.recipe(recipe), iced);
  }

  /** What can be made with this equipment. */
  bar(equipment: readonly string[]): Bar {
    const key = equipment.toSorted().join();
    const bar = this.bars.get(key) ?? new Bar(this, equipment);
    this.bars.set(key, bar);
    return bar;
  }

  /** Kept, because a bar remembers its answers by the identity of the want. */
  private recalledLine(customer: string, line: number, recalled: Serving): LineOf<C> | undefined {
    const key = [customer, line, recalled.recipe, recalled.iced].join();
    const known = this.recalledLines.get(key);
    const callback = this.customer(customer).callbacks?.[line];
    if (known || !callback) return known;
    const drink = recall(this, this.bar(this.content.equipment.map(({ id }) => id)), callback, recalled);
    if (!drink) return undefined;
    const want = { policy: 'exact', recipe: drink.recipe.id, iced: drink.iced } as const;
    const resolved: LineOf<C> = { ...callback, want, difficulty: 2 };
    this.recalledLines.set(key, resolved);
    return resolved;
  }
}
