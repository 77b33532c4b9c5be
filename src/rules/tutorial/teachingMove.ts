import { rankTrayMoves } from '../puzzles/tray/rankTrayMoves';
import { placePiece } from '../puzzles/tray/trayGame';
import type { TrayMove, TrayState } from '../puzzles/tray/types';

/** The best move that clears a line and leaves the game going, or null if the tray opens without one. */
export function teachingMove(tray: TrayState): TrayMove | null {
  const teaches = (move: TrayMove): boolean => {
    const { state } = placePiece(tray, move);
    return state.lines > tray.lines && state.status === 'playing';
  };
  return rankTrayMoves(tray).find(teaches) ?? null;
}
