import { Clamp } from '@babylonjs/core/Maths/math.scalar.functions';
import type { Point, Pose } from '../kit/widget';

/** A move, a turn and an even scale: a point goes to `(x + cos·px − sin·py, y + sin·px + cos·py)`. */
export interface Transform extends Point {
  /** Of the turn, each times the scale. */
  readonly cos: number;
  readonly sin: number;
  readonly alpha: number;
}

export const UNMOVED: Transform = { x: 0, y: 0, cos: 1, sin: 0, alpha: 1 };

export function transformOf(pose: Pose, pivot: Point = UNMOVED): Transform {
  const { x = 0, y = 0, scale = 1, rotation = 0, alpha = 1 } = pose;
  const cos = Math.cos(rotation) * scale;
  const sin = Math.sin(rotation) * scale;
  return {
    x: x + pivot.x - pivot.x * cos + pivot.y * sin,
    y: y + pivot.y - pivot.x * sin - pivot.y * cos,
    cos,
    sin,
    alpha: Clamp(alpha),
  };
}

/** `inner`, and then `outer`. */
export function combined(inner: Transform, outer: Transform): Transform {
  return {
    x: outer.x + outer.cos * inner.x - outer.sin * inner.y,
    y: outer.y + outer.sin * inner.x + outer.cos * inner.y,
    cos: outer.cos * inner.cos - outer.sin * inner.sin,
    sin: outer.sin * inner.cos + outer.cos * inner.sin,
    alpha: outer.alpha * inner.alpha,
  };
}
