import type { KeyPress } from '../../platform/input/events';
import type { Viewport, Widget } from '../kit/widget';
import { isWithin } from './hitTest';
import { flatten, type LayoutEngine, type LayoutFrame, type Placed } from './LayoutEngine';

const LAYERS = ['backdrop', 'screen', 'effects', 'notice'] as const;

export interface ScreenOptions {
  /** Builds the whole screen from state. The widget fills the safe area. */
  view(viewport: Viewport): Widget;
  /** The screen as it may soon look. Its kept sheets are painted ahead, so that a press need not wait for them. */
  foreseen?(viewport: Viewport): Widget;
  /** Gets keys before the focus does, unless a modal of another screen covers it. Return true to use one up. */
  onKey?(key: KeyPress): boolean;
  /** The browser's Back, where no panel is open to close. Without this it counts as Esc. */
  onBack?(): void;
  /** Back leaves the page from here. */
  readonly isHome?: boolean;
  /** Within a layer, the screen shown last is on top. */
  readonly layer?: (typeof LAYERS)[number];
  /** What becomes of the café behind it. A modal blurs it anyway. */
  readonly cafe?: 'blurred' | 'hidden';
}

export interface OpenScreen {
  readonly id: string;
  readonly options: ScreenOptions;
  stale: boolean;
  isForeseen: boolean;
  /** Its root, then everything in it, in drawing order. */
  placed: readonly Placed[];
  byKey: ReadonlyMap<string | undefined, Placed>;
}

/** The screens on show, bottom first, and what of them a modal leaves within reach. */
export class ScreenStack {
  all: readonly Placed[] = [];
  reachable: readonly Placed[] = [];
  dialog: Placed | undefined;
  private screens: readonly OpenScreen[] = [];
  private opened = 0;

  constructor(private readonly layout: LayoutEngine) {}

  get roots(): Placed[] {
    return this.screens.flatMap(({ placed }) => placed[0] ?? []);
  }

  get cafe(): 'clear' | 'blurred' | 'hidden' {
    const asked = this.screens.map(({ options }) => options.cafe);
    if (asked.includes('hidden')) return 'hidden';
    return this.dialog || asked.includes('blurred') ? 'blurred' : 'clear';
  }

  /** Topmost first, down to the one that holds the modal. */
  get keyListeners(): ScreenOptions[] {
    const floor = this.screens.findIndex(({ id }) => this.dialog && isWithin(this.dialog.id, id));
    return this.screens
      .slice(Math.max(0, floor))
      .map(({ options }) => options)
      .reverse();
  }

  /** Screens are laid out from the bottom up, so a view that asks finds those below it already in their new places. */
  find(key: string): Placed | undefined {
    return this.screens.findLast(({ byKey }) => byKey.has(key))?.byKey.get(key);
  }

  open(options: ScreenOptions): OpenScreen {
    const screen = {
      id: `screen${this.opened++}`,
      options,
      stale: true,
      isForeseen: false,
      placed: [],
      byKey: new Map(),
    };
    const depth = (open: OpenScreen): number => LAYERS.indexOf(open.options.layer ?? 'screen');
    this.screens = [...this.screens, screen].sort((a, b) => depth(a) - depth(b));
    return screen;
  }

  close(screen: OpenScreen): void {
    this.screens = this.screens.filter((open) => open !== screen);
    this.layout.forget(screen.id);
  }

  markAllStale(): void {
    for (const screen of this.screens) [screen.stale, screen.isForeseen] = [true, false];
  }

  /** Lays out the next screen whose future has not been looked at since it opened or the window changed. */
  foresee(viewport: Viewport, frame: LayoutFrame): Placed | undefined {
    const screen = this.screens.find(({ options, isForeseen }) => options.foreseen && !isForeseen);
    if (!screen?.options.foreseen) return undefined;
    screen.isForeseen = true;
    return this.layout.place(screen.id, screen.options.foreseen(viewport), frame);
  }

  place(viewport: Viewport, frame: LayoutFrame): void {
    for (const screen of this.screens) {
      if (!screen.stale) continue;
      screen.stale = false;
      screen.placed = flatten(this.layout.place(screen.id, screen.options.view(viewport), frame));
      screen.byKey = new Map(screen.placed.map((placed) => [placed.widget.key, placed]));
    }
    this.all = this.screens.flatMap(({ placed }) => placed);
    this.dialog = this.all.findLast(({ widget }) => widget.twin?.role === 'dialog');
    this.reachable = this.dialog ? this.all.slice(this.all.indexOf(this.dialog)) : this.all;
  }
}
