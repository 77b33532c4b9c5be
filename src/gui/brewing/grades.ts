import { type ArtRank, type Grade, GRADES } from '../../rules/brewing/types';
import type { GamesText } from '../../text/brewing/games';
import { column } from '../kit/boxes';
import { picture } from '../kit/picture';
import { text } from '../kit/text';
import type { Widget } from '../kit/widget';
import { COLORS } from '../theme';
import { paintStar } from './playAreaPaints';

export const GRADE_INKS: Readonly<Record<Grade, string>> = {
  perfect: COLORS.goldText,
  good: COLORS.green,
  off: COLORS.red,
};

const RANK_FILLS: Readonly<Record<ArtRank, readonly string[]>> = {
  A: ['#FFE58F', '#E5AC3C'],
  B: ['#C6EBC9', '#7CC68C'],
  C: ['#F3E9D2', '#DCC99E'],
  D: ['#ECE7D9', '#CFC9B8'],
};

/** One star for off, and three for perfect. */
export function gradeStars(grade: Grade, size: number): Widget {
  return picture(grade, { width: size * 3.3, height: size * 1.2, alignSelf: 'center' }, (context, width, height) => {
    GRADES.forEach((_, star) => {
      const at = { x: width / 2 + (star - 1) * size * 1.1, y: height / 2 + (star === 1 ? -0.08 : 0.08) * size };
      const isLit = star <= GRADES.indexOf(grade);
      paintStar(context, at, size, isLit ? '#C8901A' : COLORS.line);
      if (isLit) paintStar(context, at, size * 0.78, '#FFD24A');
    });
  });
}

export function rankBadge(rank: ArtRank, size: number, words: GamesText): Widget {
  const skin = { fill: RANK_FILLS[rank], radius: size / 2, border: COLORS.white, borderWidth: 3 };
  return column(
    { width: size, height: size, justify: 'center', skin, twin: { role: 'img', label: words.rank(rank) } },
    [text(rank, { size: size * 0.58, display: true, textAlign: 'center' })],
  );
}
