import type { Rect, SpriteScene, Widget } from './widget';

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
