import { BadgeCheck, CircleAlert, Info, Sparkles } from 'lucide';
import { easeOutBack } from '../../common/easing';
import { formatWon } from '../../text/formats';
import { shiftText } from '../../text/shift';
import type { Gui, Screen } from '../Gui';
import { column, row } from '../kit/boxes';
import { isCramped } from '../kit/modal';
import { tween } from '../kit/motions';
import { icon } from '../kit/picture';
import { text } from '../kit/text';
import type { Viewport, Widget } from '../kit/widget';
import { COLORS } from '../theme';
import { freeSlot } from './freeSlot';

/** A screen marks where toasts may go with an empty widget of this key. If it has a height, they stand on its bottom. */
export const TOAST_LANE = 'toastLane';

const TONES = {
  good: { fill: COLORS.green, color: COLORS.white, shape: BadgeCheck },
  bad: { fill: COLORS.red, color: COLORS.white, shape: CircleAlert },
  gold: { fill: '#F7CD67', color: '#3A2806', shape: Sparkles },
  info: { fill: COLORS.ivory, color: COLORS.ink, shape: Info },
};
export type ToastTone = keyof typeof TONES;

const FADE_MS = 220;
const MOST_SHOWN = 3;

interface Toast {
  readonly id: number;
  /** Which of the kept textures it is painted on. */
  readonly slot: number;
  readonly words: string;
  readonly tone: ToastTone;
  readonly lifeMs: number;
  ageMs: number;
}

/** A serve's, so that the first ones find their textures and their letters ready. */
function samplesIn({ language }: Viewport): Toast[] {
  const words = shiftText[language].correct(formatWon(4850), 2);
  return Array.from({ length: MOST_SHOWN }, (_, slot) => ({
    id: slot,
    slot,
    words,
    tone: 'good',
    lifeMs: 0,
    ageMs: 0,
  }));
}

function toastView({ id, slot, words, tone, lifeMs }: Toast, compact: boolean): Widget {
  const { fill, color, shape } = TONES[tone];
  const motion = tween(lifeMs, (t) => ({
    scale: 0.85 + 0.15 * easeOutBack(Math.min(1, (t * lifeMs) / FADE_MS)),
    alpha: ((1 - t) * lifeMs) / FADE_MS,
  }));
  const skin = { fill, radius: 18, shadow: true, border: 'rgba(255, 255, 255, 0.55)' };
  return row(
    {
      key: `toast${id}`,
      keptSheet: `toast${slot}`,
      gap: 7,
      padding: compact ? [5, 12] : [8, 16],
      maxWidth: '100%',
      skin,
      motion,
    },
    [icon(shape, { color, size: 18 }), text(words, { color, size: compact ? 14 : 16, twin: { role: 'status' } })],
  );
}

/** Short messages that stack and fade. */
export class Toasts {
  private readonly screen: Screen;
  private shown: readonly Toast[] = [];
  private count = 0;

  constructor(private readonly gui: Gui) {
    this.screen = gui.show({
      layer: 'effects',
      view: (viewport) => this.view(viewport, this.shown),
      foreseen: (viewport) => this.view(viewport, samplesIn(viewport)),
    });
  }

  add(words: string, tone: ToastTone): void {
    const { narrow, short } = this.gui.viewport;
    // More than this would reach the crosshair, and on a small phone the cup.
    const kept =
      short || isCramped(this.gui.viewport)
        ? this.shown.filter((earlier) => [earlier.tone, tone].includes('gold'))
        : this.shown;
    const others = kept.filter((earlier) => earlier.words !== words).slice(narrow || short ? -1 : 1 - MOST_SHOWN);
    const slot = freeSlot(others);
    this.replace([
      ...others,
      { id: this.count++, slot, words, tone, lifeMs: Math.max(2200, words.length * 70), ageMs: 0 },
    ]);
  }

  clear(): void {
    this.replace([]);
  }

  advance(ms: number): void {
    const living = this.shown.filter((toast) => (toast.ageMs += ms) < toast.lifeMs);
    if (living.length < this.shown.length) this.replace(living);
  }

  private replace(toasts: readonly Toast[]): void {
    this.shown = toasts;
    this.screen.refresh();
  }

  private view({ width, height, narrow, short }: Viewport, toasts: readonly Toast[]): Widget {
    const { safeArea } = this.gui.metrics;
    const lane = this.gui.rectOf(TOAST_LANE) ?? {
      x: safeArea.x + 12,
      y: safeArea.y + 16,
      width: width - 24,
      height: 0,
    };
    const [left, top] = [lane.x - safeArea.x, lane.y - safeArea.y];
    const pin = lane.height > 0 ? { left, bottom: height - top - lane.height } : { left, top };
    return column({ passThrough: true }, [
      column(
        { pin, width: lane.width, align: 'center', gap: 6, twin: { role: 'group', live: true } },
        toasts.map((toast) => toastView(toast, narrow || short)),
      ),
    ]);
  }
}
