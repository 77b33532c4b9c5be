import { type SteamGauge, steamLevel } from '../../rules/brewing/steam';
import {
  type Context,
  fillBox,
  fillCircle,
  fillPath,
  linear,
  mix,
  placed,
  strokeCircle,
  strokePath,
} from '../puzzles/paints';
import { COLORS } from '../theme';
import { paintStar, STAGE, steel } from './stagePaints';

const DIAL = { x: 240, y: 112, radius: 94 };
/** Radians from straight up to either end of the scale. */
const SWEEP = 1.5;
const JUG = 'M-27-66H27L33-8Q34 0 25 0H-25Q-34 0-33-8L-28-52-40-66Z';
const JUG_WINDOW = 'M-21-61H21L26-11Q26-6 21-6H-21Q-26-6-26-11Z';

export interface SteamScene {
  readonly gauge: SteamGauge;
  readonly heldMs: number;
  readonly isSteaming: boolean;
  readonly color: string;
  readonly isCalm: boolean;
}

const angleOf = (level: number): number => (2 * level - 1) * SWEEP;

function paintBand(context: Context, from: number, to: number, color: string, lineWidth: number): void {
  context.beginPath();
  context.arc(0, 0, 68, angleOf(from) - Math.PI / 2, angleOf(to) - Math.PI / 2);
  Object.assign(context, { strokeStyle: color, lineWidth, lineCap: 'butt' });
  context.stroke();
}

function paintDial(context: Context, { gauge, heldMs }: SteamScene): void {
  const face = (radius: number, foot: number): string =>
    `M${-radius} 0A${radius} ${radius} 0 0 1 ${radius} 0V${foot - 8}q0 8-8 8H${8 - radius}q-8 0-8-8Z`;
  fillPath(context, face(DIAL.radius, 19), linear(context, [-60, -90, 60, 20], ['#FBE3A0', '#D9A23C', '#9A6A1C']));
  fillPath(context, face(DIAL.radius - 6, 13), linear(context, [0, -88, 0, 13], ['#FFFDF6', '#F1E5C8']));

  const levelAt = (offsetMs: number): number => steamLevel(gauge, gauge.sweetMs + offsetMs);
  const { perfect, good } = gauge.window;
  paintBand(context, 0, 1, '#D5E0DA', 20);
  paintBand(context, levelAt(good), 1, '#E2705C', 20);
  paintBand(context, levelAt(-good), levelAt(good), '#5FB873', 20);
  paintBand(context, levelAt(-perfect), levelAt(perfect), '#FFC533', 28);
  placed(context, { rotation: angleOf(levelAt(0)) }, () => paintStar(context, { x: 0, y: -68 }, 12, '#7A4E00'));
  for (let tick = 0; tick <= 20; tick++) {
    const length = tick % 5 === 0 ? 8 : 4;
    placed(context, { rotation: angleOf(tick / 20) }, () => strokePath(context, `M0-51v${length}`, '#8C8468', 1.4));
  }

  placed(context, { rotation: angleOf(steamLevel(gauge, heldMs)) }, () => {
    strokePath(context, 'M-3.5 6 0-74 3.5 6Z', '#FFFFFF', 3);
    fillPath(context, 'M-4 6-0.7-75H0.7L4 6Z', COLORS.ink);
  });
  fillCircle(context, 0, 0, 9, COLORS.ink);
  fillCircle(context, 0, 0, 4, COLORS.gold);
}

function paintMilk(context: Context, { gauge, heldMs, isSteaming, color }: SteamScene): void {
  const top = -22 - 40 * steamLevel(gauge, heldMs);
  context.save();
  fillPath(context, JUG_WINDOW, '#3C4C52');
  context.clip(new Path2D(JUG_WINDOW));
  fillBox(
    context,
    { x: -30, y: top, width: 60, height: 70 },
    0,
    linear(context, [0, top, 0, 0], ['#FFFFFF', mix(color, '#E8D2A8', 0.4)]),
  );
  for (let bubble = 0; bubble < 8; bubble++) {
    const churn = isSteaming ? Math.sin(heldMs / 55 + bubble * 2.1) : 0;
    const swell = Math.min(1, heldMs / 400);
    fillCircle(context, -25 + bubble * 7.2, top + 3 + churn * 1.5, 3 + swell * (2.5 + (bubble % 3)), '#FFFFFF');
    const rise = (heldMs / 520 + bubble * 0.37) % 1;
    if (isSteaming)
      strokeCircle(context, -19 + ((bubble * 23) % 40), -8 + rise * (top + 12), 1.5 + rise * 1.5, '#D8C197', 1);
  }
  context.restore();
}

function paintJug(context: Context, scene: SteamScene): void {
  const { gauge, heldMs, isSteaming } = scene;
  strokePath(context, 'M27-56H41Q48-56 47-48L44-24Q43-18 32-17', '#B4C1C7', 6);
  fillPath(context, JUG, steel(context, -36, 34));
  paintMilk(context, scene);
  strokePath(context, 'M34-140 16-98 7-40', '#5E6C73', 7);
  strokePath(context, 'M34-140 16-98 7-40', '#E4ECEF', 4);
  strokePath(context, 'M24-117 17-100', '#2B3438', 10);
  if (heldMs > gauge.sweetMs + gauge.window.good) {
    fillPath(
      context,
      'M-36-64Q-34-78-20-74Q-12-84 0-76Q12-84 20-74Q34-76 31-62V-46a4 4 0 0 1-8 0V-58H-14V-50a4 4 0 0 1-8 0V-58H-26V-38a4 4 0 0 1-8 0Z',
      '#FFFFFF',
    );
  }
  for (let puff = 0; isSteaming && puff < 7; puff++) {
    const age = (heldMs / 900 + puff / 7) % 1;
    const alpha = 0.42 * Math.sin(age * Math.PI) * Math.min(1, heldMs / 500);
    fillCircle(
      context,
      -6 + Math.sin(puff * 2.4) * (10 + 24 * age),
      -70 - 52 * age,
      6 + 11 * age,
      `rgba(255,255,255,${alpha})`,
    );
  }
}

export function paintSteam(context: Context, scene: SteamScene): void {
  const rattle =
    scene.isSteaming && !scene.isCalm ? Math.sin(scene.heldMs / 11) * steamLevel(scene.gauge, scene.heldMs) : 0;
  fillBox(
    context,
    { x: 0, y: 131, width: STAGE.width, height: 9 },
    0,
    linear(context, [0, 131, 0, 140], ['#C99A66', '#8A6240']),
  );
  placed(context, { x: 68 + rattle, y: 131 }, () => paintJug(context, scene));
  placed(context, DIAL, () => paintDial(context, scene));
}
