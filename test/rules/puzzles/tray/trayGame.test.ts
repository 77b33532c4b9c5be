import { describe, expect, test } from '@jest/globals';
import { rankTrayMoves } from '../../../../src/rules/puzzles/tray/rankTrayMoves';
import { drawingsOf, PIECE_SETS } from '../../../../src/rules/puzzles/tray/shapes';
import {
  canRescueTray,
  placePiece,
  rescueTray,
  startTray,
  trayProgress,
} from '../../../../src/rules/puzzles/tray/trayGame';

const ENDLESS = { size: 8, goal: null, moveLimit: null, pieces: PIECE_SETS.awkward, rescues: 1 };
const tray = (overrides) =>
  startTray({ size: 4, goal: null, moveLimit: null, pieces: { dot: 1 }, firstHand: ['#', '#', '#'], ...overrides }, 1);
const put = (state, slot, row, column) => placePiece(state, { slot, row, column });
const picture = ({ cells }) => cells.map((tile) => (tile ? '#' : '.')).join('');

function playOut(state) {
  while (state.status === 'playing') state = placePiece(state, rankTrayMoves(state)[0]).state;
  return state;
}

describe('placing', () => {
  test('a row and a column clear together and free their gems', () => {
    const { state, events } = put(tray({ layout: ['.#*#', '#...', '*..#', '#...'] }), 0, 0, 0);
    expect(events).toMatchObject([
      { type: 'placed', points: 10 },
      { type: 'cleared', lines: 2, gems: 2, combo: 1, points: 400 },
    ]);
    expect(events[1].tiles).toHaveLength(7);
    expect(picture(state)).toBe('...........#....');
    expect(state).toMatchObject({ score: 410, lines: 2, gems: 2 });
  });

  test('clears in a row build a combo, and a move that clears nothing ends it', () => {
    const first = put(tray({ layout: ['.###', '.###', '....', '....'] }), 0, 0, 0);
    const second = put(first.state, 1, 1, 0);
    expect(second.events[1]).toMatchObject({ combo: 2, points: 200 });
    const third = put(second.state, 2, 3, 3);
    expect(third.state).toMatchObject({ combo: 0, bestCombo: 2 });
    expect(third.events.at(-1)).toEqual({ type: 'dealt' });
    expect(third.state.hand.filter(Boolean)).toHaveLength(3);
  });

  test.each([
    ['a taken cell', 0, 0, 0, 'doesNotFit'],
    ['the right edge', 0, 1, 3, 'doesNotFit'],
    ['the bottom edge', 1, 3, 0, 'doesNotFit'],
    ['above the board', 0, -1, 1, 'doesNotFit'],
    ['between cells', 0, 0.5, 0, 'doesNotFit'],
    ['a slot that is not there', 3, 1, 1, 'emptySlot'],
  ])('%s is refused and changes nothing', (_, slot, row, column, reason) => {
    const state = tray({ layout: ['#...', '....', '....', '....'], firstHand: ['##', '#/#', '#'] });
    expect(put(state, slot, row, column)).toEqual({ state, events: [{ type: 'refused', reason }] });
  });

  test('a family has each of its turns once', () => {
    expect(drawingsOf('corner')).toEqual(['##/#.', '##/.#', '.#/##', '#./##']);
    expect(['square', 'bar4', 'ell'].map((family) => drawingsOf(family).length)).toEqual([1, 2, 8]);
  });
});

describe('the end', () => {
  const layout = ['.#*#', '....', '....', '....'];

  test.each([
    ['gems', 1],
    ['lines', 1],
    ['score', 160],
  ])('a %s goal met on the last move wins', (kind, target) => {
    const { state, events } = put(tray({ layout, goal: { kind, target }, moveLimit: 1 }), 0, 0, 0);
    expect(events.at(-1)).toEqual({ type: 'ended', status: 'won' });
    expect(put(state, 1, 2, 2).events).toEqual([{ type: 'refused', reason: 'gameOver' }]);
  });

  test('running out of moves loses, and a rescue gives five more', () => {
    const { state } = put(tray({ layout, goal: { kind: 'lines', target: 4 }, moveLimit: 1, rescues: 1 }), 0, 0, 0);
    expect([state.status, trayProgress(state)]).toEqual(['outOfMoves', 0.25]);
    expect(rescueTray(state).state).toMatchObject({ status: 'playing', movesLeft: 5, rescuesLeft: 0 });
  });

  test.each([1, 2, 3, 4, 5])('endless game %i runs until no piece fits, and is rescued once', (seed) => {
    const start = startTray(ENDLESS, seed);
    expect(rescueTray(start).events).toEqual([{ type: 'refused', reason: 'nothingToRescue' }]);
    const lost = playOut(start);
    expect([lost.status, canRescueTray(lost)]).toEqual(['stuck', true]);
    const { state } = rescueTray(lost);
    expect(state).toMatchObject({ status: 'playing', score: lost.score });
    expect(rescueTray(playOut(state)).events).toEqual([{ type: 'refused', reason: 'noRescueLeft' }]);
  });

  test('a game saved as JSON goes on exactly as it would have', () => {
    const start = startTray({ ...ENDLESS, gemChance: 0.5, moveLimit: 12 }, 'json');
    const { state } = placePiece(start, rankTrayMoves(start)[0]);
    expect(playOut(JSON.parse(JSON.stringify(state)))).toEqual(playOut(state));
  });
});

test.each([
  [{ size: 3 }, 'size must be'],
  [{ moveLimit: 0 }, 'moveLimit must be'],
  [{ goal: { kind: 'lines', target: NaN } }, 'goal.target must be'],
  [{ goal: { kind: 'gems', target: 2 }, firstHand: ['*', '#', '#'] }, 'asks for 2 gems, but only 1'],
  [{ gemChance: 2 }, 'gemChance must be'],
  [{ rescues: -1 }, 'rescues must be'],
  [{ pieces: {} }, 'pieces must give'],
  [{ pieces: { bar5: 1 } }, 'pieces.bar5 is larger'],
  [{ firstHand: ['#', '', '#'] }, 'firstHand must be'],
  [{ layout: ['....'] }, 'layout must be 4 rows'],
  [{ layout: ['x...', '....', '....', '....'] }, 'layout may hold only'],
  [{ layout: ['#...', '#...', '#...', '#...'] }, 'layout has a full line'],
])('the config %j is refused by name', (overrides, message) => {
  expect(() => tray(overrides)).toThrow(message);
});
