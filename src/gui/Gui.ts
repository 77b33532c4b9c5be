import type { InputDevice, KeyPress, PointerTouch } from '../platform/input/events';
import type { Display } from '../platform/measureDisplay';
import type { Language } from '../text/language';
import type { Compositor } from './engine/Compositor';
import type { DomMirror, MirrorListener } from './engine/DomMirror';
import { FocusKeeper } from './engine/FocusKeeper';
import { type Metrics, metricsFor } from './engine/metricsFor';
import type { LayoutEngine, Placed } from './engine/LayoutEngine';
import { ARROW_DIRECTIONS } from './engine/nextFocus';
import { planSheets, type SheetPlan } from './engine/planSheets';
import { PointerRouter } from './engine/PointerRouter';
import { type Presser, PressGuard } from './engine/PressGuard';
import { type ScreenOptions, ScreenStack } from './engine/ScreenStack';
import { viewportFor } from './engine/viewportFor';
import type { Point, Rect, Viewport } from './kit/widget';
import { COLORS } from './theme';
import { CONFIRM_KEYS } from './kit/keys';

export interface Screen {
  /** Call when the state that the view reads has changed. It is cheap: only panels that differ are redrawn. */
  refresh(): void;
  close(): void;
}

export interface GuiPreferences {
  readonly language: Language;
  readonly device: InputDevice;
  readonly reducedMotion: boolean;
}

/** All of the GUI that needs a browser. */
export interface GuiOutput {
  readonly compositor: Compositor;
  createMirror(listener: MirrorListener): Pick<DomMirror, 'sync' | 'focus'>;
  /** Called as a button is pressed, for its sound. */
  onClick(): void;
}

/** Shows screens: lays them out, mirrors them in the DOM, routes input to them and draws them. */
export class Gui {
  private readonly stack: ScreenStack;
  private readonly compositor: Compositor;
  private readonly mirror: Pick<DomMirror, 'sync' | 'focus'>;
  private readonly focus: FocusKeeper;
  private readonly pointers: PointerRouter;
  private readonly guard = new PressGuard();
  private readonly scrollOffsets = new Map<string, number>();
  private plans = new WeakMap<Placed, SheetPlan[]>();
  private preferences: GuiPreferences = { language: 'en', device: 'mouse', reducedMotion: false };
  private pending = false;
  private isPlanned = false;
  /** What the player is being answered for, while that lasts. */
  private answering: 'button' | 'key' | null = null;
  private onLayout = (): void => undefined;
  metrics: Metrics;

  constructor(
    layout: LayoutEngine,
    display: Display,
    private readonly output: GuiOutput,
  ) {
    this.metrics = metricsFor(display);
    this.stack = new ScreenStack(layout);
    this.compositor = output.compositor;
    this.mirror = output.createMirror({
      onActivate: (wanted) => this.activate(this.reachable().find(({ id }) => id === wanted)),
      onFocus: (id) => {
        this.focus.follow(id);
        this.restyle();
      },
    });
    const scrollTo = (scroller: Placed, offset: number): void => {
      this.scrollOffsets.set(scroller.id, offset);
      this.refreshAll();
    };
    this.focus = new FocusKeeper(this.mirror, scrollTo);
    this.pointers = new PointerRouter({
      reachable: () => this.reachable(),
      admits: (touch) => this.admits(touch, touch.timeStamp),
      activate: (placed, { timeStamp }) => {
        this.guard.lifted(timeStamp);
        if (!placed.widget.press?.instant) this.mirror.focus(placed.id);
        this.activate(placed);
      },
      scrollTo,
      highlightsChanged: () => this.restyle(),
    });
  }

  get viewport(): Viewport {
    return viewportFor(this.metrics.safeArea, this.preferences);
  }

  get reducedMotion(): boolean {
    return this.preferences.reducedMotion;
  }

  /** What the screens on show ask of the café behind them. */
  get cafe(): 'clear' | 'blurred' | 'hidden' {
    return this.settled().cafe;
  }

  get hasModal(): boolean {
    return this.settled().dialog !== undefined;
  }

  /** False on the bare home screen, from where Back leaves the page. */
  get takesBack(): boolean {
    return !this.settled().keyListeners.at(-1)?.isHome;
  }

  get isOverButton(): boolean {
    return this.pointers.hovered !== null;
  }

  get isReady(): boolean {
    return this.compositor.isReady;
  }

  get needsDraw(): boolean {
    return !this.isPlanned || this.compositor.needsDraw;
  }

  /** @param signal Closes the screen when it aborts. */
  show(options: ScreenOptions, signal?: AbortSignal): Screen {
    const screen = this.stack.open(options);
    const close = (): void => {
      signal?.removeEventListener('abort', close);
      this.stack.close(screen);
      this.schedule();
    };
    signal?.addEventListener('abort', close);
    if (signal?.aborted) close();
    this.schedule();
    return {
      close,
      refresh: () => {
        screen.stale = true;
        this.schedule();
      },
    };
  }

  /** Where the topmost widget with this key lay when the screens were last laid out. Safe to call from a view. */
  rectOf(key: string): Rect | undefined {
    return this.stack.find(key)?.rect;
  }

