export interface TileLook {
  /** `#RRGGBB`, like every colour here. */
  readonly boardTint: string;
  /** Eight colours. */
  readonly tilePalette: readonly string[];
}

export type Prize = 'ice' | 'lemon';

/** What stands on a cell: an index into the palette, or a prize. */
export type TileFace = number | Prize;

const PRIZE_COLORS = { ice: '#9FE6FF', lemon: '#FFDE4A' } as const;

export function colorOfFace(face: TileFace, { tilePalette }: TileLook): string {
  return typeof face === 'number' ? (tilePalette[face] ?? '#FFFFFF') : PRIZE_COLORS[face];
}
