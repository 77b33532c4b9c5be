import type { TrayConfig } from '../puzzles/tray/types';
import type { ShiftConfig } from '../shift/types';

export const MAX_STARS = 3;

/** What two and three stars take: sales in a shift, moves to spare on a tray. Reaching the goal earns the first. */
export type StarThresholds = readonly [two: number, three: number];

export interface ShiftStageRules {
  readonly kind: 'shift';
  readonly config: ShiftConfig;
  readonly stars: StarThresholds;
}

export interface TrayStageRules {
  readonly kind: 'tray';
  readonly config: TrayConfig;
  readonly stars: StarThresholds;
}

export interface StageResult {
  /** 0 for a lost stage. */
  readonly stars: number;
  /** The share of the goal reached, from 0 to 1. */
  readonly progress: number;
  /** In the unit of the star thresholds. */
  readonly score: number;
}
