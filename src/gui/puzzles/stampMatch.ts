import { Clamp } from '@babylonjs/core/Maths/math.scalar.functions';
import { easeOut, easeOutBack } from '../../common/easing';
import { type Cell, cellAt, isSameCell } from '../../rules/puzzles/board';
import type { MatchCells, MatchEvent, Swap } from '../../rules/puzzles/match/types';
import { around } from '../kit/sprites';
import type { Sprite, Stamper } from '../kit/widget';
import { COLORS } from '../theme';
import { fillCircle, strokePath } from './paints';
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

const HINT: Sprite = {
  id: 'hint',
  box: around(15),
  paint(context) {
    fillCircle(context, 0, 0, 14, '#00000055');
    fillCircle(context, 0, 0, 12, COLORS.white);
    strokePath(context, 'M-7 0H7M-3.5-4-7.5 0-3.5 4M3.5-4 7.5 0 3.5 4', COLORS.green, 2.2);
  },
};

function stampHint({ stamp }: Stamper, board: TileBoard, { from, to }: Swap): void {
  stamp(HINT, { ...board.centreOf(between(from, to, 0.5)), rotation: from.row === to.row ? 0 : Math.PI / 2 });
}

export function stampMatch(stamper: Stamper, board: TileBoard, scene: MatchScene): void {
  const { phase, picked, cursor, hint } = scene;
  const event = phase?.event;
  const progress = event ? Clamp(scene.ageMs / PHASE_MS[event.type]) : 1;
  const cells = event?.type === 'fell' || event?.type === 'shuffled' ? event.cells : (phase?.before ?? scene.cells);

  cells.forEach((kind, index) => {
    const cell = cellAt(index, board.size);
    const face = scene.faces[kind] ?? kind;
    const at = board.centreOf(phase ? placeOf(phase, index, cell, progress) : cell);
    const isPicked = picked !== null && isSameCell(picked, cell);
    if (event?.type === 'cleared' && event.indices.includes(index))
      board.stampVanishing(stamper, face, at, progress, scene.isCalm);
    else if (event?.type === 'shuffled') board.stampTile(stamper, face, at, { scale: easeOutBack(progress) });
    else board.stampTile(stamper, face, at, isPicked ? { scale: 0.8, flash: 0.2 } : {});
  });

  if (cursor) board.stampFrame(stamper, board.rectOf(cursor), COLORS.white);
  if (picked) board.stampFrame(stamper, board.rectOf(picked), '#FFD75E');
  if (hint) stampHint(stamper, board, hint);
}
