import type { Point } from '../kit/widget';
import type { Placed } from './LayoutEngine';
import { contains } from './rects';

export function isWithin(id: string, ancestorId: string): boolean {
  return id === ancestorId || id.startsWith(`${ancestorId}/`);
}

/** The solid widgets at a point: the topmost one, after its ancestors. */
export function stackAt(all: readonly Placed[], at: Point): Placed[] {
  const unseen = all.filter(({ widget }) => widget.passThrough);
  const here = all.filter(
    ({ id, rect, clip }) => contains(rect, at) && contains(clip, at) && !unseen.some((ghost) => isWithin(id, ghost.id)),
  );
  const top = here.findLast(
    ({ widget, scroll }) => widget.press ?? widget.onPointer ?? widget.skin ?? widget.tint ?? scroll?.max,
  );
  return top ? here.filter(({ id }) => isWithin(top.id, id)) : [];
}

/** What a press on this stack goes to. */
export function targetIn(stack: readonly Placed[]): Placed | undefined {
  const target = stack.findLast(({ widget }) => widget.press ?? widget.onPointer);
  return target?.widget.press?.disabled ? undefined : target;
}
