import { TERMS } from './difficulties';
import { owed, totalOf } from './runQueries';
import type { Run } from './types';

const REWARD_KINDS = ['days', 'repaid', 'pieces', 'perfect', 'discoveries'] as const;
export type RewardKind = (typeof REWARD_KINDS)[number];

const BEANS_EACH: Readonly<Record<RewardKind, number>> = {
  days: 1,
  repaid: 0.3,
  pieces: 2,
  perfect: 0.2,
  discoveries: 1,
};

export interface Reward {
  readonly lines: readonly { readonly kind: RewardKind; readonly count: number; readonly beans: number }[];
  readonly beans: number;
}

/** A day counts once its accounts are drawn up, so starting over earns nothing. `repaid` counts percent of the loan. */
export function rewardFor(run: Run): Reward {
  const counts: Record<RewardKind, number> = {
    days: run.closings.length - 1,
    repaid: Math.floor(100 * (1 - owed(run.loan) / totalOf(run.loan.payments))),
    pieces: run.equipment.length,
    perfect: run.perfectServes,
    discoveries: run.discoveries,
  };
  const lines = REWARD_KINDS.map((kind) => ({
    kind,
    count: counts[kind],
    beans: Math.round(counts[kind] * BEANS_EACH[kind] * TERMS[run.difficulty].reward),
  }));
  return { lines, beans: lines.reduce((sum, { beans }) => sum + beans, 0) };
}
