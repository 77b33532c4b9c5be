import type { Localized } from '../language';

const ko = {
  board: '퍼즐 판',
  hand: '놓을 조각',
  cell: (row: number, column: number): string => `${row}행 ${column}열`,
  piece: (slot: number, tiles: number, wide: number, high: number): string =>
    `${slot}번 조각: ${tiles}칸, 가로 ${wide} 세로 ${high}`,
  fits: '놓을 수 있어요',
  blocked: '놓을 수 없어요',
  clears: (lines: number): string => `${lines}줄이 사라져요`,
  picked: '집었어요',
  symbols: ['하트', '별', '물방울', '잎', '달', '세모', '마름모', '번개'],
  prizes: { ice: '얼음', lemon: '레몬' },
};

const en: typeof ko = {
  board: 'Puzzle board',
  hand: 'Pieces to place',
  cell: (row, column) => `Row ${row}, column ${column}`,
  piece: (slot, tiles, wide, high) => `Piece ${slot}: size ${tiles}, ${wide} wide and ${high} high`,
  fits: 'fits',
  blocked: 'does not fit',
  clears: (lines) => (lines === 1 ? 'clears a line' : `clears ${lines} lines`),
  picked: 'picked up',
  symbols: ['heart', 'star', 'drop', 'leaf', 'moon', 'triangle', 'diamond', 'bolt'],
  prizes: { ice: 'ice', lemon: 'lemon' },
};

export const puzzleText: Localized<typeof ko> = { ko, en };
