import { Vector3 } from '@babylonjs/core/Maths/math.vector';
import { beforeEach, expect, jest, test } from '@jest/globals';
import { findSpouts } from '../../../src/cafe/cup/findSpouts';
import { SPRITE, Sprites } from '../../../src/cafe/drawing/Sprites';
import { nodesWithRole } from '../../../src/cafe/loading/nodesWithRole';
import { RUSH_LOOKS } from '../../../src/content/looks';
import { RUSH_POURS } from '../../../src/content/pours';
import { POURS } from '../../../src/content/survival/pours';
import { headlessCafe, run, SCHEMA_1_CAFE, stand } from '../support/headless';

const { ice, water, milk, steamedMilk, hotWater, espresso } = RUSH_POURS;
const cafe = await headlessCafe();
const { cup, scene } = cafe;
const added = jest.spyOn(Sprites.prototype, 'add');
const station = (id) => nodesWithRole(scene, 'station').find(({ role }) => role.ingredient === id).node;

/** The highest point that a stream is drawn from, and what the hand was doing then. */
function pourFrom(where, pours) {
  let seen;
  where.cup.show(pours);
  run(where, 0.5, () => {
    const stream = added.mock.calls.map(([sprite]) => sprite).findLast(({ shape }) => shape === SPRITE.stream);
    added.mockClear();
    const held = where.scene.getMeshByName('held');
    if (!stream) return;
    const top = new Vector3(stream.x, stream.y + stream.tall, stream.z);
    seen ??= { top, place: where.cup.place.clone(), lip: held.isVisible ? held.position.clone() : null };
  });
  return seen;
}

beforeEach(() => {
  cafe.reset();
  cafe.enterAsPlayer();
  run(cafe, 0.5);
  added.mockClear();
});

test.each([
  ['groupHead', espresso],
  ['tap', water],
])('the cup goes under the %s, is filled from it, and comes back', (source, pour) => {
  const { tip } = findSpouts(scene).get(source);
  const { top, place, lip } = pourFrom(cafe, [pour]);
  expect([Vector3.Distance(top, tip) < 1e-3, Math.hypot(place.x - tip.x, place.z - tip.z) < 1e-3, lip]).toEqual([
    true,
    true,
    null,
  ]);
  expect(place.y + cup.height * cup.pouring.fit).toBeLessThan(tip.y);
  run(cafe, 1);
  expect(cup.place.equalsWithEpsilon(cup.position)).toBe(true);
});

test.each(
  Object.entries({ ...POURS, hotWater }).filter(
    ([id, { form }]) => id !== 'espresso' && ['liquid', 'syrup', 'foam'].includes(form),
  ),
)('%s runs from the lip of what the hand holds', (_id, pour) => {
  const { top, lip } = pourFrom(cafe, [pour]);
  expect(Vector3.Distance(top, lip)).toBeLessThan(1e-3);
  expect(scene.getMeshByName('cuff').isVisible).toBe(true);
});

test('the pitcher leaves its place while it pours, and is put back, even if the cup is served at once', () => {
  cafe.guests.bring(RUSH_LOOKS.quiet);
  pourFrom(cafe, [steamedMilk]);
  expect(station('steamedMilk').scaling.y).toBeLessThan(0.01);
  cafe.guests.serve();
  run(cafe, 0.1);
  expect([station('steamedMilk').scaling.y, scene.getMeshByName('held').isVisible]).toEqual([1, false]);
});

test('three ingredients pressed at once are all in within a second and a half', () => {
  cup.show([ice, milk, espresso]);
  run(cafe, 1.5);
  expect(cup.making.contents.portions.map(({ amount }) => amount)).toEqual([1, 1, 1]);
});

test('from across the room the cup fills, and no hand flies to it', () => {
  stand(cafe, [0, 3], [0, 0]);
  expect(pourFrom(cafe, [milk])).toBeUndefined();
  run(cafe, 0.3);
  expect([cup.making.contents.portions[0].amount, scene.getMeshByName('cuff').isVisible]).toEqual([1, false]);
});

test('the vessel follows the contents or the plan, and latte art gets the wide cup', () => {
  const after = (change) => (change(), run(cafe, 1.5), cup.vessel);
  expect(after(() => cup.show([espresso]))).toBe('demitasse');
  expect(after(() => cup.show([espresso, hotWater]))).toBe('mug');
  expect(after(() => cup.show([]))).toBe('tallGlass');
  expect(after(() => cup.plan([POURS.earlGrey]))).toBe('teacup');
  Object.assign(cup.making, { art: { texture: { dispose: () => undefined } } });
  expect(after(() => undefined)).toBe('latteCup');
});

test('in a café with no spouts, espresso is poured by hand', async () => {
  const old = await headlessCafe(SCHEMA_1_CAFE);
  old.enterAsPlayer();
  run(old, 0.5);
  const { top, lip, place } = pourFrom(old, [espresso]);
  expect([Vector3.Distance(top, lip) < 1e-3, place.equalsWithEpsilon(old.cup.position)]).toEqual([true, true]);
});

test('a cold drink does not steam with the heat of the one that was emptied before it', () => {
  cup.show([hotWater]);
  run(cafe, 2);
  cup.show([]);
  run(cafe, 3);
  added.mockClear();
  cup.show([water]);
  run(cafe, 2);
  expect(added.mock.calls.filter(([{ shape }]) => shape === SPRITE.wisp)).toEqual([]);
});
