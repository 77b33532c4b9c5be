import { Clamp } from '@babylonjs/core/Maths/math.scalar.functions';
import { easeOutBack } from '../../common/easing';
import { type Cell, cellAt, isSameCell, type PlacedTile, type Tile } from '../../rules/puzzles/board';
import { drop, spanOf, tilesAt } from '../../rules/puzzles/tray/placement';
import type { Piece, TrayMove, TrayState } from '../../rules/puzzles/tray/types';
import { centreOf, inflated } from '../engine/rects';
import { around } from '../kit/sprites';
import type { Point, Sprite, Stamper } from '../kit/widget';
import { COLORS } from '../theme';
import type { TrayLayout } from './layOutTray';
import { fillBox, strokePath } from './paints';
import type { TileBoard, TileStyle } from './TileBoard';
import type { TileFace } from './tileLook';
import type { Grip } from './TrayGrip';

const BOUNCE_MS = 90;
const VANISH_MS = 260;
/** A clear spreads outwards from the piece that made it, by this many ms a cell. */
const RIPPLE_MS = 22;
const DEAL = { ms: 220, staggerMs: 50 };
export const TRAY_ANIMATION_MS = BOUNCE_MS + VANISH_MS + 8 * RIPPLE_MS;

/** What the last move did, for as long as it takes to show. */
export interface TrayAnimation {
  readonly ageMs: number;
  readonly placed: readonly PlacedTile[];
  readonly cleared: readonly PlacedTile[];
  readonly dealt: boolean;
  readonly isCalm: boolean;
}

export interface TrayScene {
  readonly state: TrayState;
  /** The slots whose piece fits somewhere. */
  readonly playable: ReadonlySet<number>;
  readonly grip: Grip | null;
  readonly target: TrayMove | null;
  /** The slot to ring for a player on keys. */
  readonly focus: number | null;
  readonly animation: TrayAnimation | null;
}

const CROSS: Sprite = {
  id: 'cross',
  box: around(12),
  paint: (context) => strokePath(context, 'M-8-8l16 16m0-16l-16 16', '#5A0F08', 5),
};

/** Lights a cell that the held piece would clear. */
function glowOf({ cellSide }: TileBoard): Sprite {
  const box = around(cellSide / 2 + 1);
  return { id: `glow ${cellSide}`, box, paint: (context) => fillBox(context, box, 6, '#FFF3B8') };
}

export const faceOf = ({ color, gem }: Tile): TileFace => (gem ? 'ice' : color);

function stampPiece(stamper: Stamper, board: TileBoard, piece: Piece, middle: Point, style: TileStyle = {}): void {
  const { rows, columns } = spanOf(piece);
  const pitch = board.cellSide * (style.scale ?? 1);
  for (const tile of piece) {
    const at = {
      x: middle.x + (tile.column - (columns - 1) / 2) * pitch,
      y: middle.y + (tile.row - (rows - 1) / 2) * pitch,
    };
    board.stampTile(stamper, faceOf(tile), at, style);
  }
}

function stampAim(stamper: Stamper, board: TileBoard, { state, grip, target }: TrayScene): void {
  const piece = grip && state.hand[grip.slot];
  const at = target ?? grip?.cursor;
  if (!piece || !at) return;
  for (const tile of tilesAt(piece, at)) {
    const { x, y } = board.centreOf(tile);
    board.stampTile(stamper, faceOf(tile), { x, y }, grip.cursor ? { scale: 0.82 } : { alpha: 0.5 });
    if (grip.cursor) board.stampFrame(stamper, board.rectOf(tile), target ? COLORS.white : '#FF6B5E');
    if (!target) stamper.stamp(CROSS, { x, y });
  }
}

function stampBoard(stamper: Stamper, board: TileBoard, scene: TrayScene): void {
  const { state, target, animation } = scene;
  const doomed = target ? drop(state.cells, board.size, state.hand[target.slot] ?? [], target).removed : [];
  for (const cell of doomed) stamper.stamp(glowOf(board), board.centreOf(cell));

  const isAmong = (cells: readonly Cell[], cell: Cell): boolean => cells.some((other) => isSameCell(other, cell));
  const bounce = animation && !animation.isCalm ? 1.06 - 0.06 * Clamp(animation.ageMs / BOUNCE_MS) : 1;
  state.cells.forEach((tile, index) => {
    const cell = cellAt(index, board.size);
    const style = {
      scale: isAmong(animation?.placed ?? [], cell) ? bounce : 1,
      flash: isAmong(doomed, cell) ? 0.25 : 0,
    };
    if (tile) board.stampTile(stamper, faceOf(tile), board.centreOf(cell), style);
  });
  for (const tile of animation?.cleared ?? []) {
    const origin = animation?.placed[0] ?? tile;
    const delayMs = RIPPLE_MS * Math.hypot(tile.row - origin.row, tile.column - origin.column);
    const progress = ((animation?.ageMs ?? 0) - delayMs) / VANISH_MS;
    board.stampVanishing(stamper, faceOf(tile), board.centreOf(tile), progress, animation?.isCalm ?? false);
  }
  stampAim(stamper, board, scene);
}

function stampHand(stamper: Stamper, board: TileBoard, layout: TrayLayout, scene: TrayScene): void {
  const { state, playable, grip, focus, animation } = scene;
  layout.slots.forEach((rect, slot) => {
    const piece = state.hand[slot];
    if (!piece) return;
    const { rows, columns } = spanOf(piece);
    const pitch = Math.min((rect.width - 14) / columns, (rect.height - 14) / rows, board.cellSide * 0.62);
    const entry =
      animation?.dealt && !animation.isCalm ? Clamp((animation.ageMs - slot * DEAL.staggerMs) / DEAL.ms) : 1;
    const isAway = grip?.slot === slot && (grip.carriedAt ?? grip.cursor) !== undefined;
    if ((grip?.slot ?? focus) === slot && !grip?.carriedAt) board.stampFrame(stamper, inflated(rect, -3), COLORS.white);
    stampPiece(stamper, board, piece, centreOf(rect), {
      scale: (pitch / board.cellSide) * easeOutBack(entry),
      alpha: isAway ? 0.15 : playable.has(slot) ? 1 : 0.35,
    });
  });
}

export function stampTray(stamper: Stamper, board: TileBoard, layout: TrayLayout, scene: TrayScene): void {
  const { state, grip } = scene;
  stampBoard(stamper, board, scene);
  stampHand(stamper, board, layout, scene);
  const carried = grip && state.hand[grip.slot];
  if (carried && grip.carriedAt) stampPiece(stamper, board, carried, grip.carriedAt, { scale: 0.96 });
}
