import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { distanceBetween, distanceToFootprint, footprintOf } from '../../../src/rules/room/footprint';
import { GUEST_RADIUS, SEAT_REACH, WalkGrid } from '../../../src/rules/room/WalkGrid';

function block(x, z, halfX, halfZ, low = 0, high = 1) {
  const corners = [-1, 1].flatMap((i) =>
    [-1, 1].flatMap((j) => [low, high].map((y) => [x + i * halfX, y, z + j * halfZ])),
  );
  return footprintOf(corners.flat());
}

function everyFiveCentimetres(from, path) {
  return path.flatMap((to, index) => {
    const start = path[index - 1] ?? from;
    const steps = Math.ceil(distanceBetween(start, to) / 0.05) || 1;
    return Array.from({ length: steps + 1 }, (_, step) => ({
      x: start.x + ((to.x - start.x) * step) / steps,
      z: start.z + ((to.z - start.z) * step) / steps,
    }));
  });
}

const [west, east] = [
  { x: -4, z: 0 },
  { x: 4, z: 0 },
];

test('rugs and beams are not in the way, but a table is', () => {
  expect(block(0, 0, 1, 1, 0, 0.02)).toBeNull();
  expect(block(0, 0, 1, 1, 2.4, 2.6)).toBeNull();
  expect(distanceToFootprint({ x: 0.5, z: 0.5 }, block(0, 0, 1, 1))).toBe(0);
  expect(distanceToFootprint({ x: 4, z: 5 }, block(0, 0, 1, 1))).toBeCloseTo(5);
});

test('across an empty floor the way is one straight line', () => {
  const goal = { x: 3.33, z: 1.27 };
  expect(new WalkGrid([], [west, goal]).path(west, goal)).toEqual([goal]);
});

test('no way touches furniture, wherever it stands', () => {
  const metres = (min, max) => fc.integer({ min: min * 100, max: max * 100 }).map((cm) => cm / 100);
  const furniture = fc.array(fc.tuple(metres(-2, 2), metres(-3, 3), metres(0, 1), metres(0, 1)), {
    minLength: 1,
    maxLength: 6,
  });
  const staysClear = (sizes) => {
    const blocks = sizes.map((size) => block(...size));
    const path = new WalkGrid(blocks, [west, east]).path(west, east);
    expect(path.at(-1)).toEqual(east);
    const gaps = everyFiveCentimetres(west, path).flatMap((point) =>
      blocks.map((each) => distanceToFootprint(point, each)),
    );
    expect(Math.min(...gaps)).toBeGreaterThan(GUEST_RADIUS - 0.1);
  };
  fc.assert(fc.property(furniture, staysClear), { numRuns: 25, seed: 1 });
});

test('a pen is shut by a gap too narrow for a guest, and opened by a wider one', () => {
  const pen = (gap) => [
    block(5, 0, 0, 1.5),
    block(4, 1.5, 1, 0),
    block(4, -1.5, 1, 0),
    block(3, 1 + gap / 2, 0, 1),
    block(3, -1 - gap / 2, 0, 1),
  ];
  expect(new WalkGrid(pen(0.4), [west, east]).path(west, east)).toBeNull();
  expect(new WalkGrid(pen(0.7), [west, east]).path(west, east)).not.toBeNull();
});

test('a chair is reached by standing next to it', () => {
  const grid = new WalkGrid([block(4, 0, 0.25, 0.25)], [west, east]);
  expect(grid.isFree(east)).toBe(false);
  expect(grid.path(west, east)).toBeNull();
  expect(distanceBetween(grid.path(west, east, SEAT_REACH).at(-1), east)).toBeLessThan(0.6);
});

test('a collider far outdoors does not blow the grid up, and nothing beyond the grid is free', () => {
  const grid = new WalkGrid([block(90_000, 90_000, 1, 1)], [west, east]);
  expect(grid.path(west, east)).toEqual([east]);
  expect(grid.isFree({ x: 500, z: 0 })).toBe(false);
});
