import type { Pose, Rect, Widget } from './widget';

/** A picture that is painted once, and can then be stamped anywhere, any number of times, at no upload. */
export interface Sprite {
  /** Names what it looks like: sprites with one id are painted only once. */
  readonly id: string;
  /** What it covers about its origin. Paint outside it is cut off. */
  readonly box: Rect;
  paint(context: CanvasRenderingContext2D): void;
  /** For a sprite that keeps changing. It is painted again in its old place when this does. */
  readonly version?: string | number;
  /** The most texture pixels across that are worth painting. */
  readonly mostPixels?: number;
}

export interface StampStyle extends Pose {
  /** `#RRGGBB` or `#RRGGBBAA`, which its colours are multiplied by. */
  readonly color?: string;
  /** Shows only this part of its box. */
  readonly crop?: Rect;
}

export interface Stamper {
  stamp(sprite: Sprite, style?: StampStyle): void;
  /** Stamps about a new origin. */
  within(pose: Pose, stamp: () => void): void;
}

export interface SpriteScene {
  stamp(stamper: Stamper): void;
  /** Stamped again on every frame, and not only when its screen is refreshed. */
  readonly isLive: boolean;
  /** GUI pixels to one of its own units. The default is 1. */
  readonly unit?: number;
  /** Lets sprites reach beyond the widget. */
  readonly overflows?: boolean;
}

/**
 * For what moves within a picture: however many sprites it has, it is one draw call. They share one texture, so leave
 * anything large and still to a picture beneath.
 */
export function sprites(scene: SpriteScene, options: Widget): Widget {
  return { ...options, sprites: scene };
}

/** The box of a sprite that reaches this far to each side of its origin. */
export function around(across: number, along = across): Rect {
  return { x: -across, y: -along, width: 2 * across, height: 2 * along };
}
