import { Clamp } from '@babylonjs/core/Maths/math.scalar.functions';
import { darker, lighter } from '../../common/colors';
import { easeOut } from '../../common/easing';
import type { RhythmState } from '../../rules/brewing/rhythm';
import { around } from '../kit/sprites';
import type { Sprite, Stamper } from '../kit/widget';
import { type Context, fillBox, fillPath, linear, placed, strokePath } from '../puzzles/paints';
import { GRADE_COLORS, paintCounter, PLAY_AREA, steel } from './playAreaPaints';
import { disc, glass, ring, stampTally, stampVerdict, type Verdict } from './playAreaSprites';

export const RING = { x: 58, y: 62, radius: 23 };
const PIXELS_PER_MS = 0.2;
const FALL_MS = 200;
const DROP = 'M0-19C5-11 13-5 13 4A13 13 0 0 1-13 4C-13-5-5-11 0-19Z';

export interface RhythmScene {
  readonly state: RhythmState;
  readonly nowMs: number;
  readonly color: string;
  readonly verdict: Verdict | null;
  readonly isCalm: boolean;
}

export function paintDrop(context: Context, color: string): void {
  strokePath(context, DROP, '#FFF6E0', 5);
  fillPath(context, DROP, linear(context, [-10, -14, 10, 16], [lighter(color, 0.35), color, darker(color, 0.15)]));
  strokePath(context, 'M-7.5 4Q-7.5-1-4-5', '#FFFFFFCC', 2.5);
}

function paintPortafilter(context: Context): void {
  fillBox(context, { x: -70, y: 7, width: 50, height: 10 }, 5, linear(context, [0, 7, 0, 17], ['#C08B58', '#7A5030']));
  fillPath(context, 'M-6 20H6L4 31H-4Z', steel(context, -6, 6));
  fillPath(context, 'M-25 4H25L22 17Q21 23 14 23H-14Q-21 23-22 17Z', steel(context, -25, 25));
  fillBox(context, { x: -31, y: -8, width: 62, height: 14 }, 4, steel(context, -31, 31));
}

export function paintRhythmScenery(context: Context): void {
  fillBox(context, { x: 0, y: RING.y - 25, width: PLAY_AREA.width, height: 50 }, 0, '#08201A8C');
  paintCounter(context);
  placed(context, { x: RING.x }, () => paintPortafilter(context));
}

const BEAT_LINE: Sprite = {
  id: 'beat',
  box: around(2, 20),
  paint: (context) => strokePath(context, 'M0-18v36', '#FFFFFF', 2),
};
const OFFBEAT_DOT = disc(2);
const GLOW = disc(RING.radius);
const HOOP = ring(RING.radius, 3.5);

export function stampRhythm(stamper: Stamper, { state, nowMs, color, verdict, isCalm }: RhythmScene): void {
  const { stamp } = stamper;
  const { notes, hits, beatMs } = state;
  const xOf = (dueMs: number): number => RING.x + (dueMs - nowMs) * PIXELS_PER_MS;
  const drop: Sprite = { id: `drop ${color}`, box: around(17, 23), paint: (context) => paintDrop(context, color) };
  const stampHoop = (growth: number, grade: Verdict['grade'], alpha: number): void =>
    stamp(HOOP, { ...RING, scale: 1 + growth / RING.radius, color: GRADE_COLORS[grade], alpha });
  for (let half = Math.floor((nowMs / beatMs) * 2) - 1; xOf((half * beatMs) / 2) < PLAY_AREA.width; half++) {
    stamp(half % 2 === 0 ? BEAT_LINE : OFFBEAT_DOT, { x: xOf((half * beatMs) / 2), y: RING.y, alpha: 0.19 });
  }

  const beat = isCalm ? 0 : (1 - (nowMs % beatMs) / beatMs) ** 3;
  stamp(GLOW, { ...RING, color: GRADE_COLORS.perfect, alpha: 0.12 + 0.25 * beat });
  stampHoop(2 * beat, 'perfect', 1);
  notes.forEach((due, note) => {
    const hit = hits[note];
    if (!hit || hit === 'off') stamp(drop, { x: xOf(due), y: RING.y + 1, alpha: hit ? 0.3 : 1 });
  });

  const sinceMs = verdict && verdict.grade !== 'off' ? nowMs - verdict.atMs : Infinity;
  const fall = Clamp(sinceMs / FALL_MS);
  if (verdict && sinceMs >= 0 && fall < 1) {
    stamp(drop, { x: RING.x, y: RING.y + 56 * fall ** 2, scale: 1 - 0.55 * fall });
    stampHoop(16 * easeOut(fall), verdict.grade, 1 - fall);
  }
  const caught = hits.filter((hit) => hit && hit !== 'off').length - (fall < 1 ? 1 : 0);
  stamp(glass(caught / notes.length, color), { x: RING.x, y: 130 });
  stampTally(stamper, hits, PLAY_AREA.width - 20, 19);
  stampVerdict(stamper, verdict, { x: RING.x + 82, y: 112 }, nowMs);
}
