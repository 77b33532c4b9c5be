import { Star } from 'lucide';
import type { Grade } from '../../rules/brewing/types';
import { iconPainter } from '../kit/picture';
import type { Point } from '../kit/widget';
import { type Context, linear, placed } from '../puzzles/paints';
import type { TileLook } from '../puzzles/tileLook';

/** Timed games are painted on a stage of this size, which is then scaled to the panel. */
export const STAGE = { width: 350, height: 140 };
export const GRADE_COLORS: Readonly<Record<Grade, string>> = { perfect: '#FFD75E', good: '#8FE0A0', off: '#FF9C8C' };
export const BREWING_TILES: TileLook = {
  boardTint: '#1B4A3E',
  tilePalette: ['#FF6F9F', '#FFB52E', '#3FC4B4', '#6CCB52', '#A98BFF', '#FF8A48', '#6C8CFF', '#F2545B'],
};

export function steel(context: Context, left: number, right: number): CanvasGradient {
  return linear(context, [left, 0, right, 0], ['#8C9BA3', '#F7FBFC', '#C9D4D9', '#A3B1B8', '#75848C']);
}

export function paintStar(context: Context, at: Point, size: number, color: string): void {
  placed(context, { x: at.x - size / 2, y: at.y - size / 2 }, () =>
    iconPainter(Star, { color, fill: color })(context, size, size),
  );
}
