import { type Cell, indexOfCell, linesOf, type Tile } from '../puzzles/board';
import { HAND_SIZE, pickDrawing } from '../puzzles/tray/dealHand';
import { drop, fullLines, legalMoves, spanOf } from '../puzzles/tray/placement';
import { cellsOfDrawing, PIECE_SETS } from '../puzzles/tray/shapes';
import { startTray } from '../puzzles/tray/trayGame';
import type { Piece, TrayCells, TrayConfig, TrayState } from '../puzzles/tray/types';
import { Random } from '../Random';
import type { BrewingAids } from './types';

const SIZE = 5;
const MOVES = 5;
const GEMS = 5;
const GEMS_WITH_PERK = 4;
const LOOSE_TILES = 2;
const EVERY_CELL = Array.from({ length: SIZE * SIZE }, (_, index) => index);
const TILE: Tile = { color: 0, gem: false };
const GEM: Tile = { color: 0, gem: true };

interface Socket {
  readonly drawing: string;
  readonly piece: Piece;
  readonly at: Cell;
  readonly indices: readonly number[];
}

/** Three pieces, each with a place of its own on the board. */
function pickSockets(random: Random): Socket[] {
  const sockets: Socket[] = [];
  while (sockets.length < HAND_SIZE) {
    const drawing = pickDrawing(PIECE_SETS.small, random);
    const piece = cellsOfDrawing(drawing).map(({ row, column }) => ({ row, column, ...TILE }));
    const { rows, columns } = spanOf(piece);
    const at = { row: random.int(0, SIZE - rows), column: random.int(0, SIZE - columns) };
    const indices = piece.map((cell) => indexOfCell(cell, SIZE) + indexOfCell(at, SIZE));
    const overlaps = sockets.some((other) => other.indices.some((index) => indices.includes(index)));
    if (!overlaps) sockets.push({ drawing, piece, at, indices });
  }
  return sockets;
}

/** Works backwards from a solution: a line through each piece, left open only where the pieces go. */
function buildAround(sockets: readonly Socket[], random: Random): TrayCells {
  const open = sockets.flatMap(({ indices }) => indices);
  const lines = sockets.flatMap(({ indices }) =>
    random.pick(linesOf(SIZE).filter((line) => line.some((index) => indices.includes(index)))),
  );
  const filled = random.shuffled([...new Set(lines)].filter((index) => !open.includes(index)));
  const cells: (Tile | null)[] = EVERY_CELL.map(() => null);
  for (let count = 0; count < LOOSE_TILES; count++) {
    cells[random.pick(EVERY_CELL.filter((index) => !open.includes(index)))] = TILE;
  }
  filled.forEach((index, place) => (cells[index] = place < GEMS ? GEM : TILE));
  return cells;
}

/** Clearing one line takes a tile out of any line that crosses it, so a draft has to be played to be sure. */
function isWonByLastPiece(start: TrayCells, sockets: readonly Socket[]): boolean {
  if (fullLines(start, SIZE).length > 0) return false;
  let cells = start;
  let gems = 0;
  for (const { piece, at } of sockets) {
    if (gems === GEMS) return false;
    const after = drop(cells, SIZE, piece, at);
    gems += after.removed.filter(({ gem }) => gem).length;
    cells = after.cells;
  }
  return gems === GEMS;
}

/** Whether two pieces of the hand can free every gem, which would be over before it was a puzzle. */
function hasShortCut(start: TrayState): boolean {
  const hasGems = (cells: TrayCells): boolean => cells.some((tile) => tile?.gem);
  const outcomes = (state: TrayState): TrayState[] =>
    legalMoves(state).map((move) => ({
      ...state,
      cells: drop(state.cells, SIZE, state.hand[move.slot] ?? [], move).cells,
      hand: state.hand.map((piece, slot) => (slot === move.slot ? null : piece)),
    }));
  return outcomes(start).some((first) => outcomes(first).some(({ cells }) => !hasGems(cells)));
}

/**
 * A 5×5 tray that its first three pieces can win, so nothing hidden is needed, and that no two of them can. Two more
 * moves forgive a mistake.
 */
export function dealBrewingTray(seed: string, { puzzlePerk }: BrewingAids): TrayState {
  const random = Random.seeded(seed, 'brewingTray');
  for (;;) {
    const sockets = pickSockets(random);
    const cells = buildAround(sockets, random);
    if (!isWonByLastPiece(cells, sockets)) continue;
    const marks = cells.map((tile) => (tile?.gem ? '*' : tile ? '#' : '.')).join('');
    const config: TrayConfig = {
      size: SIZE,
      goal: { kind: 'gems', target: puzzlePerk ? GEMS_WITH_PERK : GEMS },
      moveLimit: MOVES,
      pieces: PIECE_SETS.small,
      layout: Array.from({ length: SIZE }, (_, row) => marks.slice(row * SIZE, (row + 1) * SIZE)),
      firstHand: random.shuffled(sockets).map(({ drawing }) => drawing),
    };
    const tray = startTray(config, seed);
    if (!hasShortCut(tray)) return tray;
  }
}
