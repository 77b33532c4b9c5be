import { trayProgress } from '../puzzles/tray/trayGame';
import type { TrayState } from '../puzzles/tray/types';
import { goalOf } from '../shift/goalOf';
import type { ShiftState } from '../shift/types';
import type { ShiftStageRules, StageResult, StarThresholds, TrayStageRules } from './types';

export function starsForWin(thresholds: StarThresholds, score: number): number {
  return 1 + thresholds.filter((needed) => score >= needed).length;
}

function judge(thresholds: StarThresholds, progress: number, score: number): StageResult {
  return { stars: progress < 1 ? 0 : starsForWin(thresholds, score), progress, score };
}

export function judgeShift(stage: ShiftStageRules, state: ShiftState): StageResult {
  const { progress, target } = goalOf(stage.config, state);
  return judge(stage.stars, Math.min(1, progress / target), state.sales);
}

export function judgeTray(stage: TrayStageRules, state: TrayState): StageResult {
  return judge(stage.stars, trayProgress(state), state.movesLeft ?? 0);
}
