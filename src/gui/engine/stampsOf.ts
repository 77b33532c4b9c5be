import type { Point, Rect, Sprite, SpriteScene } from '../kit/widget';
import { combined, type Transform, transformOf } from './transforms';

export interface Stamp {
  readonly sprite: Sprite;
  /** From the sprite's units to the canvas. */
  readonly transform: Transform;
  readonly color: string | undefined;
  readonly crop: Rect | undefined;
}

/** What a scene stamps just now, bottom first. Unseen stamps are kept, so that their sprites get painted early. */
export function stampsOf(scene: SpriteScene, { x, y }: Point): Stamp[] {
  const stamps: Stamp[] = [];
  let outer = transformOf({ x, y, scale: scene.unit });
  scene.stamp({
    stamp(sprite, style = {}) {
      stamps.push({ sprite, transform: combined(transformOf(style), outer), color: style.color, crop: style.crop });
    },
    within(pose, stamp) {
      const before = outer;
      outer = combined(transformOf(pose), outer);
      stamp();
      outer = before;
    },
  });
  return stamps;
}
