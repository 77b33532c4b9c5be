import { expect, test } from '@jest/globals';
import { dealBrewingMatch } from '../../../src/rules/brewing/dealBrewingMatch';
import { dealBrewingTray } from '../../../src/rules/brewing/dealBrewingTray';
import { matchResult, trayResult } from '../../../src/rules/brewing/puzzleResults';
import { NO_AIDS } from '../../../src/rules/brewing/types';
import { swapTiles } from '../../../src/rules/puzzles/match/matchGame';
import { rankSwaps } from '../../../src/rules/puzzles/match/rankSwaps';
import { legalMoves } from '../../../src/rules/puzzles/tray/placement';
import { placePiece } from '../../../src/rules/puzzles/tray/trayGame';

const SEEDS = Array.from({ length: 1000 }, (_, seed) => `deal ${seed}`);
const PERK = { ...NO_AIDS, puzzlePerk: true };

const maskOf = (cells, isSet) => cells.reduce((mask, cell, index) => (isSet(cell) ? mask | (1 << index) : mask), 0);
const LINES = [0, 1, 2, 3, 4].flatMap((line) => [0b11111 << (line * 5), 0x108421 << line]);

/**
 * An exhaustive search on bit masks, which shares no code with the dealer. Later hands are hidden from the player,
 * so it may use only the first.
 */
function solveTray(dealt) {
  const placements = dealt.hand.map((piece, slot) =>
    dealt.cells
      .map((_, index) => ({ slot, row: (index / 5) | 0, column: index % 5 }))
      .filter((at) => piece.every(({ row, column }) => row + at.row < 5 && column + at.column < 5))
      .map((move) => ({
        move,
        mask: piece.reduce((mask, { row, column }) => mask | (1 << ((row + move.row) * 5 + column + move.column)), 0),
      })),
  );
  function search(filled, gems, slots) {
    if (gems === 0) return [];
    for (const slot of slots) {
      for (const { move, mask } of placements[slot]) {
        if (filled & mask) continue;
        let cleared = 0;
        for (const line of LINES) if (((filled | mask) & line) === line) cleared |= line;
        const rest = search(
          (filled | mask) & ~cleared,
          gems & ~cleared,
          slots.filter((other) => other !== slot),
        );
        if (rest) return [move, ...rest];
      }
    }
    return null;
  }
  const moves =
    search(
      maskOf(dealt.cells, Boolean),
      maskOf(dealt.cells, (tile) => tile?.gem),
      [0, 1, 2],
    ) ?? [];
  return trayResult(moves.reduce((state, move) => placePiece(state, move).state, dealt));
}

/** Takes the best swap in sight, and so never relies on knowing what will fall. */
function solveMatch(state) {
  return state.status === 'playing' ? solveMatch(swapTiles(state, rankSwaps(state)[0]).state) : matchResult(state);
}

test.each([
  ['ice tray', dealBrewingTray, solveTray],
  ['match puzzle', dealBrewingMatch, solveMatch],
])('a solver wins 1,000 different deals of the %s within five moves', (_, deal, solve) => {
  const deals = SEEDS.map((seed) => deal(seed, NO_AIDS));
  expect(deals.filter((state) => state.cells.length !== 25 || state.movesLeft !== 5)).toEqual([]);
  expect(new Set(deals.map(({ cells }) => JSON.stringify(cells))).size).toBe(1000);
  expect(deals.map((state) => solve(state).grade)).toEqual(SEEDS.map(() => 'perfect'));
});

test('no ice tray can be won in two moves', () => {
  const outcomes = (state) => legalMoves(state).map((move) => placePiece(state, move).state);
  const afterTwoMoves = SEEDS.slice(0, 40).flatMap((seed) =>
    outcomes(dealBrewingTray(seed, NO_AIDS)).flatMap(outcomes),
  );
  expect(new Set(afterTwoMoves.map(({ status }) => status))).not.toContain('won');
  expect(afterTwoMoves.some(({ gems }) => gems === 4)).toBe(true);
});

test.each([
  [5, 'perfect'],
  [4, 'good'],
  [3, 'good'],
  [2, 'off'],
])('freeing %i of the tray’s five cubes is %s', (gems, grade) => {
  expect(trayResult({ ...dealBrewingTray('a', NO_AIDS), gems })).toEqual({ kind: 'tray', grade, score: gems * 20 });
});

test.each([
  [12, 'perfect', 100],
  [10, 'perfect', 100],
  [9, 'good', 90],
  [5, 'good', 50],
  [4, 'off', 40],
])('collecting %i of ten is %s', (collected, grade, score) => {
  expect(matchResult({ ...dealBrewingMatch('a', NO_AIDS), collected })).toEqual({ kind: 'match', grade, score });
});

test('the puzzle perk lowers the goal of the very same deal', () => {
  const [tray, match] = [dealBrewingTray('a', NO_AIDS), dealBrewingMatch('a', NO_AIDS)];
  expect(dealBrewingTray('a', PERK)).toEqual({
    ...tray,
    config: { ...tray.config, goal: { kind: 'gems', target: 4 } },
  });
  expect(dealBrewingMatch('a', PERK)).toEqual({ ...match, config: { ...match.config, goal: 8 } });
});
