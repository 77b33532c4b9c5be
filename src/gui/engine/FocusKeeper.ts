import type { Point } from '../kit/widget';
import type { DomMirror } from './DomMirror';
import { isWithin } from './hitTest';
import type { Placed } from './LayoutEngine';
import { nextFocus } from './nextFocus';

const SCROLL_STEP = 80;
const RING_ROOM = 6;

/** Decides which button has the focus, and keeps it in view. The focus itself is the browser's, on the twin. */
export class FocusKeeper {
  private reachable: readonly Placed[] = [];
  private buttons: readonly Placed[] = [];
  private focusedId: string | null = null;
  /** Latest last, so that closing a modal returns to the button that opened it. */
  private history: string[] = [];

  constructor(
    private readonly mirror: Pick<DomMirror, 'focus'>,
    private readonly scrollTo: (scroller: Placed, offset: number) => void,
  ) {}

  get focused(): Placed | undefined {
    return this.buttons.find(({ id }) => id === this.focusedId);
  }

  /** The browser moved the focus. */
  follow(id: string | null): void {
    this.focusedId = id;
    if (id === null) return;
    this.history = [...this.history.filter((earlier) => earlier !== id).slice(-20), id];
    if (this.focused) this.reveal(this.focused);
  }

  /** After a layout, and after the mirror has caught up with it. */
  settle(reachable: readonly Placed[], all: readonly Placed[]): void {
    const before = this.buttons;
    const last = before.find(({ id }) => id === this.history.at(-1));
    this.reachable = reachable;
    this.buttons = reachable.filter(({ widget: { press } }) => press && !press.disabled);
    this.history = this.history.filter((earlier) => all.some(({ id }) => id === earlier));

    const byId = (wanted: string | undefined): Placed | undefined => this.buttons.find(({ id }) => id === wanted);
    const wanted = this.buttons.filter(({ widget }) => widget.press?.autofocus);
    const arrived = wanted.find(({ id }) => !before.some((old) => old.id === id && old.widget.press?.autofocus));
    const remembered = this.history.map(byId).findLast(Boolean);
    const uncovered = remembered && !before.some(({ id }) => id === remembered.id) ? remembered : undefined;
    const inDialog = reachable.some(({ widget }) => widget.twin?.role === 'dialog');
    const successor =
      last && this.buttons.some(({ id }) => before.some((old) => old.id === id))
        ? this.buttons[before.indexOf(last)]
        : undefined;
    // While the last focused button stands, the focus is the player's to move, also out of the game.
    const fallback = byId(last?.id) ? undefined : (wanted[0] ?? successor ?? (inDialog ? this.buttons[0] : undefined));
    const next = uncovered ?? arrived ?? fallback;
    if (next) this.mirror.focus(next.id);
  }

  move(direction: Point): void {
    const from = this.focused;
    const next = from ? nextFocus(this.buttons, from, direction) : this.buttons[0];
    // Text above the first button of a list, or below its last, can only be reached by scrolling on.
    const scroller = this.reachable.findLast(({ scroll }) => scroll?.max);
    if (scroller?.scroll && direction.y !== 0) {
      const { offset, max } = scroller.scroll;
      const onward = from && next && isWithin(next.id, scroller.id) && (next.rect.y - from.rect.y) * direction.y > 0;
      const canScroll = direction.y > 0 ? offset < max : offset > 0;
      if (!onward && canScroll) return this.scrollTo(scroller, offset + direction.y * SCROLL_STEP);
    }
    if (next) this.mirror.focus(next.id);
  }

  private reveal({ id, rect }: Placed): void {
    const scroller = this.reachable.findLast((placed) => placed.scroll?.max && isWithin(id, placed.id));
    if (!scroller?.scroll) return;
    const above = rect.y - RING_ROOM - scroller.rect.y;
    const below = rect.y + rect.height + RING_ROOM - scroller.rect.y - scroller.rect.height;
    if (above < 0 || below > 0) this.scrollTo(scroller, scroller.scroll.offset + (above < 0 ? above : below));
  }
}
