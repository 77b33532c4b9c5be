import type { PointerTouch } from '../../platform/input/events';
import type { Point } from '../kit/widget';
import { stackAt, targetIn } from './hitTest';
import type { Placed } from './LayoutEngine';

/** A finger that travels further than this is scrolling, not pressing. */
const DRAG_THRESHOLD = 8;

export interface PointerHost {
  /** What no modal covers, in drawing order. */
  reachable(): readonly Placed[];
  /** False for a landing that was meant for something else. */
  admits(touch: PointerTouch): boolean;
  activate(placed: Placed, touch: PointerTouch): void;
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
    else if (!touch.isFinger) this.hover(touch.phase === 'cancel' ? undefined : targetIn(this.under(touch)));
  }

  wheel(at: Point, deltaY: number): void {
    const target = this.under(at).findLast(({ scroll, widget }) => scroll?.max || widget.onWheel);
    if (target?.widget.onWheel) target.widget.onWheel(deltaY);
    else if (target?.scroll) this.host.scrollTo(target, target.scroll.offset + deltaY);
  }

  private under(at: Point): Placed[] {
    return stackAt(this.host.reachable(), at);
  }

  private hover(target: Placed | undefined): void {
    const id = target?.widget.press ? target.id : null;
    if (id === this.hovered) return;
    this.hovered = id;
    this.host.highlightsChanged();
  }

  private land(touch: PointerTouch): void {
    const stack = this.under(touch);
    const target = this.host.admits(touch) ? targetIn(stack) : undefined;
    const scroller = target?.widget.onPointer ? undefined : stack.findLast(({ scroll }) => scroll?.max);
    this.grips.set(touch.id, { target, scroller, startY: touch.y, scrolling: false });
    if (target?.widget.press) this.host.highlightsChanged();
    if (target?.widget.press?.instant) this.host.activate(target, touch);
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
    const landed = targetIn(this.under(touch));
    const isSame = landed?.id === target.id && landed.widget.press?.offer === target.widget.press.offer;
    if (touch.phase === 'up' && isSame && !target.widget.press.instant) this.host.activate(landed, touch);
  }

  private forward(target: Placed | undefined, touch: PointerTouch): void {
    if (!target?.widget.onPointer) return;
    // The screen may have been rebuilt since the pointer landed.
    const now = this.host.reachable().find(({ id }) => id === target.id);
    now?.widget.onPointer?.({ ...touch, x: touch.x - now.rect.x, y: touch.y - now.rect.y }, now.rect);
  }
}
