import { expect, test } from '@jest/globals';
import { broadLeaf, frond, heartLeaf, kiteLeaf, OUTLINES, splitLeaf } from '../../src/modelling/leaves';

const blade = { length: 1, width: 0.6, curl: 0.01, color: '#204020', rib: '#E0FFE0' };

test.each([
  ['broad leaf', (options) => broadLeaf(OUTLINES.fiddle, options)],
  ['heart', heartLeaf],
  ['kite', kiteLeaf],
  ['split leaf', splitLeaf],
  ['frond', (options) => frond(options, 8)],
])('a %s has its length and width, and its tip droops when it curls', (_, leaf) => {
  const { min, max } = leaf(blade).bounds;
  expect(max.z).toBeCloseTo(1, 1);
  expect(max.x - min.x).toBeCloseTo(0.6, 1);
  expect(min.y).toBeGreaterThan(-0.05);
  expect(leaf({ ...blade, curl: 1.2 }).bounds.min.y).toBeLessThan(-0.4);
});

test('the midrib of a broad leaf is lighter than the rest of it', () => {
  const { vertices } = broadLeaf(OUTLINES.fiddle, blade);
  const greens = (isOnRib) =>
    vertices.filter(({ position }) => (position.x === 0) === isOnRib).map(({ color }) => color.g);
  expect(Math.min(...greens(true))).toBeGreaterThan(Math.max(...greens(false)));
});
