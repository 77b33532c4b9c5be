import { placePiece, rescueTray } from './trayGame';
import type { TrayLog, TrayState } from './types';

/** Null if the moves do not fit the deal, as after a pack's stage has been changed. */
export function replayTray(start: TrayState, moves: TrayLog): TrayState | null {
  let state = start;
  for (const move of moves) {
    const step =
      move === 'rescue' ? rescueTray(state) : placePiece(state, { slot: move[0], row: move[1], column: move[2] });
    if (step.state === state) return null;
    state = step.state;
  }
  return state;
}
