import { expect, test } from '@jest/globals';
import { WalkKeys } from '../../src/app/shift/WalkKeys';

test('a tap between two slow frames counts for as long as it lasted', () => {
  const keys = new WalkKeys();
  keys.press('KeyW', 'forward', 100);
  keys.lift('KeyW', 200);
  expect([keys.take(400, 400)('forward'), keys.take(400, 800)('forward')]).toEqual([0.25, 0]);
});

test('two keys for one way are no faster than one, and a repeat changes nothing', () => {
  const keys = new WalkKeys();
  keys.press('KeyW', 'forward', 0);
  keys.press('KeyW', 'forward', 90);
  expect(keys.take(100, 100)('forward')).toBe(1);
  keys.press('ArrowUp', 'forward', 100);
  expect(keys.take(100, 200)('forward')).toBe(1);
});
