/** Row 0 is the top of a board. A board's cells are stored row by row. */
export interface Cell {
  readonly row: number;
  readonly column: number;
}

export interface Tile {
  /** An index into the tile palette. It also picks the tile's symbol. */
  readonly color: number;
  readonly gem: boolean;
}

export interface PlacedTile extends Cell, Tile {}

export const TILE_COLORS = 8;

export function cellAt(index: number, size: number): Cell {
  return { row: Math.floor(index / size), column: index % size };
}

export function indexOfCell({ row, column }: Cell, size: number): number {
  return row * size + column;
}

export function isOnBoard({ row, column }: Cell, size: number): boolean {
  return [row, column].every((value) => Number.isInteger(value) && value >= 0 && value < size);
}

export function isSameCell(a: Cell, b: Cell): boolean {
  return a.row === b.row && a.column === b.column;
}

const linesBySize = new Map<number, readonly (readonly number[])[]>();

/** The cell indices of every row, then of every column. */
export function linesOf(size: number): readonly (readonly number[])[] {
  const known = linesBySize.get(size);
  if (known) return known;
  const range = Array.from({ length: size }, (_, index) => index);
  const lines = [
    ...range.map((row) => range.map((column) => row * size + column)),
    ...range.map((column) => range.map((row) => row * size + column)),
  ];
  linesBySize.set(size, lines);
  return lines;
}
