import { gradeFor } from '../gradeFor';
import type { ArtRank, BrewingAids, GameResult, Grade } from '../types';

const MARKS = { perfect: 70, good: 45 };
const RANK_OF: Readonly<Record<Grade, ArtRank>> = { perfect: 'B', good: 'C', off: 'D' };

/** The lowest score that the premium steamer's milk turns into an A. */
export const A_MARK = 85;

export function latteResult(score: number, { premiumSteamer }: BrewingAids): GameResult {
  const grade = gradeFor(score, MARKS);
  return { kind: 'latteArt', grade, score, rank: premiumSteamer && score >= A_MARK ? 'A' : RANK_OF[grade] };
}
