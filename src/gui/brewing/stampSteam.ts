import { mix } from '../../common/colors';
import { type SteamGauge, steamLevel } from '../../rules/brewing/steam';
import type { Sprite, Stamper } from '../kit/widget';
import { type Context, fillCircle, fillPath, linear, placed, strokePath } from '../puzzles/paints';
import { COLORS } from '../theme';
import { COUNTER, paintCounter, paintStar, steel } from './playAreaPaints';
import { disc, ring } from './playAreaSprites';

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

function paintDial(context: Context, gauge: SteamGauge): void {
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
}

export function paintSteamScenery(context: Context, gauge: SteamGauge): void {
  paintCounter(context);
  placed(context, DIAL, () => paintDial(context, gauge));
}

const NEEDLE: Sprite = {
  id: 'needle',
  box: { x: -11, y: -78, width: 22, height: 89 },
  paint(context) {
    strokePath(context, 'M-3.5 6 0-74 3.5 6Z', '#FFFFFF', 3);
    fillPath(context, 'M-4 6-0.7-75H0.7L4 6Z', COLORS.ink);
    fillCircle(context, 0, 0, 9, COLORS.ink);
    fillCircle(context, 0, 0, 4, COLORS.gold);
  },
};

/** This and the sprites below stand on the origin. */
const EMPTY_JUG: Sprite = {
  id: 'jug',
  box: { x: -42, y: -68, width: 95, height: 69 },
  paint(context) {
    strokePath(context, 'M27-56H41Q48-56 47-48L44-24Q43-18 32-17', '#B4C1C7', 6);
    fillPath(context, JUG, steel(context, -36, 34));
    fillPath(context, JUG_WINDOW, '#3C4C52');
  },
};

const WAND: Sprite = {
  id: 'wand',
  box: { x: 1, y: -COUNTER.y, width: 36, height: 97 },
  paint(context) {
    strokePath(context, 'M34-140 16-98 7-40', '#5E6C73', 7);
    strokePath(context, 'M34-140 16-98 7-40', '#E4ECEF', 4);
    strokePath(context, 'M24-117 17-100', '#2B3438', 10);
  },
};

const SPILL: Sprite = {
  id: 'spill',
  box: { x: -38, y: -83, width: 73, height: 51 },
  paint: (context) =>
    fillPath(
      context,
      'M-36-64Q-34-78-20-74Q-12-84 0-76Q12-84 20-74Q34-76 31-62V-46a4 4 0 0 1-8 0V-58H-14V-50a4 4 0 0 1-8 0V-58H-26V-38a4 4 0 0 1-8 0Z',
      '#FFFFFF',
    ),
};

const FOAM_RADIUS = 7;
const FOAM = disc(FOAM_RADIUS);
const PUFF_RADIUS = 14;
const PUFF = disc(PUFF_RADIUS);
const BUBBLE = ring(2.5, 1);

function fullJug(color: string): Sprite {
  return {
    id: `milk ${color}`,
    box: { x: -28, y: -63, width: 56, height: 59 },
    paint: (context) =>
      fillPath(context, JUG_WINDOW, linear(context, [0, -44, 0, 0], ['#FFFFFF', mix(color, '#E8D2A8', 0.4)])),
  };
}

function stampMilk({ stamp }: Stamper, { gauge, heldMs, isSteaming, color }: SteamScene): void {
  const top = -22 - 40 * steamLevel(gauge, heldMs);
  const milk = fullJug(color);
  stamp(milk, { crop: { ...milk.box, y: top } });
  const swell = Math.min(1, heldMs / 400);
  // The jug's window narrows towards the top.
  const halfWidth = 27 + top / 10;
  for (let bubble = 0; bubble < 8; bubble++) {
    const churn = isSteaming ? Math.sin(heldMs / 55 + bubble * 2.1) : 0;
    const radius = 3 + swell * (2.5 + (bubble % 3));
    const x = (bubble / 3.5 - 1) * (halfWidth - radius);
    stamp(FOAM, { x, y: top + 3 + churn * 1.5, scale: radius / FOAM_RADIUS });
    const rise = (heldMs / 520 + bubble * 0.37) % 1;
    const rising = { x: -19 + ((bubble * 23) % 40), y: -9 + rise * (top + 13), scale: 0.6 + rise * 0.6 };
    stamp(BUBBLE, { ...rising, color: '#D8C197', alpha: Number(isSteaming) });
  }
}

function stampJug(stamper: Stamper, scene: SteamScene): void {
  const { stamp } = stamper;
  const { gauge, heldMs, isSteaming } = scene;
  stamp(EMPTY_JUG);
  stampMilk(stamper, scene);
  stamp(WAND);
  stamp(SPILL, { alpha: Number(heldMs > gauge.sweetMs + gauge.window.good) });
  for (let puff = 0; puff < 7; puff++) {
    const age = (heldMs / 900 + puff / 7) % 1;
    stamp(PUFF, {
      x: -6 + Math.sin(puff * 2.4) * (10 + 24 * age),
      y: -70 - 52 * age,
      scale: (6 + 11 * age) / PUFF_RADIUS,
      alpha: isSteaming ? 0.42 * Math.sin(age * Math.PI) * Math.min(1, heldMs / 500) : 0,
    });
  }
}

export function stampSteam(stamper: Stamper, scene: SteamScene): void {
  const { gauge, heldMs } = scene;
  const level = steamLevel(gauge, heldMs);
  const rattle = scene.isSteaming && !scene.isCalm ? Math.sin(heldMs / 11) * level : 0;
  stamper.within({ x: 68 + rattle, y: COUNTER.y }, () => stampJug(stamper, scene));
  stamper.stamp(NEEDLE, { ...DIAL, rotation: angleOf(level) });
}
