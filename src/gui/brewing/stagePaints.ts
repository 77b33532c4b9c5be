import { Star } from 'lucide';
import type { Grade } from '../../rules/brewing/types';
import { iconPainter } from '../kit/picture';
import type { Point } from '../kit/widget';
import { type Context, fillBox, linear, placed, strokeBox } from '../puzzles/paints';
import type { TileLook } from '../puzzles/tileLook';

/** Timed games are played on a stage of this size, which is then scaled to the panel. */
export const STAGE = { width: 350, height: 140 };
const STAGE_BOX = { x: 0, y: 0, ...STAGE };
const STAGE_CORNER = 16;
/** The strip along the bottom of the stage, on which things stand. */
export const COUNTER = { x: 0, y: 131, width: STAGE.width, height: 9 };
export const GRADE_COLORS: Readonly<Record<Grade, string>> = { perfect: '#FFD75E', good: '#8FE0A0', off: '#FF9C8C' };
export const BREWING_TILES: TileLook = {
  boardTint: '#1B4A3E',
  tilePalette: ['#FF6F9F', '#FFB52E', '#3FC4B4', '#6CCB52', '#A98BFF', '#FF8A48', '#6C8CFF', '#F2545B'],
};

/** Cuts what is painted next to the stage's corners. */
export function cutToStage(context: Context): void {
  context.beginPath();
  context.roundRect(0, 0, STAGE.width, STAGE.height, STAGE_CORNER);
  context.clip();
}

export function paintCounter(context: Context): void {
  fillBox(context, COUNTER, 0, linear(context, [0, COUNTER.y, 0, STAGE.height], ['#C99A66', '#8A6240']));
}

/** The stage with whatever stands still on it. */
export function paintStage(context: Context, paintScenery: (context: Context) => void): void {
  fillBox(context, STAGE_BOX, STAGE_CORNER, linear(context, [0, 0, 0, STAGE.height], ['#143A30', '#22604A']));
  cutToStage(context);
  paintScenery(context);
  strokeBox(context, STAGE_BOX, STAGE_CORNER - 1, '#FFFFFF26', 1.5);
}

export function steel(context: Context, left: number, right: number): CanvasGradient {
  return linear(context, [left, 0, right, 0], ['#8C9BA3', '#F7FBFC', '#C9D4D9', '#A3B1B8', '#75848C']);
}

export function paintStar(context: Context, at: Point, size: number, color: string): void {
  placed(context, { x: at.x - size / 2, y: at.y - size / 2 }, () =>
    iconPainter(Star, { color, fill: color })(context, size, size),
  );
}
