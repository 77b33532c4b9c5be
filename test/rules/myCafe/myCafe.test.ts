import { expect } from '@jest/globals';
import { OFFERINGS, thingKindOf, THINGS } from '../../../src/content/myCafe/things';
import { CatLife } from '../../../src/rules/myCafe/CatLife';
import { findNameFault } from '../../../src/rules/myCafe/findNameFault';
import { hasCutting, stageOf, takeCutting, water } from '../../../src/rules/myCafe/growth';
import { putAway, withChange } from '../../../src/rules/myCafe/layouts';
import { leavesFor } from '../../../src/rules/myCafe/leaves';
import { buy, nextPurchase, withPossession } from '../../../src/rules/myCafe/shop';
import { Random } from '../../../src/rules/Random';
import { distanceBetween } from '../../../src/rules/room/footprint';
import { WalkGrid } from '../../../src/rules/room/WalkGrid';

const EMPTY = { earned: 0, spent: 0, shifts: 0, name: '', isWelcomed: false, possessions: [], layouts: [] };
const PILEA = OFFERINGS.find(({ kind }) => kind === 'pilea');

test('one sale pays for a plant, and a shift with none pays nothing', () => {
  const leaves = leavesFor({ mode: 'shift', sales: 2700 });
  expect(buy(EMPTY, PILEA, leaves, 1)).toMatchObject({ spent: 10, possessions: [{ kind: 'pilea', gotAt: 1 }] });
  expect(leavesFor({ mode: 'shift', sales: 0 })).toBe(0);
});

test('what is too dear, or is a trophy, is not sold', () => {
  expect(buy(EMPTY, PILEA, 9, 0)).toBeNull();
  expect(buy(EMPTY, thingKindOf('gold-cup'), 9999, 0)).toBeNull();
});

test('the next purchase is something that the player lacks', () => {
  expect(nextPurchase(OFFERINGS, EMPTY, 0).kind).toBe('pilea');
  expect(nextPurchase(OFFERINGS, buy(EMPTY, PILEA, 10, 0), 0).price).toBe(15);
});

test('the catalogue has 60 things and twelve species, each once', () => {
  expect(THINGS.filter(({ price }) => price).length).toBeGreaterThanOrEqual(60);
  expect(THINGS.filter(({ grows }) => grows).length).toBeGreaterThanOrEqual(12);
  expect(new Set(OFFERINGS.map(({ kind }) => kind)).size).toBe(OFFERINGS.length);
});

test('a plant grows by shifts and one watering between them, and then gives a cutting now and again', () => {
  let estate = withPossession(EMPTY, 'fern', 0);
  const plant = () => estate.possessions[0];
  const stages = [stageOf(plant(), 0)];
  expect(takeCutting(estate, plant(), 0)).toBe(estate);
  for (let shifts = 0; shifts <= 4; shifts++) {
    for (let press = 0; press < 3; press++) estate = water(estate, plant(), shifts);
    stages.push(stageOf(plant(), shifts));
  }
  expect(stages).toEqual([0, 1, 1, 2, 2, 3]);
  for (let press = 0; press < 3; press++) estate = takeCutting(estate, plant(), 4);
  expect(estate.possessions.map((own) => stageOf(own, 4))).toEqual([3, 0]);
  expect([11, 12].map((shifts) => hasCutting(plant(), shifts))).toEqual([false, true]);
});

test('what stands on a table turns and goes away with it', () => {
  const from = { x: 0, y: 0, z: 0, yaw: 0 };
  const layout = { cafe: 'cafe', changes: [{ id: 'own/1', on: 'Table', place: { x: 0, y: 0.7, z: 0.3, yaw: 0 } }] };
  const { place } = withChange(layout, { id: 'Table', place: { x: 2, y: 0, z: 0, yaw: Math.PI / 2 } }, from).changes[0];
  expect(place).toMatchObject({ x: expect.closeTo(2.3), y: 0.7, z: expect.closeTo(0) });
  expect(putAway(layout, 'Table').changes).toEqual([{ id: 'Table', isAway: true }]);
});

test.each([
  ['초록 숲', null],
  ['مقهى', null],
  ['<b>&amp;</b>', null],
  ['👩‍👩‍👧'.repeat(20), null],
  ['가'.repeat(21), 'tooLong'],
  [`a${'\u0301'.repeat(300)}`, 'tooLong'],
  ['a\nb', 'unshowable'],
  ['\u202Eabc', 'unshowable'],
  ['\uD83D', 'unshowable'],
])('the name %j: %s', (name, fault) => {
  expect(findNameFault(name)).toBe(fault);
});

test('the cat naps where it is told the sun is, and follows whoever strokes it', () => {
  const [sun, player] = [
    { x: 3, z: 3 },
    { x: -3, z: -3 },
  ];
  const cat = new CatLife(
    { x: 0, z: 0 },
    { grid: new WalkGrid([], [sun, player]), napSpots: () => [sun] },
    Random.seeded(1),
  );
  for (let tenth = 0; tenth < 3000 && (cat.mood !== 'nap' || cat.isWalking); tenth++) cat.advance(0.1, player);
  expect(distanceBetween(cat.at, sun)).toBeLessThan(0.3);
  cat.stroke();
  for (let tenth = 0; tenth < 150; tenth++) cat.advance(0.1, player);
  expect(distanceBetween(cat.at, player)).toBeLessThan(2);
});

test('a cat that wanders and follows for minutes leaves no distances behind in its grid', () => {
  const grid = new WalkGrid(
    [],
    [
      { x: 3, z: 3 },
      { x: -3, z: -3 },
    ],
  );
  const cat = new CatLife({ x: 0, z: 0 }, { grid, napSpots: () => [] }, Random.seeded(1));
  let walks = 0;
  for (let second = 0; second < 180; second++) {
    if (second === 120) cat.stroke();
    const wasWalking = cat.isWalking;
    cat.advance(1, { x: 3 * Math.sin(second), z: 3 * Math.cos(second) });
    if (cat.isWalking && !wasWalking) walks++;
  }
  expect(walks).toBeGreaterThan(15);
  expect(grid.fields.size).toBe(0);
});
