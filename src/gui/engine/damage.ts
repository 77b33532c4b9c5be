import type { Point, Rect } from '../kit/widget';
import type { Mark } from './planSheets';
import { inflated, isSameRect, union } from './rects';

/** A mark on a texture. Rectangles are in texture pixels. */
export interface Part {
  readonly mark: Mark;
  /** Changes when it would look different. */
  readonly name: string;
  readonly box: Rect;
  /** Its box, and what it paints beyond that. */
  readonly covered: Rect;
}

/**
 * @param corner Where the texture begins on the canvas, in texture pixels.
 * @param ratio Texture pixels to a GUI pixel.
 */
export function partsOf(marks: readonly Mark[], corner: Point, ratio: number): Part[] {
  return marks.map((mark) => {
    const { x, y, width, height } = mark.rect;
    const box = {
      x: Math.round(x * ratio) - corner.x,
      y: Math.round(y * ratio) - corner.y,
      width: Math.round(width * ratio),
      height: Math.round(height * ratio),
    };
    return {
      mark,
      name: `${mark.id}|${mark.look}|${ratio}`,
      box,
      covered: inflated(box, Math.ceil(mark.reach * ratio)),
    };
  });
}

/** The rectangle round everything that has come, gone, moved or changed places in the pile; null if nothing has. */
export function damageBetween(before: readonly Part[], after: readonly Part[]): Rect | null {
  const unmatched = new Map(before.map((part, depth) => [part.name, { part, depth }]));
  const damaged: Rect[] = [];
  let topDepth = -1;
  for (const { name, box, covered } of after) {
    const old = unmatched.get(name);
    if (old && old.depth > topDepth && isSameRect(old.part.box, box)) {
      unmatched.delete(name);
      topDepth = old.depth;
    } else damaged.push(covered);
  }
  for (const { part } of unmatched.values()) damaged.push(part.covered);
  return damaged.length > 0 ? damaged.reduce(union) : null;
}
