import type { Random } from '../../../rules/Random';

export interface Skill {
  /** Standard deviation of a timed press, in ms. */
  readonly timingMs: number;
  /** Standard deviation of where the pitcher is put, in cup radii. */
  readonly wobble: number;
  /** The chance of playing any move that is allowed instead of the best one in sight. */
  readonly blunder: number;
}

/** Assumed figures for three kinds of player, not measurements of people. */
export const SKILLS = {
  novice: { timingMs: 110, wobble: 0.1, blunder: 0.45 },
  regular: { timingMs: 65, wobble: 0.05, blunder: 0.2 },
  expert: { timingMs: 30, wobble: 0.02, blunder: 0.03 },
} as const satisfies Record<string, Skill>;

export type SkillName = keyof typeof SKILLS;

/** A normally distributed error. */
export function drawError(deviation: number, random: Random): number {
  return deviation * Math.sqrt(-2 * Math.log(1 - random.float())) * Math.cos(random.float(0, 2 * Math.PI));
}
