import { linesOf } from '../board';
import { HAND_SIZE } from './dealHand';
import { spanOf } from './placement';
import { cellsOfDrawing, drawingsOf, SHAPE_FAMILIES } from './shapes';
import type { TrayConfig } from './types';

const MIN_SIZE = 4;
const MAX_SIZE = 10;

const isCount = (value: number, min = 1): boolean => Number.isInteger(value) && value >= min;

function isPiece(drawing: string, size: number): boolean {
  const cells = cellsOfDrawing(drawing);
  const { rows, columns } = spanOf(cells);
  const touchesTopAndLeft = cells.some(({ row }) => row === 0) && cells.some(({ column }) => column === 0);
  return /^[#*./]+$/.test(drawing) && touchesTopAndLeft && rows <= size && columns <= size;
}

function layoutFault({ layout, size }: TrayConfig): string | null {
  if (!layout) return null;
  if (layout.length !== size || layout.some((row) => row.length !== size)) {
    return `layout must be ${size} rows of ${size} marks`;
  }
  const marks = layout.join('');
  if (!/^[.*#0-7]+$/.test(marks)) return 'layout may hold only . * # and 0 to 7';
  if (linesOf(size).some((line) => line.every((index) => marks[index] !== '.'))) return 'layout has a full line';
  return null;
}

/** What is wrong with a config, beginning with the field's name, or `null` if it can be played. */
export function checkTrayConfig(config: TrayConfig): string | null {
  const { size, goal, moveLimit, pieces, layout, firstHand, gemChance = 0, rescues = 0 } = config;
  if (!isCount(size, MIN_SIZE) || size > MAX_SIZE) return `size must be a whole number from ${MIN_SIZE} to ${MAX_SIZE}`;
  if (goal && !isCount(goal.target)) return 'goal.target must be a whole number above 0';
  if (moveLimit !== null && !isCount(moveLimit)) return 'moveLimit must be a whole number above 0';
  if (!(gemChance >= 0 && gemChance <= 1)) return 'gemChance must be from 0 to 1';
  if (!isCount(rescues, 0)) return 'rescues must be a whole number';

  const families = SHAPE_FAMILIES.filter((family) => (pieces[family] ?? 0) > 0);
  if (families.length === 0) return 'pieces must give some shape a weight';
  const tooBig = families.find((family) => !drawingsOf(family).every((drawing) => isPiece(drawing, size)));
  if (tooBig) return `pieces.${tooBig} is larger than the board`;
  if (firstHand && (firstHand.length !== HAND_SIZE || !firstHand.every((drawing) => isPiece(drawing, size)))) {
    return `firstHand must be ${HAND_SIZE} drawings such as "##/#." that fit the board`;
  }

  const gemsDealt = [...(layout ?? []), ...(firstHand ?? [])].join('').split('*').length - 1;
  if (goal?.kind === 'gems' && gemChance === 0 && gemsDealt < goal.target) {
    return `goal.target asks for ${goal.target} gems, but only ${gemsDealt} are ever dealt`;
  }
  return layoutFault(config);
}
