import { cursorAt, TIMING_LIMIT_MS, TIMING_WINDOW, type TimingState } from '../../rules/brewing/timing';
import type { Point } from '../kit/widget';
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
  strokeBox,
  strokePath,
} from '../puzzles/paints';
import { paintGlass, paintStar, paintTally, paintVerdict, STAGE, steel, type Verdict } from './stagePaints';

const TRACK = { x: 22, y: 66, width: 306, height: 22 };
const SPRINKLE_MS = 380;

export interface TimingScene {
  readonly state: TimingState;
  readonly nowMs: number;
  readonly color: string;
  readonly verdict: Verdict | null;
}

const xOf = (place: number): number => TRACK.x + place * TRACK.width;

export function pointOnTrack(place: number): Point {
  return { x: xOf(place), y: TRACK.y + TRACK.height / 2 };
}

/** Upside down, with its spout on the origin. */
export function paintShaker(context: Context, color: string): void {
  const jar = { x: -14, y: -46, width: 28, height: 32 };
  fillBox(context, jar, 8, '#FFFFFF55');
  fillBox(
    context,
    { x: -12, y: -36, width: 24, height: 22 },
    4,
    linear(context, [-12, 0, 12, 0], [lighter(color, 0.3), color, darker(color, 0.2)]),
  );
  strokeBox(context, jar, 7, '#EAF7F2', 2);
  strokePath(context, 'M-8-39V-23', '#FFFFFFAA', 2.5);
  fillPath(context, 'M-15-17H15V-11Q15-8 11-7L3 0H-3L-11-7Q-15-8-15-11Z', steel(context, -15, 15));
}

export function paintTiming(context: Context, { state, nowMs, color, verdict }: TimingScene): void {
  const { targets, hits } = state;
  // While the cursor rests, the target that it was aimed at stays, so that the player sees how close it was.
  const isResting = hits.length > 0 && (nowMs < state.leavesMs || hits.length === targets.length);
  const target = targets[hits.length - (isResting ? 1 : 0)];
  if (!target) return;

  fillBox(context, { x: 0, y: 131, width: STAGE.width, height: 9 }, 0, '#08201A8C');
  fillBox(
    context,
    { x: 0, y: 131, width: STAGE.width * clamp01(1 - nowMs / TIMING_LIMIT_MS), height: 9 },
    0,
    linear(context, [0, 131, 0, 140], ['#C99A66', '#8A6240']),
  );
  fillBox(context, { ...TRACK, x: TRACK.x - 8, width: TRACK.width + 16 }, 11, '#08201AB3');
  const zone = (windowMs: number, grow: number, colors: readonly string[]): void => {
    const half = windowMs * target.speed * TRACK.width;
    const box = { x: xOf(target.at) - half, y: TRACK.y - grow, width: 2 * half, height: TRACK.height + 2 * grow };
    fillBox(context, box, 6, linear(context, [0, box.y, 0, box.y + box.height], colors));
  };
  zone(TIMING_WINDOW.good, -2, ['#8FE0A0', '#4FA865']);
  zone(TIMING_WINDOW.perfect, 2, ['#FFE58F', '#F2B227']);
  paintStar(context, pointOnTrack(target.at), 14, '#7A4E00');
  const filled = hits.filter((hit) => hit !== 'off').length / targets.length;
  placed(context, { x: xOf(target.at), y: 130 }, () => paintGlass(context, filled * 0.8, color));

  const sprinkle = verdict && nowMs >= verdict.atMs ? clamp01((nowMs - verdict.atMs) / SPRINKLE_MS) : 1;
  for (let grain = 0; sprinkle < 1 && grain < 10; grain++) {
    const y = TRACK.y + (30 + ((grain * 13) % 34)) * sprinkle;
    const x = xOf(state.from) + Math.sin(grain * 2.4) * 12 * sprinkle;
    placed(context, { alpha: (1 - sprinkle) * 4 }, () => fillCircle(context, x, y, 2.6, lighter(color, 0.3)));
  }

  const x = xOf(cursorAt(state, nowMs));
  strokePath(context, `M${x} ${TRACK.y - 3}v${TRACK.height + 6}`, '#0D261F', 6);
  strokePath(context, `M${x} ${TRACK.y - 3}v${TRACK.height + 6}`, '#FFFFFF', 3);
  placed(context, { x, y: TRACK.y - 8 + 5 * Math.sin(Math.min(1, sprinkle * 2) * Math.PI) }, () =>
    paintShaker(context, color),
  );
  paintTally(
    context,
    targets.map((_, stop) => hits[stop] ?? null),
    STAGE.width / 2 + 19,
    113,
  );
  paintVerdict(context, verdict, { x: xOf(state.from) + (state.from > 0.5 ? -62 : 62), y: 36 }, nowMs);
}
