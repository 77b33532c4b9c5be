import { expect, test } from '@jest/globals';
import { collapse, findMatches, matchingSwaps } from '../../../../src/rules/puzzles/match/findMatches';
import { startMatch, swapTiles } from '../../../../src/rules/puzzles/match/matchGame';

const CONFIG = { size: 5, kinds: 4, goal: 10, moveLimit: 5 };
const cellsOf = (rows) => [...rows.replaceAll(' ', '')].map(Number);
const board = (rows, config = {}) => ({ ...startMatch({ ...CONFIG, ...config }, 'test'), cells: cellsOf(rows) });
const swap = (row, column, toRow, toColumn) => ({ from: { row, column }, to: { row: toRow, column: toColumn } });
const THREE_PRIZES = '00102 23231 12123 23231 12123';

test('three prizes in a row are collected, for one move', () => {
  const { state, events } = swapTiles(board(THREE_PRIZES), swap(0, 2, 0, 3));
  expect(events.slice(0, 3)).toMatchObject([
    { type: 'swapped' },
    { type: 'cleared', indices: [0, 1, 2], prizes: 3, cascade: 1 },
    { type: 'fell' },
  ]);
  expect(state.movesLeft).toBe(4);
});

test('a run of four takes its whole line', () => {
  expect(findMatches(cellsOf('11110 23231 12123 23231 12123'), 5)).toEqual([0, 1, 2, 3, 4]);
});

test('tiles fall into the gaps, and new ones come from above', () => {
  const { cells, rowsFallen } = collapse(cellsOf('123 456 789'), 3, [3, 6, 4], () => 0);
  expect(cells).toEqual(cellsOf('003 026 189'));
  expect(rowsFallen).toEqual(cellsOf('210 210 200'));
});

test.each([
  [swap(4, 3, 4, 4), 'noMatch'],
  [swap(0, 2, 1, 3), 'notNeighbours'],
  [swap(0, 4, 0, 5), 'notNeighbours'],
])('%j is refused and costs no move', (move, reason) => {
  const state = board(THREE_PRIZES);
  expect(swapTiles(state, move)).toEqual({ state, events: [{ type: 'refused', reason }] });
});

test('the last move wins if it meets the goal, and loses if not', () => {
  const after = (goal) => swapTiles(board(THREE_PRIZES, { goal, moveLimit: 1 }), swap(0, 2, 0, 3)).state;
  expect([after(3).status, after(99).status]).toEqual(['won', 'outOfMoves']);
  expect(swapTiles(after(3), swap(0, 0, 0, 1)).events).toEqual([{ type: 'refused', reason: 'gameOver' }]);
});

test('a board in play never holds a match, and always offers one', () => {
  let state = startMatch({ ...CONFIG, kinds: 6, goal: 999, moveLimit: 150 }, 'long');
  const seen = new Set();
  while (state.status === 'playing') {
    expect(findMatches(state.cells, 5)).toEqual([]);
    const step = swapTiles(state, matchingSwaps(state.cells, 5)[0]);
    for (const event of step.events) seen.add(event.type === 'cleared' ? `cascade ${event.cascade}` : event.type);
    state = step.state;
  }
  expect([...seen]).toEqual(expect.arrayContaining(['shuffled', 'cascade 2']));
});
