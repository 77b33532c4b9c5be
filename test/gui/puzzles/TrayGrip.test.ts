import { expect, test } from '@jest/globals';
import { layOutTray } from '../../../src/gui/puzzles/layOutTray';
import { TileBoard } from '../../../src/gui/puzzles/TileBoard';
import { TrayGrip } from '../../../src/gui/puzzles/TrayGrip';
import { startTray } from '../../../src/rules/puzzles/tray/trayGame';

const layout = ['#....', '.....', '..###', '..###', '..##.'];
const state = startTray(
  { size: 5, goal: null, moveLimit: null, pieces: { dot: 1 }, layout, firstHand: ['#', '##', '#'] },
  1,
);

function setUp() {
  const { side, slots } = layOutTray(300, 400);
  const board = Object.assign(new TileBoard(5, { boardTint: '#000000', tilePalette: [] }), { side });
  const hands = new TrayGrip(board);
  const touch = (phase, at, id = 1) => hands.pointer(state, { phase, id, isFinger: false, timeStamp: 0, ...at }, slots);
  const slot = (index) => ({ x: slots[index].x + 20, y: slots[index].y + 20 });
  const drag = (index, row, column, end = 'up') => {
    touch('down', slot(index));
    return touch(end, board.centreOf({ row, column }));
  };
  const keys = (...codes) => codes.map((code) => hands.key(state, { code, down: true, repeat: false })).at(-1);
  return { hands, board, touch, slot, drag, keys };
}

test('a piece dropped near a free place snaps to it, and one dropped far from any goes back', () => {
  const { hands, drag } = setUp();
  expect(drag(0, 1.7, 3)).toEqual({ slot: 0, row: 1, column: 3 });
  expect(drag(1, 3, 3.5)).toBe('refused');
  expect(hands.grip).toBeNull();
});

test('a cancelled touch places nothing, and a second finger does not take the piece over', () => {
  const { board, touch, slot, drag } = setUp();
  expect(drag(0, 1, 1, 'cancel')).toBeNull();
  touch('down', slot(0));
  expect([touch('down', slot(2), 2), touch('up', board.centreOf({ row: 0, column: 4 }), 2)]).toEqual([null, null]);
  expect(touch('up', board.centreOf({ row: 1, column: 1 }))).toEqual({ slot: 0, row: 1, column: 1 });
});

test('keys cannot put a piece on tiles, and Esc is used only while one is held', () => {
  const { keys } = setUp();
  expect(keys('Escape')).toBeUndefined();
  expect(keys('Digit1', ...Array(5).fill('ArrowLeft'), ...Array(5).fill('ArrowUp'), 'Enter')).toBe('refused');
  expect(keys('ArrowDown', 'Enter')).toEqual({ slot: 0, row: 1, column: 0 });
  expect([keys('Escape'), keys('Escape')]).toEqual([null, undefined]);
});

test('a tutorial’s one move is the only one that can be made', () => {
  const { hands, drag, keys } = setUp();
  hands.only = { slot: 2, row: 4, column: 4 };
  expect([drag(0, 4, 4), drag(2, 0, 1), keys('Digit1')]).toEqual([null, 'refused', null]);
  expect(drag(2, 3, 3)).toEqual(hands.only);
  expect(keys('ArrowRight', 'Enter', 'Enter')).toEqual(hands.only);
});

test.each([
  [324, 250],
  [340, 520],
  [900, 300],
])('the tray fits a room of %i × %i', (width, height) => {
  const fitted = layOutTray(width, height);
  expect([fitted.width <= width, fitted.height <= height]).toEqual([true, true]);
  expect(Math.max(fitted.width / width, fitted.height / height)).toBeGreaterThan(0.98);
});
