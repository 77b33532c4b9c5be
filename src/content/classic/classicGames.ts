import { PIECE_SETS } from '../../rules/puzzles/tray/shapes';
import type { TrayConfig } from '../../rules/puzzles/tray/types';
import type { ShiftConfig } from '../../rules/shift/types';
import { RUSH } from '../rush';

/** Five setbacks end it. Patience falls from 12 s to 5 s by the 30th guest and to 2 s by the 60th. */
export const CLASSIC_SHIFT: ShiftConfig = {
  ...RUSH,
  durationMs: Infinity,
  // The daily mission belongs to Rush: no serve is the 0th.
  mission: { serves: 0, bonus: 0 },
  startingReputation: 100,
  missPenalty: 20,
  patience: { ms: 12_000, shrink: 0.97, floorMs: 500 },
  endless: { rescueReputation: 60 },
};

export const CLASSIC_TRAY: TrayConfig = {
  size: 8,
  goal: null,
  moveLimit: null,
  pieces: { ...PIECE_SETS.standard, bigCorner: 1, bigSquare: 1 },
  gemChance: 0.15,
  rescues: 1,
};
