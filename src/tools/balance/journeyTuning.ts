import { leastWinningSales } from '../../content/seasons/buildShiftStage';
import type { ShiftStage, Stage, TrayStage } from '../../content/seasons/types';
import type { StarThresholds } from '../../rules/journey/types';
import { goalOf } from '../../rules/shift/goalOf';
import { runsOf } from './journeyBalance';
import { playShift, playTray } from './journeyBots';

const EASY_STAGES = 5;
const HARD_STAGES = 10;
/** Of the runs that win, the share that should reach two stars and three. */
const STAR_SHARES = [0.7, 0.25] as const;
const SALES_STEP = 500;
/** A tray that the bot has not solved by then counts as lost. */
const MAX_MOVES = 80;

/** The fields of a pack's stage that tuning sets. */
export interface Tuning {
  readonly target?: number;
  readonly moves?: number;
  readonly stars: StarThresholds;
}

interface Difficulty {
  readonly winRate: number;
  /** Below 1 on the opening stages, which must also suit a newcomer who is slower than the slowest bot. */
  readonly strictness: number;
}

function difficultyOf(index: number, stageCount: number): Difficulty {
  if (index < EASY_STAGES) return { winRate: 0.98, strictness: 0.5 + 0.08 * index };
  const firstHard = Math.max(EASY_STAGES, stageCount - HARD_STAGES);
  const winRate =
    index < firstHard
      ? 0.96 - (0.3 * (index - EASY_STAGES)) / (firstHard - EASY_STAGES)
      : 0.62 - (0.12 * (index - firstHard)) / (HARD_STAGES - 1);
  return { winRate, strictness: 1 };
}

/** Of the values, the one that as nearly as possible this share of them reach. */
function reachedBy(values: readonly number[], share: number): number {
  const gap = (bar: number): number => Math.abs(values.filter((value) => value >= bar).length / values.length - share);
  return values.reduce((best, value) => (gap(value) < gap(best) ? value : best));
}

function starsFrom(winningScores: readonly number[], floor: number, step: number): StarThresholds {
  if (winningScores.length === 0) throw new RangeError('the bot never wins it');
  const two = Math.max(floor + step, reachedBy(winningScores, STAR_SHARES[0]));
  return [two, Math.max(two + step, reachedBy(winningScores, STAR_SHARES[1]))];
}

function tuneShift({ config }: ShiftStage, runs: ReturnType<typeof runsOf>, difficulty: Difficulty): Tuning {
  const isSales = config.goal?.kind === 'sales';
  const step = isSales ? SALES_STEP : 1;
  const floorTo = (value: number, unit: number): number => Math.floor(value / unit) * unit;
  const ends = runs.map((random) => playShift(config, random));
  const reached = ends.map((end) => floorTo(goalOf(config, end).progress, step));
  const target = Math.max(
    isSales ? step : 3,
    floorTo(reachedBy(reached, difficulty.winRate) * difficulty.strictness, step),
  );
  const winningSales = ends
    .filter((end) => goalOf(config, end).progress >= target)
    .map(({ sales }) => floorTo(sales, SALES_STEP));
  return {
    target,
    stars: starsFrom(
      winningSales,
      leastWinningSales({ kind: config.goal?.kind ?? 'sales', target }, config.menu),
      SALES_STEP,
    ),
  };
}

function tuneTray({ config }: TrayStage, runs: ReturnType<typeof runsOf>, difficulty: Difficulty): Tuning {
  const ends = runs.map((random) => playTray({ ...config, moveLimit: MAX_MOVES }, random));
  const needed = ends.filter(({ status }) => status === 'won').map(({ movesMade }) => movesMade);
  if (needed.length === 0) throw new RangeError('the bot never wins it');
  const shareOfSolved = (difficulty.winRate * ends.length) / needed.length;
  const fewest = -reachedBy(
    needed.map((moves) => -moves),
    shareOfSolved,
  );
  const moves = Math.ceil(fewest / difficulty.strictness);
  const spare = needed.map((used) => moves - used).filter((left) => left >= 0);
  return { moves, stars: starsFrom(spare, 0, 1) };
}

/** Sets a shift's target or a tray's moves for its place in the season, and its stars, from the runs that `npm run balance` plays. */
export function tuneStage(seasonId: string, stage: Stage, index: number, stageCount: number): Tuning {
  const runs = runsOf(seasonId, index);
  const difficulty = difficultyOf(index, stageCount);
  return stage.kind === 'shift' ? tuneShift(stage, runs, difficulty) : tuneTray(stage, runs, difficulty);
}
