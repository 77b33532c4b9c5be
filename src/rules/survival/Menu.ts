import { Bar } from './Bar';
import {
  AXES,
  TASTE_MAX,
  type Content,
  type Customer,
  type Ingredient,
  type OrderLine,
  type Piece,
  type Recipe,
  type Taste,
  type Order,
} from './menuTypes';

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

/** The content, indexed. Each look-up throws a RangeError that names an unknown id. */
export class Menu<C extends Content = Content> {
  readonly ingredient: (id: string) => Ingredient;
  readonly recipe: (id: string) => Recipe;
  readonly piece: (id: string) => Piece;
  readonly customer: (id: string) => C['customers'][number] & Customer;
  private readonly bars = new Map<string, Bar>();

  constructor(readonly content: C) {
    this.ingredient = lookUp('ingredient', content.ingredients);
    this.recipe = lookUp('recipe', content.recipes);
    this.piece = lookUp('piece of equipment', content.equipment);
    this.customer = lookUp('customer', content.customers);
  }

  line({ customer, line }: Order): C['customers'][number]['lines'][number] & OrderLine {
    const found = this.customer(customer).lines[line];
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

  /** What can be made with this equipment. */
  bar(equipment: readonly string[]): Bar {
    const key = equipment.join();
    const bar = this.bars.get(key) ?? new Bar(this, equipment);
    this.bars.set(key, bar);
    return bar;
  }
}
