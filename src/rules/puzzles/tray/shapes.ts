import type { Cell } from '../board';

/** A family's pieces are its drawing in every quarter turn. `/` starts a new row. */
const DRAWINGS = {
  dot: ['#'],
  pair: ['##'],
  bar3: ['###'],
  bar4: ['####'],
  bar5: ['#####'],
  corner: ['##/#.'],
  square: ['##/##'],
  tee: ['###/.#.'],
  ell: ['###/#..', '###/..#'],
  zigzag: ['##./.##', '.##/##.'],
  bigCorner: ['###/#../#..'],
  slab: ['###/###'],
  bigSquare: ['###/###/###'],
} as const;

export type ShapeFamily = keyof typeof DRAWINGS;
export const SHAPE_FAMILIES = Object.keys(DRAWINGS) as readonly ShapeFamily[];

/** How often each family is dealt, relative to the others. */
export type PieceWeights = Readonly<Partial<Record<ShapeFamily, number>>>;

export const PIECE_SETS = {
  small: { dot: 1, pair: 3, bar3: 3, corner: 4, square: 2, tee: 1, ell: 1 },
  standard: { dot: 1, pair: 2, bar3: 3, bar4: 2, bar5: 1, corner: 3, square: 3, tee: 2, ell: 3, zigzag: 1, slab: 1 },
  awkward: {
    pair: 1,
    bar3: 2,
    bar4: 2,
    bar5: 2,
    corner: 2,
    square: 2,
    tee: 3,
    ell: 3,
    zigzag: 3,
    bigCorner: 2,
    slab: 2,
    bigSquare: 1,
  },
} as const satisfies Record<string, PieceWeights>;

function turn(drawing: string): string {
  const rows = drawing.split('/').reverse();
  return [...(rows[0] ?? '')].map((_, column) => rows.map((row) => row[column]).join('')).join('/');
}

const TURNS = new Map(
  SHAPE_FAMILIES.map((family) => {
    const turns = DRAWINGS[family].flatMap((first) => [first, turn(first), turn(turn(first)), turn(turn(turn(first)))]);
    return [family, [...new Set(turns)]];
  }),
);

/** Every distinct drawing of a family. */
export function drawingsOf(family: ShapeFamily): readonly string[] {
  return TURNS.get(family) ?? [];
}

export function cellsOfDrawing(drawing: string): (Cell & { gem: boolean })[] {
  return drawing
    .split('/')
    .flatMap((marks, row) =>
      [...marks].flatMap((mark, column) => (mark === '.' ? [] : [{ row, column, gem: mark === '*' }])),
    );
}
