import type { MatchState } from '../puzzles/match/types';
import { trayProgress } from '../puzzles/tray/trayGame';
import type { TrayState } from '../puzzles/tray/types';
import { gradeFor } from './gradeFor';
import type { GameKind, GameResult } from './types';

const MARKS = { perfect: 100, good: 50 };

function resultOfProgress(kind: GameKind, progress: number): GameResult {
  const score = Math.round(100 * Math.min(1, progress));
  return { kind, score, grade: gradeFor(score, MARKS) };
}

export function trayResult(state: TrayState): GameResult {
  return resultOfProgress('tray', trayProgress(state));
}

export function matchResult({ collected, config }: MatchState): GameResult {
  return resultOfProgress('match', collected / config.goal);
}
