import type { RandomState } from '../../Random';
import type { Cell } from '../board';

/** The kind of tile that the player collects. */
export const PRIZE = 0;

export interface MatchConfig {
  readonly size: number;
  /** Kinds of tile, the prize among them. */
  readonly kinds: number;
  readonly goal: number;
  readonly moveLimit: number;
}

/** A kind for each cell. */
export type MatchCells = readonly number[];

export interface MatchState {
  readonly config: MatchConfig;
  readonly cells: MatchCells;
  readonly collected: number;
  readonly movesLeft: number;
  readonly status: 'playing' | 'won' | 'outOfMoves';
  readonly random: RandomState;
}

export interface Swap {
  readonly from: Cell;
  readonly to: Cell;
}

export type MatchRefusal = 'gameOver' | 'notNeighbours' | 'noMatch';

/** Each event carries the board as it leaves it, so that a view can play a cascade back step by step. */
export type MatchEvent =
  | { readonly type: 'swapped'; readonly swap: Swap; readonly cells: MatchCells }
  | {
      readonly type: 'cleared';
      readonly indices: readonly number[];
      readonly prizes: number;
      /** 1 for the swap's own match, and one more for each match that falls into place after it. */
      readonly cascade: number;
    }
  | { readonly type: 'fell'; readonly cells: MatchCells; readonly rowsFallen: readonly number[] }
  | { readonly type: 'shuffled'; readonly cells: MatchCells }
  | { readonly type: 'refused'; readonly reason: MatchRefusal };

export interface MatchStep {
  readonly state: MatchState;
  readonly events: readonly MatchEvent[];
}
