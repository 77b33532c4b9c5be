import { Star } from 'lucide';
import type { Grade } from '../../rules/brewing/types';
import { easeOut, easeOutBack } from '../kit/motions';
import { iconPainter } from '../kit/picture';
import type { Point } from '../kit/widget';
import {
  clamp01,
  type Context,
  fillBox,
  fillCircle,
  linear,
  placed,
  strokeBox,
  strokeCircle,
  strokePath,
} from '../puzzles/paints';
import type { TileLook } from '../puzzles/tileLook';
import { FONTS } from '../theme';

/** Timed games are painted on a stage of this size, which is then scaled to the panel. */
export const STAGE = { width: 350, height: 140 };
export const GRADE_COLORS: Readonly<Record<Grade, string>> = { perfect: '#FFD75E', good: '#8FE0A0', off: '#FF9C8C' };
export const BREWING_TILES: TileLook = {
  boardTint: '#1B4A3E',
  tilePalette: ['#FF6F9F', '#FFB52E', '#3FC4B4', '#6CCB52', '#A98BFF', '#FF8A48', '#6C8CFF', '#F2545B'],
};
const VERDICT_MS = 520;

/** What became of the last press. */
export interface Verdict {
  readonly grade: Grade;
  readonly words: string;
  readonly atMs: number;
}

/** Paints the backdrop, and then `paint` in the stage's own units, cut to its corners. */
export function onStage(context: Context, width: number, paint: () => void): void {
  placed(context, { scale: width / STAGE.width }, () => {
    const box = { x: 0, y: 0, ...STAGE };
    fillBox(context, box, 16, linear(context, [0, 0, 0, STAGE.height], ['#143A30', '#22604A']));
    context.clip();
    paint();
    strokeBox(context, box, 15, '#FFFFFF26', 1.5);
  });
}

export function steel(context: Context, left: number, right: number): CanvasGradient {
  return linear(context, [left, 0, right, 0], ['#8C9BA3', '#F7FBFC', '#C9D4D9', '#A3B1B8', '#75848C']);
}

export function paintStar(context: Context, at: Point, size: number, color: string): void {
  placed(context, { x: at.x - size / 2, y: at.y - size / 2 }, () =>
    iconPainter(Star, { color, fill: color })(context, size, size),
  );
}

/** One mark for each chance: a star, a dot or a cross once it is judged. */
export function paintTally(context: Context, hits: readonly (Grade | null)[], rightX: number, y: number): void {
  hits.forEach((hit, index) => {
    const x = rightX - (hits.length - 1 - index) * 19;
    if (hit === 'perfect') paintStar(context, { x, y }, 15, GRADE_COLORS.perfect);
    else if (hit === 'good') fillCircle(context, x, y, 5.5, GRADE_COLORS.good);
    else if (hit === 'off') strokePath(context, `M${x - 4} ${y - 4}l8 8m0-8l-8 8`, GRADE_COLORS.off, 2.5);
    else strokeCircle(context, x, y, 4.5, '#FFFFFF55', 1.5);
  });
}

export function paintVerdict(context: Context, verdict: Verdict | null, at: Point, nowMs: number): void {
  if (!verdict || nowMs < verdict.atMs) return;
  const progress = clamp01((nowMs - verdict.atMs) / VERDICT_MS);
  const scale = 0.7 + 0.3 * easeOutBack(clamp01(progress * 4));
  placed(context, { x: at.x, y: at.y - 5 * easeOut(progress), scale, alpha: (1 - progress) * 4 }, () => {
    Object.assign(context, {
      font: `20px ${FONTS.display}`,
      textAlign: 'center',
      textBaseline: 'middle',
      lineJoin: 'round',
    });
    Object.assign(context, { lineWidth: 5, strokeStyle: '#0D261F', fillStyle: GRADE_COLORS[verdict.grade] });
    context.strokeText(verdict.words, 0, 0);
    context.fillText(verdict.words, 0, 0);
  });
}

/** A small glass standing on the origin, filled to `level`. */
export function paintGlass(context: Context, level: number, color: string): void {
  const glass = new Path2D('M-19-34H19L15-5Q14.4 0 9 0H-9Q-14.4 0-15-5Z');
  context.save();
  context.fillStyle = '#FFFFFF38';
  context.fill(glass);
  context.clip(glass);
  const top = -29 * level;
  fillBox(context, { x: -20, y: top, width: 40, height: 34 }, 0, color);
  if (level > 0) fillBox(context, { x: -20, y: top, width: 40, height: 3 }, 0, '#FFE9C499');
  context.restore();
  Object.assign(context, { strokeStyle: '#EAF7F2', lineWidth: 2, lineJoin: 'round' });
  context.stroke(glass);
  strokePath(context, 'M-12.5-28-10.5-12', '#FFFFFF99', 2);
}
