import { AXES, type Taste } from './menuTypes';

export const INGREDIENT_SHARE = 0.7;
export const TASTE_SHARE = 0.3;
/** Two tastes this far apart have nothing in common. */
const FARTHEST_TASTE = 8;

/** What is left of `items` after taking out one for each of `others`. */
export function without(items: readonly string[], others: readonly string[]): string[] {
  const left = [...items];
  for (const other of others) {
    const index = left.indexOf(other);
    if (index >= 0) left.splice(index, 1);
  }
  return left;
}

/** The Jaccard index of two multisets, from 0 to 1. */
export function ingredientLikeness(a: readonly string[], b: readonly string[]): number {
  const shared = a.length - without(a, b).length;
  return shared / (a.length + b.length - shared);
}

export function tasteLikeness(a: Taste, b: Taste): number {
  return Math.max(0, 1 - Math.hypot(...AXES.map((axis) => a[axis] - b[axis])) / FARTHEST_TASTE);
}

/** The root mean square of the gaps, over the axes that the target names. */
export function tasteGap(taste: Taste, target: Partial<Taste>): number {
  const gaps = AXES.flatMap((axis) => (target[axis] === undefined ? [] : [taste[axis] - target[axis]]));
  return Math.hypot(...gaps) / Math.sqrt(gaps.length);
}

/** The first of the items with the lowest measure. */
export function least<T>(items: readonly T[], measure: (item: T) => number): T {
  const measures = items.map(measure);
  const item = items[measures.indexOf(Math.min(...measures))];
  if (item === undefined) throw new RangeError('Cannot choose from an empty list.');
  return item;
}
