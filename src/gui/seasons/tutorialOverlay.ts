import { Clamp } from '@babylonjs/core/Maths/math.scalar.functions';
import { easeOut } from '../../common/easing';
import type { TutorialStep } from '../../rules/tutorial/TutorialController';
import { tutorialText } from '../../text/seasons/tutorial';
import { type Drawing, drawing } from '../icons/drawing';
import { LOGO } from '../icons/emblems';
import { column, FILL_PARENT, panel, row } from '../kit/boxes';
import { button, primaryButton } from '../kit/button';
import { popIn, slideIn } from '../kit/motions';
import { picture } from '../kit/picture';
import { heading, text } from '../kit/text';
import type { Motion, Point, Rect, Viewport, Widget } from '../kit/widget';
import { COLORS } from '../theme';

/** Rectangles and points are on the canvas, as `Gui.rectOf` gives them. */
export interface TutorialScene {
  readonly words: string;
  /** Pointers reach the game only here. */
  readonly playArea: Rect;
  readonly skipTop: number;
  /** The bubble and the button stay to the left of this. */
  readonly rightEdge?: number | undefined;
  /** Left undimmed. */
  readonly lit: readonly Rect[];
  /** Undimmed and ringed. */
  readonly ringed: readonly Rect[];
  /** A tap, or a drag if it has an end. */
  readonly gesture?: { readonly from: Point; readonly to?: Point } | undefined;
  /** The bubble sits under `top`, or over `bottom`. */
  readonly bubble: { readonly top: number } | { readonly bottom: number };
}

export interface TutorialModel extends TutorialScene {
  readonly step: TutorialStep;
  readonly safeArea: Rect;
  onSkip(): void;
  onConfirm(): void;
}

const FINGER_SIZE = 58;
/** Where the fingertip is in the drawing, as shares of its size. */
const FINGERTIP = { x: 0.39, y: 0.08 };
const FINGER: Drawing = [
  [
    'M10 17V4.5a2.5 2.5 0 0 1 5 0V12a2.2 2.2 0 0 1 4.4 .6a2.2 2.2 0 0 1 4.3 1.2a2.1 2.1 0 0 1 4.1 1V21q0 4-2.8 6.5H13.5L4.6 18.6a2.3 2.3 0 0 1 3.3-3.2Z',
    COLORS.white,
  ],
  ['M15 12v4M19.4 12.6v3.6M23.7 13.8v3'],
  ['M12.5 27h13.5v4h-13.5Z', COLORS.leaf],
];
const RING_GAP = 4;
const BREATHE: Motion = { durationMs: Infinity, at: (ms) => ({ alpha: 0.88 + 0.12 * Math.cos(ms / 190) }) };
const TAP: Motion = {
  durationMs: Infinity,
  at: (ms) => {
    const lift = Math.sin(ms / 290) ** 2;
    return { x: 6 * lift, y: 12 * lift, scale: 0.94 + 0.1 * lift };
  },
};

function drag(from: Point, to: Point): Motion {
  const periodMs = 1900;
  return {
    durationMs: Infinity,
    at: (ms) => {
      const t = (ms % periodMs) / periodMs;
      const along = easeOut(Clamp((t - 0.15) / 0.6));
      return { x: (to.x - from.x) * along, y: (to.y - from.y) * along, alpha: (1 - t) * 8 };
    },
  };
}

function spotlight({ lit, ringed, gesture }: TutorialModel): Widget {
  return picture(
    JSON.stringify([lit, ringed, gesture?.to]),
    { pin: FILL_PARENT, bleed: true },
    (context, width, height) => {
      context.fillStyle = 'rgba(8, 14, 30, 0.55)';
      context.fillRect(0, 0, width, height);
      Object.assign(context, { globalCompositeOperation: 'destination-out', fillStyle: COLORS.white });
      for (const rect of [...lit, ...ringed]) {
        context.beginPath();
        context.roundRect(rect.x - 2, rect.y - 2, rect.width + 4, rect.height + 4, 16);
        context.fill();
      }
      if (!gesture?.to) return;
      Object.assign(context, {
        globalCompositeOperation: 'source-over',
        strokeStyle: '#FFE28A',
        lineWidth: 6,
        lineCap: 'round',
      });
      context.setLineDash([0, 14]);
      context.stroke(new Path2D(`M${gesture.from.x} ${gesture.from.y}L${gesture.to.x} ${gesture.to.y}`));
    },
  );
}

