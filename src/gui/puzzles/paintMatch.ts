import { type Cell, cellAt, isSameCell } from '../../rules/puzzles/board';
import type { MatchCells, MatchEvent, Swap } from '../../rules/puzzles/match/types';
import { easeOut, easeOutBack } from '../kit/motions';
import { COLORS } from '../theme';
import { clamp01, type Context, fillCircle, placed, strokePath } from './paints';
import type { TileBoard } from './TileBoard';
import type { TileFace } from './tileLook';

export const PHASE_MS: Readonly<Record<MatchEvent['type'], number>> = {
  swapped: 110,
  refused: 220,
  cleared: 180,
  fell: 170,
  shuffled: 350,
};

export interface MatchPhase {
  readonly event: MatchEvent;
  readonly before: MatchCells;
  readonly swap: Swap;
}

export interface MatchScene {
  readonly cells: MatchCells;
  readonly faces: readonly TileFace[];
  readonly picked: Cell | null;
  readonly cursor: Cell | null;
  readonly hint: Swap | null;
  readonly phase: MatchPhase | undefined;
  readonly ageMs: number;
  readonly isCalm: boolean;
}

function between(from: Cell, to: Cell, share: number): Cell {
  return { row: from.row + (to.row - from.row) * share, column: from.column + (to.column - from.column) * share };
}

/** Where the tile of a cell is during a phase. */
function placeOf({ event, swap }: MatchPhase, index: number, cell: Cell, progress: number): Cell {
  if (event.type === 'fell') return { ...cell, row: cell.row - (event.rowsFallen[index] ?? 0) * (1 - progress ** 2) };
  if (event.type !== 'swapped' && event.type !== 'refused') return cell;
  const share = event.type === 'swapped' ? easeOut(progress) : 0.45 * Math.sin(progress * Math.PI);
  if (isSameCell(cell, swap.from)) return between(cell, swap.to, share);
  return isSameCell(cell, swap.to) ? between(cell, swap.from, share) : cell;
}

function paintHint(context: Context, board: TileBoard, { from, to }: Swap): void {
  placed(
    context,
    { ...board.centreOf(between(from, to, 0.5)), rotation: from.row === to.row ? 0 : Math.PI / 2 },
    () => {
      fillCircle(context, 0, 0, 14, '#00000055');
      fillCircle(context, 0, 0, 12, COLORS.white);
      strokePath(context, 'M-7 0H7M-3.5-4-7.5 0-3.5 4M3.5-4 7.5 0 3.5 4', COLORS.green, 2.2);
    },
  );
}

export function paintMatch(context: Context, board: TileBoard, scene: MatchScene): void {
  const { phase, picked, cursor, hint } = scene;
  const event = phase?.event;
  const progress = event ? clamp01(scene.ageMs / PHASE_MS[event.type]) : 1;
  const cells = event?.type === 'fell' || event?.type === 'shuffled' ? event.cells : (phase?.before ?? scene.cells);
  board.paintEmpty(context);

  context.save();
  context.beginPath();
  context.roundRect(2, 2, board.side - 4, board.side - 4, 14);
  context.clip();
  cells.forEach((kind, index) => {
    const cell = cellAt(index, board.size);
    const face = scene.faces[kind] ?? kind;
    const at = board.centreOf(phase ? placeOf(phase, index, cell, progress) : cell);
    const isPicked = picked !== null && isSameCell(picked, cell);
    if (event?.type === 'cleared' && event.indices.includes(index))
      board.paintVanishing(context, face, at, progress, scene.isCalm);
    else if (event?.type === 'shuffled') board.paintTile(context, face, at, { scale: easeOutBack(progress) });
    else board.paintTile(context, face, at, isPicked ? { scale: 0.8, flash: 0.2 } : {});
  });
  context.restore();

  if (cursor) board.paintFrame(context, board.rectOf(cursor), COLORS.white);
  if (picked) board.paintFrame(context, board.rectOf(picked), '#FFD75E');
  if (hint) paintHint(context, board, hint);
}
