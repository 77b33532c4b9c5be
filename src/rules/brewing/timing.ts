import { Random } from '../Random';
import { gradeHit, type HitWindow, resultOfHits } from './hits';
import type { GameResult, Grade } from './types';

/** With the rest after a last-moment press, the game is over within 5 s. */
export const TIMING_LIMIT_MS = 4750;
export const TIMING_WINDOW: HitWindow = { perfect: 55, good: 135 };
const STOPS = 3;
const READY_MS = 450;
/** The cursor rests after a press, so that the player sees where it stopped and a double click counts once. */
const REST_MS = 220;

export interface TimingTarget {
  /** Along the track, from 0 to 1. */
  readonly at: number;
  /** Tracks per ms. */
  readonly speed: number;
}

export interface TimingState {
  readonly targets: readonly TimingTarget[];
  readonly hits: readonly Grade[];
  /** The cursor leaves `from` at `leavesMs` towards the next target, and bounces off the track's ends. */
  readonly from: number;
  readonly leavesMs: number;
}

export function dealTiming(seed: string): TimingState {
  const random = Random.seeded(seed, 'timing');
  const from = random.int(0, 1);
  const speed = random.float(0.58, 0.72) / 1000;
  const targets = Array.from({ length: STOPS }, (_, stop) => {
    const fromEnd = random.float(0.15, 0.34);
    return { at: (stop + from) % 2 === 0 ? 1 - fromEnd : fromEnd, speed: speed * (1 + stop * 0.15) };
  });
  return { targets, hits: [], from, leavesMs: READY_MS };
}

export function cursorAt({ targets, hits, from, leavesMs }: TimingState, atMs: number): number {
  const target = targets[hits.length];
  if (!target) return from;
  const travel = Math.max(0, atMs - leavesMs) * target.speed;
  const unfolded = Math.abs(from + (target.at >= from ? travel : -travel)) % 2;
  return unfolded > 1 ? 2 - unfolded : unfolded;
}

/** Gives back the same state for a press that does not count: while the cursor rests, or after the end. */
export function pressTiming(state: TimingState, atMs: number): TimingState {
  const target = state.targets[state.hits.length];
  if (!target || atMs < state.leavesMs || atMs > TIMING_LIMIT_MS) return state;
  const from = cursorAt(state, atMs);
  const grade = gradeHit((from - target.at) / target.speed, TIMING_WINDOW);
  return { ...state, hits: [...state.hits, grade], from, leavesMs: atMs + REST_MS };
}

/** `null` while there are stops to make and time to make them. */
export function timingResult({ targets, hits }: TimingState, atMs: number): GameResult | null {
  const isOver = hits.length === targets.length || atMs >= TIMING_LIMIT_MS;
  return isOver ? resultOfHits('timing', hits, targets.length) : null;
}
