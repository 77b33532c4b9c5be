import { easeOut, easeOutBack } from '../../common/easing';
import type { Haptics } from '../../platform/Haptics';
import { commonText } from '../../text/common';
import type { Gui, Screen } from '../Gui';
import { column } from '../kit/boxes';
import { tween } from '../kit/motions';
import { text } from '../kit/text';
import type { Motion, Point, Widget } from '../kit/widget';
import { COLORS } from '../theme';
import { comboLabel, comboTier } from './comboLabel';
import { freeSlot } from './freeSlot';
import type { Particle, Particles } from './Particles';
import { Toasts, type ToastTone } from './Toasts';

const CONFETTI_COLORS = [COLORS.gold, COLORS.pink, COLORS.teal, COLORS.leaf, COLORS.orange, COLORS.white];
const SHAKE_MS = 280;
const SHAKE_PIXELS = { gold: 0, orange: 3, rainbow: 8 };
const POP_BOX = { width: 320, height: 80 };
/** Each is a draw call. */
const MAX_POPS = 2;

const RISE = tween(950, (t) => ({ y: -56 * easeOut(t), scale: easeOutBack(Math.min(1, t * 5)), alpha: (1 - t) * 3 }));
const PUNCH = tween(850, (t) => ({ scale: easeOutBack(Math.min(1, t * 4)), rotation: -0.07, alpha: (1 - t) * 4 }));

function sheetOfPop(slot: number): string {
  return `pop${slot}`;
}

function gainLabel(words: string, color = '#FFE28A'): Widget {
  return text(words, { size: 26, color, display: true, outline: COLORS.ink, silent: true });
}

function between(min: number, max: number): number {
  return min + Math.random() * (max - min);
}

/** The one effects layer of shifts, puzzles and results. Points are in GUI pixels, as `Gui.rectOf` gives them. */
export class Effects {
  private readonly toasts: Toasts;
  private readonly screen: Screen;
  private pops: { readonly widget: Widget; readonly slot: number; leftMs: number }[] = [];
  private popCount = 0;
  private shaking = { pixels: 0, leftMs: 0 };

  constructor(
    private readonly particles: Particles,
    private readonly gui: Gui,
    private readonly haptics: Haptics,
  ) {
    this.screen = gui.show({
      layer: 'effects',
      view: () =>
        column(
          { passThrough: true },
          this.pops.map(({ widget }) => widget),
        ),
      foreseen: ({ language }) =>
        column({}, [
          { ...gainLabel('+₩4,850'), keptSheet: sheetOfPop(0), alignSelf: 'start' },
          { ...comboLabel(commonText[language].comboPop(2), 'gold'), keptSheet: sheetOfPop(1), alignSelf: 'start' },
        ]),
    });
    this.toasts = new Toasts(gui);
  }

  get isActive(): boolean {
    return this.particles.isActive || this.shaking.leftMs > 0;
  }

  /** How far the interface is shaken from its place just now. */
  get shakeOffset(): Point {
    const { pixels, leftMs } = this.shaking;
    const reach = (pixels * leftMs) / SHAKE_MS;
    return { x: reach * Math.sin(leftMs * 0.13), y: reach * Math.cos(leftMs * 0.09) };
  }

  toast(words: string, tone: ToastTone = 'info'): void {
    this.toasts.add(words, tone);
  }

  /** A gain that floats up and fades. */
  float(words: string, at: Point, color?: string): void {
    this.pop(gainLabel(words, color), at, RISE);
  }

  /** The text, shake and haptic of a success with this combo. */
  combo(combo: number, at: Point): void {
    const tier = comboTier(combo);
    this.haptics.pulse(combo >= 4 ? 'heavy' : 'medium');
    if (!tier) return;
    this.pop(comboLabel(commonText[this.gui.viewport.language].comboPop(combo), tier), at, PUNCH);
    this.shake(SHAKE_PIXELS[tier]);
  }

  shake(pixels: number): void {
    if (pixels > 0 && !this.gui.reducedMotion) this.shaking = { pixels, leftMs: SHAKE_MS };
  }

  /** @param color As `#RRGGBB`. */
  sparks(at: Point, color: string, count = 7): void {
    this.particles.emit(
      Array.from({ length: count }, (_, index): Particle => {
        const angle = ((index + Math.random()) / count) * Math.PI * 2;
        const speed = between(180, 380);
        const velocity = { x: Math.cos(angle) * speed, y: Math.sin(angle) * speed - 60 };
        const shape = index % 3 === 2 ? 'dot' : 'spark';
        return {
          shape,
          color,
          from: at,
          velocity,
          gravity: 420,
          drag: 3.5,
          spin: between(-5, 5),
          size: between(13, 26),
          life: between(0.5, 0.8),
        };
      }),
    );
  }

  confetti(): void {
    if (this.gui.reducedMotion) return;
    const { width, height } = this.gui.metrics.canvas;
    this.particles.emit(
      Array.from({ length: 120 }, (_, index): Particle => {
        const side = index % 2;
        return {
          shape: 'paper',
          color: CONFETTI_COLORS[(index >> 1) % CONFETTI_COLORS.length] ?? COLORS.gold,
          from: { x: side * width, y: height * 0.75 },
          velocity: { x: (1 - 2 * side) * between(0.1, 1.1) * width, y: -between(0.8, 2.2) * height },
          gravity: height * 0.55,
          drag: 2.2,
          spin: between(-7, 7),
          size: between(11, 18),
          life: between(2, 3.2),
        };
      }),
    );
  }

  /** Takes everything away, as a screen ends. */
  clear(): void {
    this.particles.clear();
    this.toasts.clear();
    this.pops = [];
    this.screen.refresh();
  }

  advance(ms: number): void {
    this.toasts.advance(ms);
    this.particles.advance(ms / 1000);
    this.shaking.leftMs = Math.max(0, this.shaking.leftMs - ms);
    const living = this.pops.filter((pop) => (pop.leftMs -= ms) > 0);
    if (living.length < this.pops.length) this.screen.refresh();
    this.pops = living;
  }

  draw(): void {
    this.particles.draw(this.gui.metrics.canvas);
  }

  private pop(label: Widget, at: Point, motion: Motion): void {
    const { x, y } = this.gui.metrics.safeArea;
    const pin = { left: at.x - x - POP_BOX.width / 2, top: at.y - y - POP_BOX.height / 2 };
    const key = `pop${this.popCount++}`;
    const others = this.pops.slice(1 - MAX_POPS);
    const slot = freeSlot(others);
    const look = { key, keptSheet: sheetOfPop(slot), pin, ...POP_BOX, motion };
    const widget = column({ ...look, align: 'center', justify: 'center' }, [label]);
    this.pops = [...others, { widget, slot, leftMs: motion.durationMs }];
    this.screen.refresh();
  }
}
