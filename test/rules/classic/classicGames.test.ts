import { describe, expect, test } from '@jest/globals';
import { CLASSIC_SHIFT, CLASSIC_TRAY } from '../../../src/content/classic/classicGames';
import { recordScore } from '../../../src/rules/classic/recordScore';
import { legalMoves } from '../../../src/rules/puzzles/tray/placement';
import { canRescueTray, placePiece, rescueTray, startTray } from '../../../src/rules/puzzles/tray/trayGame';
import { running, serve, serveWanted, tick, typesOf } from '../shift/play';

describe('the endless shift', () => {
  test('outlasts any clock, until the guests are quicker than the barista', () => {
    const shift = running(CLASSIC_SHIFT);
    while (shift.state.walkouts === 0) {
      tick(shift, 3000);
      serveWanted(shift);
    }
    expect(shift.state.elapsedMs).toBeGreaterThan(120_000);
    expect(shift.state.phase).toBe('running');
    expect(tick(shift, 20_000).at(-1)).toEqual({ type: 'ended', won: false });
    expect(shift.state).toMatchObject({ reputation: 0, walkouts: 5 });
  });

  test('ends with the last of its reputation, and one rescue keeps the score and the tickets going', () => {
    const shift = running(CLASSIC_SHIFT);
    const [{ gain }] = serveWanted(shift);
    expect(shift.canRescue).toBe(false);
    expect([1, 2, 3, 4, 5].map(() => typesOf(serve(shift, 'milk')).at(-1))).toEqual([
      ...Array(4).fill('missed'),
      'ended',
    ]);
    expect(typesOf(shift.dispatch({ type: 'rescue' }))).toEqual(['rescued', 'ordered']);
    expect(shift.state).toMatchObject({ phase: 'running', sales: gain, reputation: 60, order: { ticket: 2 } });
    tick(shift, 60_000);
    expect([shift.state.phase, shift.canRescue]).toEqual(['ended', false]);
    expect(shift.dispatch({ type: 'rescue' })).toEqual([{ type: 'refused', reason: 'noRescue' }]);
    expect(recordScore(0, shift.state.sales)).toEqual({ score: gain, best: gain, isNewBest: true });
  });
});

test('the endless tray ends only when no piece fits, and can be rescued once', () => {
  const playOut = (tray) => (tray.status === 'playing' ? playOut(placePiece(tray, legalMoves(tray)[0]).state) : tray);
  const lost = playOut(startTray(CLASSIC_TRAY, 3));
  expect([lost.status, legalMoves(lost), canRescueTray(lost)]).toEqual(['stuck', [], true]);
  const over = playOut(rescueTray(lost).state);
  expect([over.status, canRescueTray(over)]).toEqual(['stuck', false]);
  expect(recordScore(lost.score, over.score)).toEqual({ score: over.score, best: over.score, isNewBest: true });
});

test.each([
  [500, 499, { best: 500, isNewBest: false }],
  [500, 500, { best: 500, isNewBest: false }],
  [500, 501, { best: 501, isNewBest: true }],
  [0, 0, { best: 0, isNewBest: false }],
])('against a best of %d, a score of %d gives %j', (best, score, outcome) => {
  expect(recordScore(best, score)).toEqual({ score, ...outcome });
});