function rightInset({ rightEdge, safeArea }: TutorialModel): number {
  return rightEdge === undefined ? 0 : safeArea.x + safeArea.width - rightEdge;
}

function bubble({ height, language, narrow, short }: Viewport, model: TutorialModel): Widget {
  const words = tutorialText[language];
  const { step, safeArea } = model;
  const place =
    'top' in model.bubble
      ? { top: model.bubble.top - safeArea.y + 12 }
      : { bottom: safeArea.y + height - model.bubble.bottom + 12 };
  const skin = { fill: COLORS.ivory, radius: 20, border: COLORS.gold, borderWidth: 2 };
  const size = short ? 14 : narrow ? 15 : 17;
  const width = Math.min(step === 'explain' && short ? 380 : 440, safeArea.width - 24 - rightInset(model));
  const [logoSize, sidePadding] = short ? [30, 12] : [40, 16];
  const content = {
    guide: [
      row({ gap: 10, passThrough: true }, [
        drawing(LOGO, logoSize),
        text(model.words, { size, twin: { role: 'status' }, maxWidth: width - 2 * sidePadding - logoSize - 10 }),
      ]),
    ],
    celebrate: [
      heading(model.words, {
        size: narrow || short ? 28 : 34,
        textAlign: 'center',
        fit: true,
        padding: [2, 12],
        twin: { role: 'status' },
      }),
    ],
    explain: [
      text(model.words, { size, textAlign: 'center', twin: { role: 'status' } }),
      heading(words.handOver, { size: 24, textAlign: 'center' }),
      primaryButton(words.begin, model.onConfirm, { minHeight: short ? 46 : 54 }),
    ],
    done: [],
  }[step];
  return column(
    { pin: { left: 12, right: 12 + rightInset(model), ...place }, align: 'center', passThrough: step !== 'explain' },
    [
      panel(
        {
          key: step + model.words,
          maxWidth: width,
          gap: short ? 4 : 8,
          padding: step === 'explain' && !short ? 16 : [8, sidePadding],
          skin,
          motion: step === 'celebrate' ? popIn() : slideIn(0, 10),
        },
        content,
      ),
    ],
  );
}

/** Lets presses through to the play area, where the game itself ignores those that the tutorial does not allow. */
export function tutorialOverlay(viewport: Viewport, model: TutorialModel): Widget {
  const { safeArea, gesture, step } = model;
  const compact = viewport.narrow || viewport.short;
  const pinAt = (x: number, y: number): Widget['pin'] => ({ left: x - safeArea.x, top: y - safeArea.y });
  const rings = model.ringed.map(({ x, y, width, height }): Widget => ({
    pin: pinAt(x - RING_GAP, y - RING_GAP),
    width: width + RING_GAP * 2,
    height: height + RING_GAP * 2,
    skin: { border: '#FFD45E', borderWidth: 4, radius: 18 },
    motion: BREATHE,
  }));
  const { x, y, width, height } = model.playArea;
  const [left, top] = [x - safeArea.x, y - safeArea.y];
  const fences = [
    { bottom: viewport.height - top },
    { top: top + height },
    { right: viewport.width - left },
    { left: left + width },
  ].map((edge): Widget => ({ pin: { ...FILL_PARENT, ...edge }, onPointer: () => undefined }));
  return column({}, [
    ...fences,
    column({ key: 'spotlight', pin: FILL_PARENT, passThrough: true }, [
      step !== 'celebrate' && spotlight(model),
      ...rings,
    ]),
    bubble(viewport, model),
    gesture &&
      drawing(FINGER, FINGER_SIZE, {
        key: 'finger',
        pin: pinAt(gesture.from.x - FINGER_SIZE * FINGERTIP.x, gesture.from.y - FINGER_SIZE * FINGERTIP.y),
        motion: gesture.to ? drag(gesture.from, gesture.to) : TAP,
        passThrough: true,
      }),
    button(tutorialText[viewport.language].skip, model.onSkip, {
      key: 'skip',
      tone: 'night',
      pin: { right: (compact ? 8 : 14) + rightInset(model), top: model.skipTop - safeArea.y },
      size: compact ? 13 : 15,
      padding: compact ? [4, 9, 7, 9] : [4, 16, 7, 16],
    }),
  ]);
}
