import type { RandomState } from '../../Random';
import type { Cell, PlacedTile, Tile } from '../board';
import type { PieceWeights } from './shapes';

export interface TrayGoal {
  readonly kind: 'gems' | 'lines' | 'score';
  readonly target: number;
}

export interface TrayConfig {
  /** Cells along one side. */
  readonly size: number;
  /** `null` plays until no piece fits. */
  readonly goal: TrayGoal | null;
  readonly moveLimit: number | null;
  readonly pieces: PieceWeights;
  /** The opening board, a string a row: `.` is empty, `*` a gem, `#` a tile of any colour, `0` to `7` of that colour. */
  readonly layout?: readonly string[];
  /** The first three pieces, drawn like `'##/#.'`: `/` starts a row, and `*` is a gem. */
  readonly firstHand?: readonly string[];
  /** The chance that a dealt piece carries a gem. */
  readonly gemChance?: number;
  readonly rescues?: number;
}

/** A piece's tiles, counted from the top left of the box around it. */
export type Piece = readonly PlacedTile[];
export type TrayCells = readonly (Tile | null)[];
export type TrayStatus = 'playing' | 'won' | 'outOfMoves' | 'stuck';

export interface TrayState {
  readonly config: TrayConfig;
  readonly cells: TrayCells;
  /** Three slots. A new hand comes when all three are used. */
  readonly hand: readonly (Piece | null)[];
  readonly status: TrayStatus;
  readonly movesMade: number;
  readonly movesLeft: number | null;
  readonly rescuesLeft: number;
  readonly score: number;
  readonly lines: number;
  readonly gems: number;
  /** Moves in a row that each cleared a line. */
  readonly combo: number;
  readonly bestCombo: number;
  readonly random: RandomState;
}

/** Puts the top left of the piece's box on this cell. */
export interface TrayMove extends Cell {
  readonly slot: number;
}

/** A game's moves, each as its slot, row and column. */
export type TrayLog = readonly (readonly [number, number, number] | 'rescue')[];

export type TrayRefusal = 'gameOver' | 'emptySlot' | 'doesNotFit' | 'nothingToRescue' | 'noRescueLeft';

export type TrayEvent =
  | { readonly type: 'placed'; readonly slot: number; readonly tiles: readonly PlacedTile[]; readonly points: number }
  | {
      readonly type: 'cleared';
      readonly tiles: readonly PlacedTile[];
      readonly lines: number;
      readonly gems: number;
      readonly combo: number;
      readonly points: number;
    }
  | { readonly type: 'dealt' }
  | { readonly type: 'rescued'; readonly tiles: readonly PlacedTile[]; readonly extraMoves: number }
  | { readonly type: 'ended'; readonly status: Exclude<TrayStatus, 'playing'> }
  | { readonly type: 'refused'; readonly reason: TrayRefusal };

export interface TrayStep {
  readonly state: TrayState;
  readonly events: readonly TrayEvent[];
}
