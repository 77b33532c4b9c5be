import { Star } from 'lucide';
import type { Grade } from '../../rules/brewing/types';
import { iconPainter } from '../kit/picture';
import type { Point } from '../kit/widget';
import { type Context, fillBox, linear, placed, strokeBox } from '../puzzles/paints';
import type { TileLook } from '../puzzles/tileLook';

/** Timed games are played on a play area of this size, which is then scaled to the panel. */
export const PLAY_AREA = { width: 350, height: 140 };
const PLAY_AREA_BOX = { x: 0, y: 0, ...PLAY_AREA };
const PLAY_AREA_CORNER = 16;
/** The strip along the bottom of the play area, on which things stand. */
export const COUNTER = { x: 0, y: 131, width: PLAY_AREA.width, height: 9 };
export const GRADE_COLORS: Readonly<Record<Grade, string>> = { perfect: '#FFD75E', good: '#8FE0A0', off: '#FF9C8C' };
export const BREWING_TILES: TileLook = {
  boardTint: '#1B4A3E',
  tilePalette: ['#FF6F9F', '#FFB52E', '#3FC4B4', '#6CCB52', '#A98BFF', '#FF8A48', '#6C8CFF', '#F2545B'],
};

/** Cuts what is painted next to the play area's corners. */
export function cutToPlayArea(context: Context): void {
  context.beginPath();
  context.roundRect(0, 0, PLAY_AREA.width, PLAY_AREA.height, PLAY_AREA_CORNER);
  context.clip();
}

export function paintCounter(context: Context): void {
  fillBox(context, COUNTER, 0, linear(context, [0, COUNTER.y, 0, PLAY_AREA.height], ['#C99A66', '#8A6240']));
}

/** The play area with whatever stands still on it. */
export function paintPlayArea(context: Context, paintScenery: (context: Context) => void): void {
  fillBox(
    context,
    PLAY_AREA_BOX,
    PLAY_AREA_CORNER,
    linear(context, [0, 0, 0, PLAY_AREA.height], ['#143A30', '#22604A']),
  );
  cutToPlayArea(context);
  paintScenery(context);
  strokeBox(context, PLAY_AREA_BOX, PLAY_AREA_CORNER - 1, '#FFFFFF26', 1.5);
}

export function steel(context: Context, left: number, right: number): CanvasGradient {
  return linear(context, [left, 0, right, 0], ['#8C9BA3', '#F7FBFC', '#C9D4D9', '#A3B1B8', '#75848C']);
}

export function paintStar(context: Context, at: Point, size: number, color: string): void {
  placed(context, { x: at.x - size / 2, y: at.y - size / 2 }, () =>
    iconPainter(Star, { color, fill: color })(context, size, size),
  );
}