  /** Lays out now what would be laid out when the current task ends, so that `rectOf` is up to date. */
  flush(): void {
    if (!this.pending) return;
    this.pending = false;
    const { stack, scrollOffsets, metrics } = this;
    stack.place(this.viewport, { ...metrics, scrollOffsets });
    this.mirror.sync(stack.roots, new Set(stack.reachable.map(({ id }) => id)), metrics.scale);
    const isAskedFor = this.answering === 'button' || (this.answering === 'key' && !!stack.dialog?.widget.onDismiss);
    this.guard.follow(stack.reachable, isAskedFor, performance.now());
    this.focus.settle(stack.reachable, stack.all);
    for (const scrolled of scrollOffsets.keys()) {
      if (!stack.all.some(({ id }) => id === scrolled)) scrollOffsets.delete(scrolled);
    }
    this.isPlanned = false;
    this.onLayout();
  }

  /** Calls back whenever what is on show may have changed. */
  watch(onLayout: () => void): void {
    this.onLayout = onLayout;
  }

  prefer(change: Partial<GuiPreferences>): void {
    this.preferences = { ...this.preferences, ...change };
    this.compositor.reducedMotion = this.preferences.reducedMotion;
    this.refreshAll();
  }

  resize(display: Display): void {
    this.metrics = metricsFor(display);
    this.refreshAll();
  }

  /** @param touch In CSS pixels. */
  pointer(touch: PointerTouch): void {
    this.pointers.handle({ ...touch, ...this.toGui(touch) });
  }

  wheel(at: Point, deltaY: number): void {
    this.pointers.wheel(this.toGui(at), deltaY / this.metrics.scale);
  }

  /** @returns Whether the key was used. */
  key(key: KeyPress): boolean {
    const { code, down, repeat, timeStamp } = key;
    const movesFocus = code === 'Tab' || code in ARROW_DIRECTIONS;
    if (down && movesFocus) this.guard.focusMoved();
    else if (down && !repeat && !this.admits(code, timeStamp)) return CONFIRM_KEYS.includes(code);
    return this.answer('key', () => this.route(key));
  }

  /** For a click under pointer lock, which goes to the room instead of a widget. @param at In CSS pixels. */
  admitsClick(at: Point, timeStamp: number): boolean {
    return this.admits(this.toGui(at), timeStamp);
  }

  /** The browser's Back: closes the top panel, or else pauses. */
  back(timeStamp: number): void {
    if (!this.admits('Escape', timeStamp)) return;
    const { dialog, keyListeners } = this.stack;
    const onBack = dialog?.widget.onDismiss ? undefined : keyListeners.find((screen) => screen.onBack)?.onBack;
    const escape = { code: 'Escape', down: true, repeat: false, timeStamp, source: 'keyboard' } as const;
    this.answer('button', onBack ?? (() => this.route(escape)));
  }

  advance(ms: number): void {
    if (this.isPlanned && !this.pending) this.foresee();
    this.plan();
    this.compositor.advance(ms);
  }

  draw(shake: Point): void {
    this.plan();
    this.compositor.draw(this.metrics.canvas, this.metrics.pixelRatio, shake);
  }

  /** Once a frame, however many presses there were. */
  private plan(): void {
    this.flush();
    if (this.isPlanned) return;
    const { roots, cafe } = this.stack;
    this.isPlanned = true;
    const showsFocus = this.preferences.device === 'keyboard' || this.preferences.device === 'pad';
    const focused = (showsFocus && this.focus.focused?.id) || null;
    const highlights = { hovered: this.pointers.hovered, pressed: this.pointers.pressed, focused };
    this.compositor.scrim = cafe === 'hidden' ? COLORS.nightScrim : COLORS.scrim;
    this.compositor.setPlans(
      roots.flatMap((root) => {
        const plans = this.plans.get(root) ?? planSheets(root, highlights);
        this.plans.set(root, plans);
        return plans;
      }),
      roots.map(({ id }) => id),
    );
  }

  private foresee(): void {
    const { stack, metrics, scrollOffsets } = this;
    const root = stack.foresee(this.viewport, { ...metrics, scrollOffsets });
    if (root) this.compositor.paintAhead(planSheets(root, { hovered: null, pressed: new Set(), focused: null }));
  }

  private toGui({ x, y }: Point): Point {
    return { x: x / this.metrics.scale, y: y / this.metrics.scale };
  }

  private activate(placed: Placed | undefined): void {
    const press = placed?.widget.press;
    if (!press || press.disabled) return;
    if (press.instant) return press.onPress();
    this.output.onClick();
    this.answer('button', press.onPress);
  }

  private admits(by: Presser, at: number): boolean {
    const { reachable, dialog } = this.settled();
    return this.guard.admits(by, at, { reachable, dialog, focused: this.focus.focused });
  }

  private answer<T>(cause: 'button' | 'key', act: () => T): T {
    this.answering = cause;
    try {
      return act();
    } finally {
      this.flush();
      this.answering = null;
    }
  }

  private route(key: KeyPress): boolean {
    if (this.settled().keyListeners.some((screen) => screen.onKey?.(key))) return true;
    const direction = ARROW_DIRECTIONS[key.code];
    const activates = CONFIRM_KEYS.includes(key.code);
    if (key.down && direction) this.focus.move(direction);
    else if (key.down && !key.repeat && activates) this.activate(this.focus.focused);
    else if (key.down && !key.repeat && key.code === 'Escape') this.stack.dialog?.widget.onDismiss?.();
    return activates || direction !== undefined;
  }

  private settled(): ScreenStack {
    this.flush();
    return this.stack;
  }

  private reachable(): readonly Placed[] {
    return this.settled().reachable;
  }

  private refreshAll(): void {
    this.stack.markAllStale();
    this.schedule();
  }

  private restyle(): void {
    this.plans = new WeakMap();
    this.schedule();
  }

  private schedule(): void {
    if (!this.pending) queueMicrotask(() => this.flush());
    this.pending = true;
  }
}
