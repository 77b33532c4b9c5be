import { gradeFor } from './gradeFor';
import type { GameKind, GameResult, Grade } from './types';

/** The most that an input may be early or late, in ms, for each grade. */
export interface HitWindow {
  readonly perfect: number;
  readonly good: number;
}

const HIT_POINTS: Readonly<Record<Grade, number>> = { perfect: 100, good: 60, off: 0 };
const STRAY_PENALTY = 40;
const MARKS = { perfect: 84, good: 50 };

export function gradeHit(errorMs: number, window: HitWindow): Grade {
  if (Math.abs(errorMs) <= window.perfect) return 'perfect';
  return Math.abs(errorMs) <= window.good ? 'good' : 'off';
}

/** Scores a game of `count` chances. A chance not taken is worth nothing, and a stray press costs. */
export function resultOfHits(kind: GameKind, hits: readonly (Grade | null)[], count: number, strays = 0): GameResult {
  const points = hits.reduce((sum, hit) => sum + HIT_POINTS[hit ?? 'off'], 0) - strays * STRAY_PENALTY;
  const score = Math.max(0, Math.round(points / count));
  return { kind, score, grade: gradeFor(score, MARKS) };
}
