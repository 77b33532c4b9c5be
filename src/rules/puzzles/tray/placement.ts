import { type Cell, cellAt, indexOfCell, linesOf, type PlacedTile } from '../board';
import type { Piece, TrayCells, TrayMove, TrayState } from './types';

export function tilesAt(piece: Piece, at: Cell): PlacedTile[] {
  return piece.map((tile) => ({ ...tile, row: tile.row + at.row, column: tile.column + at.column }));
}

/** The rows and columns that a piece spans. */
export function spanOf(piece: readonly Cell[]): { rows: number; columns: number } {
  return {
    rows: Math.max(...piece.map(({ row }) => row)) + 1,
    columns: Math.max(...piece.map(({ column }) => column)) + 1,
  };
}

export function fits(cells: TrayCells, size: number, piece: Piece, at: Cell): boolean {
  return (
    at.row >= 0 &&
    at.column >= 0 &&
    piece.every(
      ({ row, column }) => column + at.column < size && cells[(row + at.row) * size + column + at.column] === null,
    )
  );
}

export function legalMoves({ cells, hand, config: { size } }: TrayState): TrayMove[] {
  const moves: TrayMove[] = [];
  hand.forEach((piece, slot) => {
    for (let index = 0; piece && index < cells.length; index++) {
      const at = cellAt(index, size);
      if (fits(cells, size, piece, at)) moves.push({ slot, row: at.row, column: at.column });
    }
  });
  return moves;
}

export function fullLines(cells: TrayCells, size: number): (readonly number[])[] {
  return linesOf(size).filter((line) => line.every((index) => cells[index]));
}

export interface Removal {
  readonly cells: TrayCells;
  readonly removed: readonly PlacedTile[];
}

export function removeLines(cells: TrayCells, size: number, lines: readonly (readonly number[])[]): Removal {
  const rest = [...cells];
  const removed: PlacedTile[] = [];
  for (const line of lines) {
    for (const index of line) {
      const tile = rest[index];
      if (tile) removed.push({ ...tile, ...cellAt(index, size) });
      rest[index] = null;
    }
  }
  return { cells: rest, removed };
}

/** The board after a piece that fits is put down and the full lines are gone. */
export function drop(cells: TrayCells, size: number, piece: Piece, at: Cell): Removal & { readonly lines: number } {
  const filled = [...cells];
  const origin = indexOfCell(at, size);
  for (const tile of piece) filled[origin + indexOfCell(tile, size)] = { color: tile.color, gem: tile.gem };
  const lines = fullLines(filled, size);
  return { ...removeLines(filled, size, lines), lines: lines.length };
}
