import { Clamp } from '@babylonjs/core/Maths/math.scalar.functions';
import { easeOut, easeOutBack } from '../../common/easing';
import type { Grade } from '../../rules/brewing/types';
import { around } from '../kit/sprites';
import type { Point, Sprite, Stamper } from '../kit/widget';
import { fillBox, fillCircle, strokeCircle, strokePath } from '../puzzles/paints';
import { FONTS } from '../theme';
import { GRADE_COLORS, paintStar } from './playAreaPaints';

const VERDICT_MS = 520;

/** What became of the last press. */
export interface Verdict {
  readonly grade: Grade;
  readonly words: string;
  readonly atMs: number;
}

const TALLY_PAINTS: Readonly<Record<Grade | 'open', Sprite['paint']>> = {
  perfect: (context) => paintStar(context, { x: 0, y: 0 }, 15, GRADE_COLORS.perfect),
  good: (context) => fillCircle(context, 0, 0, 5.5, GRADE_COLORS.good),
  off: (context) => strokePath(context, 'M-4-4l8 8m0-8l-8 8', GRADE_COLORS.off, 2.5),
  open: (context) => strokeCircle(context, 0, 0, 4.5, '#FFFFFF55', 1.5),
};

/** White, to be stamped in any colour. */
export function disc(radius: number): Sprite {
  const paint: Sprite['paint'] = (context) => fillCircle(context, 0, 0, radius, '#FFFFFF');
  return { id: `disc ${radius}`, box: around(radius + 1), paint };
}

/** White, to be stamped in any colour. */
export function ring(radius: number, lineWidth: number): Sprite {
  const paint: Sprite['paint'] = (context) => strokeCircle(context, 0, 0, radius, '#FFFFFF', lineWidth);
  return { id: `ring ${radius} ${lineWidth}`, box: around(radius + lineWidth), paint };
}

/** A small glass standing on the origin, filled to `level`. */
export function glass(level: number, color: string): Sprite {
  return {
    id: 'glass',
    version: `${level} ${color}`,
    box: { x: -21, y: -36, width: 42, height: 38 },
    paint(context) {
      const outline = new Path2D('M-19-34H19L15-5Q14.4 0 9 0H-9Q-14.4 0-15-5Z');
      context.save();
      context.fillStyle = '#FFFFFF38';
      context.fill(outline);
      context.clip(outline);
      const top = -29 * level;
      fillBox(context, { x: -20, y: top, width: 40, height: 34 }, 0, color);
      if (level > 0) fillBox(context, { x: -20, y: top, width: 40, height: 3 }, 0, '#FFE9C499');
      context.restore();
      Object.assign(context, { strokeStyle: '#EAF7F2', lineWidth: 2, lineJoin: 'round' });
      context.stroke(outline);
      strokePath(context, 'M-12.5-28-10.5-12', '#FFFFFF99', 2);
    },
  };
}

/** One mark for each chance: a star, a dot or a cross once it is judged. */
export function stampTally({ stamp }: Stamper, hits: readonly (Grade | null)[], rightX: number, y: number): void {
  hits.forEach((hit, index) => {
    const mark = { id: `tally ${hit}`, box: around(9), paint: TALLY_PAINTS[hit ?? 'open'] };
    stamp(mark, { x: rightX - (hits.length - 1 - index) * 19, y });
  });
}

function verdictSprite({ grade, words }: Verdict): Sprite {
  return {
    id: 'verdict',
    version: `${grade} ${words}`,
    box: around(60, 15),
    paint(context) {
      Object.assign(context, { font: `20px ${FONTS.display}`, textAlign: 'center', textBaseline: 'middle' });
      Object.assign(context, { lineJoin: 'round', lineWidth: 5, strokeStyle: '#0D261F' });
      context.fillStyle = GRADE_COLORS[grade];
      context.strokeText(words, 0, 0, 112);
      context.fillText(words, 0, 0, 112);
    },
  };
}

export function stampVerdict({ stamp }: Stamper, verdict: Verdict | null, at: Point, nowMs: number): void {
  if (!verdict || nowMs < verdict.atMs) return;
  const progress = Clamp((nowMs - verdict.atMs) / VERDICT_MS);
  const scale = 0.7 + 0.3 * easeOutBack(Clamp(progress * 4));
  stamp(verdictSprite(verdict), { x: at.x, y: at.y - 5 * easeOut(progress), scale, alpha: (1 - progress) * 4 });
}
