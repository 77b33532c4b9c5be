import { expect, test } from '@jest/globals';
import { MapScroll } from '../../../src/gui/seasons/MapScroll';

const HEIGHT = 711;
const mapOf = (stages) => new MapScroll(stages, () => HEIGHT);

function touch(scroll, ...steps) {
  for (const [phase, y, timeStamp] of steps) scroll.pointer({ phase, id: 1, x: 0, y, timeStamp });
  scroll.advance(5000);
}

test.each([
  [1, 0],
  [60, 0],
  [60, 31],
  [60, 59],
  [600, 599],
])('a map of %d stages opens with index %d clear of the header and the edge', (stages, index) => {
  const scroll = mapOf(stages);
  scroll.jumpTo(index);
  expect(scroll.yOf(index)).toBeGreaterThan(150);
  expect(scroll.yOf(index)).toBeLessThan(HEIGHT - 80);
});

test('the map follows a drag, and stays put if the finger rests before lifting', () => {
  const scroll = mapOf(60);
  touch(scroll, ['down', 100, 0], ['move', 300, 100], ['up', 300, 400]);
  expect([scroll.offset, scroll.takeDrag()]).toEqual([200, true]);
});

test('a fling carries on, and a tremble is still a tap', () => {
  const scroll = mapOf(60);
  touch(scroll, ['down', 100, 0], ['move', 105, 50], ['up', 105, 60]);
  expect([scroll.offset, scroll.takeDrag()]).toEqual([0, false]);
  touch(scroll, ['down', 100, 0], ['move', 300, 100], ['up', 300, 110]);
  expect(scroll.offset).toBeGreaterThan(400);
});

test('it stops at both ends, and comes to rest', () => {
  const scroll = mapOf(60);
  const fractions = [1e6, -1e6].map((pixels) => {
    scroll.glideBy(pixels);
    scroll.advance(5000);
    return scroll.fraction;
  });
  expect([fractions, scroll.advance(16)]).toEqual([[1, 0], false]);
});
