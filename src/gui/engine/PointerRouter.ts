import type { PointerTouch } from '../../platform/input/events';
import type { Point } from '../kit/widget';
import type { Placed } from './LayoutEngine';
import { contains } from './rects';

/** A finger that travels further than this is scrolling, not pressing. */
const DRAG_THRESHOLD = 8;

export interface PointerHost {
  /** What no modal covers, in drawing order. */
  reachable(): readonly Placed[];
  activate(placed: Placed): void;
  scrollTo(placed: Placed, offset: number): void;
  highlightsChanged(): void;
}

interface Grip {
  target: Placed | undefined;
  readonly scroller: Placed | undefined;
  readonly startY: number;
  scrolling: boolean;
}

/**
 * Finds what a pointer is on from the layout. Babylon's own picking uses the last drawn frame, which is stale on a
 * slow machine, and goes on picking at the frozen cursor under pointer lock.
 */
export class PointerRouter {
  hovered: string | null = null;
  private readonly grips = new Map<number, Grip>();

  constructor(private readonly host: PointerHost) {}

  get pressed(): Set<string> {
    return new Set([...this.grips.values()].flatMap(({ target }) => (target?.widget.press ? target.id : [])));
  }

  handle(touch: PointerTouch): void {
    const grip = this.grips.get(touch.id);
    if (touch.phase === 'down') this.land(touch);
    else if (grip && touch.phase === 'move') this.drag(grip, touch);
    else if (grip) this.lift(grip, touch);
    else if (!touch.isFinger) this.hover(touch.phase === 'cancel' ? undefined : this.targetIn(this.under(touch)));
  }

  wheel(at: Point, deltaY: number): void {
    const target = this.under(at).findLast(({ scroll, widget }) => scroll?.max || widget.onWheel);
    if (target?.widget.onWheel) target.widget.onWheel(deltaY);
    else if (target?.scroll) this.host.scrollTo(target, target.scroll.offset + deltaY);
  }

  /** The solid widgets at a point: the topmost one, after its ancestors. */
  private under(at: Point): Placed[] {
    const all = this.host.reachable();
    const unseen = all.filter(({ widget }) => widget.passThrough);
    const here = all.filter(
      ({ id, rect, clip }) =>
        contains(rect, at) && contains(clip, at) && !unseen.some((ghost) => isWithin(id, ghost.id)),
    );
    const top = here.findLast(
      ({ widget, scroll }) => widget.press ?? widget.onPointer ?? widget.skin ?? widget.tint ?? scroll?.max,
    );
    return top ? here.filter(({ id }) => isWithin(top.id, id)) : [];
  }

  private targetIn(stack: readonly Placed[]): Placed | undefined {
    const target = stack.findLast(({ widget }) => widget.press ?? widget.onPointer);
    return target?.widget.press?.disabled ? undefined : target;
  }

  private hover(target: Placed | undefined): void {
    const id = target?.widget.press ? target.id : null;
    if (id === this.hovered) return;
    this.hovered = id;
    this.host.highlightsChanged();
  }

  private land(touch: PointerTouch): void {
    const stack = this.under(touch);
    const target = this.targetIn(stack);
    const scroller = target?.widget.onPointer ? undefined : stack.findLast(({ scroll }) => scroll?.max);
    this.grips.set(touch.id, { target, scroller, startY: touch.y, scrolling: false });
    if (target?.widget.press) this.host.highlightsChanged();
    if (target?.widget.press?.instant) this.host.activate(target);
    this.forward(target, touch);
  }

  private drag(grip: Grip, touch: PointerTouch): void {
    const travel = touch.y - grip.startY;
    if (grip.scroller?.scroll && (grip.scrolling ||= Math.abs(travel) > DRAG_THRESHOLD)) {
      grip.target = undefined;
      this.host.scrollTo(grip.scroller, grip.scroller.scroll.offset - travel);
    }
    this.forward(grip.target, touch);
  }

  private lift({ target }: Grip, touch: PointerTouch): void {
    this.grips.delete(touch.id);
    this.forward(target, touch);
    if (!target?.widget.press) return;
    this.host.highlightsChanged();
    const landed = this.targetIn(this.under(touch));
    if (touch.phase === 'up' && landed?.id === target.id && !target.widget.press.instant) this.host.activate(landed);
  }

  private forward(target: Placed | undefined, touch: PointerTouch): void {
    if (!target?.widget.onPointer) return;
    // The screen may have been rebuilt since the pointer landed.
    const now = this.host.reachable().find(({ id }) => id === target.id);
    now?.widget.onPointer?.({ ...touch, x: touch.x - now.rect.x, y: touch.y - now.rect.y }, now.rect);
  }
}

export function isWithin(id: string, ancestorId: string): boolean {
  return id === ancestorId || id.startsWith(`${ancestorId}/`);
}
