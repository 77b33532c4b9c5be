import type { RhythmState } from '../../rules/brewing/rhythm';
import { easeOut } from '../kit/motions';
import {
  clamp01,
  type Context,
  darker,
  fillBox,
  fillCircle,
  fillPath,
  lighter,
  linear,
  placed,
  strokeCircle,
  strokePath,
} from '../puzzles/paints';
import { GRADE_COLORS, paintGlass, paintTally, paintVerdict, STAGE, steel, type Verdict } from './stagePaints';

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

export function paintRhythm(context: Context, { state, nowMs, color, verdict, isCalm }: RhythmScene): void {
  const { notes, hits, beatMs } = state;
  const xOf = (dueMs: number): number => RING.x + (dueMs - nowMs) * PIXELS_PER_MS;
  fillBox(context, { x: 0, y: RING.y - 25, width: STAGE.width, height: 50 }, 0, '#08201A8C');
  for (let half = Math.floor((nowMs / beatMs) * 2) - 1; xOf((half * beatMs) / 2) < STAGE.width; half++) {
    const x = xOf((half * beatMs) / 2);
    if (half % 2 === 0) strokePath(context, `M${x} ${RING.y - 18}v36`, '#FFFFFF30', 2);
    else fillCircle(context, x, RING.y, 2, '#FFFFFF30');
  }
  fillBox(
    context,
    { x: 0, y: 131, width: STAGE.width, height: 9 },
    0,
    linear(context, [0, 131, 0, 140], ['#C99A66', '#8A6240']),
  );
  placed(context, { x: RING.x }, () => paintPortafilter(context));

  const beat = isCalm ? 0 : (1 - (nowMs % beatMs) / beatMs) ** 3;
  fillCircle(context, RING.x, RING.y, RING.radius, `rgba(255, 215, 94, ${0.12 + 0.25 * beat})`);
  strokeCircle(context, RING.x, RING.y, RING.radius + 2 * beat, GRADE_COLORS.perfect, 3.5);

  notes.forEach((due, note) => {
    const hit = hits[note];
    if (hit && hit !== 'off') return;
    placed(context, { x: xOf(due), y: RING.y + 1, alpha: hit ? 0.3 : 1 }, () => paintDrop(context, color));
  });

  const sinceMs = verdict && verdict.grade !== 'off' ? nowMs - verdict.atMs : Infinity;
  const fall = clamp01(sinceMs / FALL_MS);
  if (verdict && sinceMs >= 0 && fall < 1) {
    placed(context, { x: RING.x, y: RING.y + 56 * fall ** 2, scale: 1 - 0.55 * fall }, () => paintDrop(context, color));
    placed(context, { alpha: 1 - fall }, () =>
      strokeCircle(context, RING.x, RING.y, RING.radius + 16 * easeOut(fall), GRADE_COLORS[verdict.grade], 4),
    );
  }
  const caught = hits.filter((hit) => hit && hit !== 'off').length - (fall < 1 ? 1 : 0);
  placed(context, { x: RING.x, y: 130 }, () => paintGlass(context, caught / notes.length, color));
  paintTally(context, hits, STAGE.width - 20, 19);
  paintVerdict(context, verdict, { x: RING.x + 82, y: 112 }, nowMs);
}
