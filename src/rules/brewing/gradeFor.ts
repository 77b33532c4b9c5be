import type { Grade } from './types';

export interface GradeMarks {
  /** The lowest scores, out of 100, that earn each grade. */
  readonly perfect: number;
  readonly good: number;
}

export function gradeFor(score: number, marks: GradeMarks): Grade {
  if (score >= marks.perfect) return 'perfect';
  return score >= marks.good ? 'good' : 'off';
}
