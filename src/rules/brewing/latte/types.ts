/** On the drink's surface, a circle of radius 1 about the origin. `y` grows towards the player. */
export interface Point {
  readonly x: number;
  readonly y: number;
}

/** Where the pitcher was at a moment, in ms. */
export interface PourSample extends Point {
  readonly atMs: number;
}

/** One press: the spout's place at every tick, as x, y, x, y ... in thousandths of the cup's radius. */
export type Stroke = readonly number[];

/** All that is needed to pour the same picture again. */
export type LatteArtPour = readonly Stroke[];

/** A patch of the surface. Later patches lie over earlier ones. */
export interface Patch {
  readonly tone: 'milk' | 'crema';
  /** Its outline, as x, y, x, y ... */
  readonly outline: readonly number[];
}

/** One press of a template, as the guide shows it. */
export type PourStep =
  | { readonly kind: 'pool'; readonly at: Point; readonly radius: number }
  | { readonly kind: 'dot'; readonly at: Point }
  | { readonly kind: 'rock' | 'pull'; readonly path: readonly Point[] };
