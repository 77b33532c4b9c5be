import type { Point, Rect } from '../kit/widget';
import type { ControlPlan } from './planControls';
import { inflated, isSameRect, union } from './rects';

/** A control's place on a texture. Rectangles are in texture pixels. */
export interface Footprint {
  readonly plan: ControlPlan;
  /** Changes when it would look different. */
  readonly look: string;
  readonly box: Rect;
  /** Its box, and what it paints beyond that. */
  readonly covered: Rect;
}

/**
 * @param corner Where the texture begins on the canvas, in texture pixels.
 * @param ratio Texture pixels to a GUI pixel.
 */
export function footprintsOf(plans: readonly ControlPlan[], corner: Point, ratio: number): Footprint[] {
  return plans.map((plan) => {
    const { x, y, width, height } = plan.rect;
    const box = {
      x: Math.round(x * ratio) - corner.x,
      y: Math.round(y * ratio) - corner.y,
      width: Math.round(width * ratio),
      height: Math.round(height * ratio),
    };
    return {
      plan,
      look: `${plan.id}|${JSON.stringify(plan.style)}|${ratio}`,
      box,
      covered: inflated(box, Math.ceil(plan.reach * ratio)),
    };
  });
}

/** The rectangle round everything that has come, gone, moved or changed places in the pile; null if nothing has. */
export function damageBetween(before: readonly Footprint[], after: readonly Footprint[]): Rect | null {
  const unmatched = new Map(before.map((footprint, depth) => [footprint.look, { footprint, depth }]));
  const damaged: Rect[] = [];
  let topDepth = -1;
  for (const { look, box, covered } of after) {
    const old = unmatched.get(look);
    if (old && old.depth > topDepth && isSameRect(old.footprint.box, box)) {
      unmatched.delete(look);
      topDepth = old.depth;
    } else damaged.push(covered);
  }
  for (const { footprint } of unmatched.values()) damaged.push(footprint.covered);
  return damaged.length > 0 ? damaged.reduce(union) : null;
}
