import { Clamp } from '@babylonjs/core/Maths/math.scalar.functions';
import { darker, lighter } from '../../common/colors';
import { cursorAt, TIMING_LIMIT_MS, TIMING_WINDOW, type TimingState } from '../../rules/brewing/timing';
import { around } from '../kit/sprites';
import type { Point, Sprite, Stamper } from '../kit/widget';
import { type Context, fillBox, fillPath, linear, strokeBox, strokePath } from '../puzzles/paints';
import { COUNTER, cutToPlayArea, paintCounter, paintStar, PLAY_AREA, steel } from './playAreaPaints';
import { disc, glass, stampTally, stampVerdict, type Verdict } from './playAreaSprites';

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

export function paintTimingScenery(context: Context): void {
  fillBox(context, COUNTER, 0, '#08201A8C');
  fillBox(context, { ...TRACK, x: TRACK.x - 8, width: TRACK.width + 16 }, 11, '#08201AB3');
}

const TIME_LEFT: Sprite = {
  id: 'time',
  box: COUNTER,
  paint(context) {
    cutToPlayArea(context);
    paintCounter(context);
  },
};
const CURSOR: Sprite = {
  id: 'cursor',
  box: around(4, 18),
  paint(context) {
    strokePath(context, 'M0-14V14', '#0D261F', 6);
    strokePath(context, 'M0-14V14', '#FFFFFF', 3);
  },
};
const GRAIN = disc(2.6);

/** The zones about a target, which are the wider the faster the cursor runs. */
function zones(speed: number): Sprite {
  const halfOf = (windowMs: number): number => windowMs * speed * TRACK.width;
  return {
    id: `zones ${speed}`,
    box: around(Math.ceil(halfOf(TIMING_WINDOW.good)) + 1, 14),
    paint(context) {
      const zone = (windowMs: number, grow: number, colors: readonly string[]): void => {
        const box = around(halfOf(windowMs), TRACK.height / 2 + grow);
        fillBox(context, box, 6, linear(context, [0, box.y, 0, -box.y], colors));
      };
      zone(TIMING_WINDOW.good, -2, ['#8FE0A0', '#4FA865']);
      zone(TIMING_WINDOW.perfect, 2, ['#FFE58F', '#F2B227']);
      paintStar(context, { x: 0, y: 0 }, 14, '#7A4E00');
    },
  };
}

function shaker(color: string): Sprite {
  const box = { x: -17, y: -48, width: 34, height: 50 };
  return { id: `shaker ${color}`, box, paint: (context) => paintShaker(context, color) };
}

export function stampTiming(stamper: Stamper, { state, nowMs, color, verdict }: TimingScene): void {
  const { stamp } = stamper;
  const { targets, hits } = state;
  // While the cursor rests, the target that it was aimed at stays, so that the player sees how close it was.
  const isResting = hits.length > 0 && (nowMs < state.leavesMs || hits.length === targets.length);
  const target = targets[hits.length - (isResting ? 1 : 0)];
  if (!target) return;

  stamp(TIME_LEFT, { crop: { ...COUNTER, width: PLAY_AREA.width * Clamp(1 - nowMs / TIMING_LIMIT_MS) } });
  stamp(zones(target.speed), pointOnTrack(target.at));
  const filled = hits.filter((hit) => hit !== 'off').length / targets.length;
  stamp(glass(filled * 0.8, color), { x: xOf(target.at), y: 130 });

  const sprinkle = verdict && nowMs >= verdict.atMs ? Clamp((nowMs - verdict.atMs) / SPRINKLE_MS) : 1;
  for (let grain = 0; sprinkle < 1 && grain < 10; grain++) {
    const y = TRACK.y + (30 + ((grain * 13) % 34)) * sprinkle;
    const x = xOf(state.from) + Math.sin(grain * 2.4) * 12 * sprinkle;
    stamp(GRAIN, { x, y, color: lighter(color, 0.3), alpha: (1 - sprinkle) * 4 });
  }

  const cursor = pointOnTrack(cursorAt(state, nowMs));
  stamp(CURSOR, cursor);
  stamp(shaker(color), { x: cursor.x, y: TRACK.y - 8 + 5 * Math.sin(Math.min(1, sprinkle * 2) * Math.PI) });
  const stops = targets.map((_, stop) => hits[stop] ?? null);
  stampTally(stamper, stops, PLAY_AREA.width / 2 + 19, 113);
  stampVerdict(stamper, verdict, { x: xOf(state.from) + (state.from > 0.5 ? -62 : 62), y: 36 }, nowMs);
}
