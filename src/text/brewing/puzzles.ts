import type { Localized } from '../language';

const ko = {
  board: '퍼즐 판',
  hand: '놓을 조각',
};

const en: typeof ko = {
  board: 'Puzzle board',
  hand: 'Pieces to place',
};

export const puzzleText: Localized<typeof ko> = { ko, en };
