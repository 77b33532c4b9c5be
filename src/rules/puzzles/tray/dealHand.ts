import type { Random } from '../../Random';
import { TILE_COLORS } from '../board';
import { cellsOfDrawing, drawingsOf, type PieceWeights, SHAPE_FAMILIES } from './shapes';
import type { Piece, TrayConfig } from './types';

export const HAND_SIZE = 3;

export function pickDrawing(weights: PieceWeights, random: Random): string {
  return random.pick(drawingsOf(random.weighted(SHAPE_FAMILIES, (family) => weights[family] ?? 0)));
}

/** Never looks at the board, so that a seed gives the same pieces however they are played. */
export function dealHand(config: TrayConfig, random: Random, drawings?: readonly string[]): Piece[] {
  const colors = random.shuffled(Array.from({ length: TILE_COLORS }, (_, color) => color));
  return colors.slice(0, HAND_SIZE).map((color, slot) => {
    const cells = cellsOfDrawing(drawings?.[slot] ?? pickDrawing(config.pieces, random));
    const gem = !drawings && random.chance(config.gemChance ?? 0) ? random.pick(cells) : null;
    return cells.map((cell) => ({ ...cell, color, gem: cell.gem || cell === gem }));
  });
}
