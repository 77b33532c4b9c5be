import { Vector3 } from '@babylonjs/core/Maths/math.vector';
import { beforeEach, expect, test } from '@jest/globals';
import { PROPS } from '../../../src/cafe/kit/props';
import { lightingOf } from '../../../src/cafe/light/Lighting';
import { loadProp } from '../../../src/cafe/props/loadProp';
import { RUSH_LOOKS } from '../../../src/content/looks';
import { kitProp } from '../../../src/editor/props/kitProp';
import { distanceBetween } from '../../../src/rules/room/footprint';
import { headlessCafe, run, stand } from '../support/headless';

const cafe = await headlessCafe();
const { props, scene } = cafe;
const TABLE = 'Round table 2';
const authored = props.placeOf(TABLE);
const OPEN_FLOOR = { x: -1.5, y: 0, z: 0.2, yaw: 0 };
const modelOf = async (id) =>
  loadProp(scene, JSON.stringify((await kitProp(PROPS.find((prop) => prop.id === id))).file));
const lamplightAt = ({ x, z }, y) => lightingOf(scene).lamps.grid.lightAt(new Vector3(x, y, z)).r;
const shadowTriangles = () =>
  scene
    .getLightByName('Sun')
    .getShadowGenerator()
    .getShadowMap()
    .renderList.reduce((sum, mesh) => sum + mesh.subMeshes[0].indexCount, 0);

beforeEach(() => {
  cafe.reset();
  cafe.update(0);
});

/** How near the player gets to a place, walking straight at it from the right. */
function playerGetsWithin(place) {
  stand(cafe, [place.x + 1.4, place.z], [place.x, place.z]);
  cafe.player.walk(0, 1);
  let nearest = Infinity;
  run(cafe, 0.8, () => (nearest = Math.min(nearest, distanceBetween(cafe.player.feet, place))));
  return nearest;
}

function wayFromTheDoor() {
  cafe.showView('counter');
  cafe.guests.clear();
  cafe.guests.bring(RUSH_LOOKS.quiet);
  const way = [];
  run(cafe, 5, () => way.push({ ...cafe.guests.ordering.walker.position }));
  expect([distanceBetween(way.at(-1), props.plan.queue[0]) < 0.35, cafe.guests.ordering.walker.skips]).toEqual([
    true,
    0,
  ]);
  return way;
}

const nearest = (way, place) => Math.min(...way.map((step) => distanceBetween(step, place)));

test('a moved table blocks the player in its new place, and not in its old one', () => {
  // It stands in the way from the right.
  props.move('Chair 12', { x: 2, y: 0, z: 1, yaw: 0 });
  expect(playerGetsWithin(authored)).toBeGreaterThan(0.6);
  expect(playerGetsWithin(OPEN_FLOOR)).toBeLessThan(0.1);
  props.move(TABLE, OPEN_FLOOR);
  expect(playerGetsWithin(authored)).toBeLessThan(0.1);
  expect(playerGetsWithin(OPEN_FLOOR)).toBeGreaterThan(0.6);
});

test('guests go round a moved table, and take their old way once it has moved on', () => {
  const onTheWay = wayFromTheDoor().find(({ z }) => z < 2);
  props.move(TABLE, { ...OPEN_FLOOR, ...onTheWay });
  expect(nearest(wayFromTheDoor(), onTheWay)).toBeGreaterThan(0.55);
  props.move(TABLE, OPEN_FLOOR);
  expect(nearest(wayFromTheDoor(), onTheWay)).toBeLessThan(0.1);
});

test('a guest who is under way goes round a table that is put in their path', () => {
  const onTheWay = wayFromTheDoor().find(({ z }) => z < 1);
  cafe.guests.clear();
  cafe.guests.bring(RUSH_LOOKS.quiet);
  run(cafe, 0.8);
  props.move(TABLE, { ...OPEN_FLOOR, ...onTheWay });
  const way = [];
  run(cafe, 6, () => way.push({ ...cafe.guests.ordering.walker.position }));
  expect(nearest(way, onTheWay)).toBeGreaterThan(0.55);
  expect(distanceBetween(way.at(-1), props.plan.queue[0])).toBeLessThan(0.35);
});

test("a table's candle takes its light along, and shadows are drawn again", () => {
  cafe.day.cutTo('night');
  cafe.update(0);
  const before = [authored, OPEN_FLOOR].map((place) => lamplightAt(place, 0.9));
  const map = scene.getLightByName('Sun').getShadowGenerator().getShadowMap();
  expect([map._shouldRender(), map._shouldRender()].at(-1)).toBe(false);
  props.move(TABLE, OPEN_FLOOR);
  cafe.update(0);
  expect(lamplightAt(authored, 0.9)).toBeLessThan(before[0] - 0.05);
  expect(lamplightAt(OPEN_FLOOR, 0.9)).toBeGreaterThan(before[1] + 0.2);
  expect(map._shouldRender()).toBe(true);
});

test('a prop from a file is solid, casts a shadow and costs no draw call, until it is removed', async () => {
  const model = await modelOf('armchair');
  const drawn = () => scene.meshes.filter((mesh) => mesh.isVisible).map(({ name }) => name);
  const before = { drawn: drawn(), shadows: shadowTriangles(), seats: props.plan.seats.length };
  props.add('new chair', model, OPEN_FLOOR);
  cafe.update(0);
  expect([drawn(), props.plan.seats.length]).toEqual([before.drawn, before.seats + 1]);
  expect(shadowTriangles()).toBeGreaterThan(before.shadows);
  expect(playerGetsWithin(OPEN_FLOOR)).toBeGreaterThan(0.5);
  props.remove('new chair');
  expect(playerGetsWithin(OPEN_FLOOR)).toBeLessThan(0.1);
  expect([shadowTriangles(), props.plan.seats.length]).toEqual([before.shadows, before.seats]);
});

test('a guest whose chair is taken away goes home', () => {
  cafe.guests.setCrowd(Object.values(RUSH_LOOKS));
  run(cafe, 3);
  const guest = cafe.guests.present.find(({ walker }) => walker.seat);
  props.remove(guest.claimedSeat.id);
  run(cafe, 25);
  expect(cafe.guests.present).not.toContain(guest);
});

test('the next mode gets the café as authored, whatever was done to it', async () => {
  const colours = () =>
    scene.meshes
      .filter(({ name }) => name.startsWith('batch'))
      .map((mesh) => mesh.getVerticesData('color').reduce((sum, value) => sum + value, 0));
  const state = () => ({
    ids: props.ids.toSorted(),
    seats: props.plan.seats.map(({ id, x, z }) => [id, x.toFixed(4), z.toFixed(4)]).sort(),
    table: props.placeOf(TABLE),
    lamps: lightingOf(scene).lamps.count,
    shadows: shadowTriangles(),
  });
  const [before, undyed] = [state(), colours()];
  props.recolour('Armchair', '#204080');
  expect(colours()).not.toEqual(undyed);
  props.recolour('Armchair', null);
  expect(colours()).toEqual(undyed);
  props.move(TABLE, OPEN_FLOOR);
  props.move('Chair', { ...OPEN_FLOOR, z: 1.2 });
  props.remove(TABLE);
  props.add('lantern', await modelOf('globe-lamp'), { ...OPEN_FLOOR, y: 3 });
  cafe.reset();
  cafe.update(0);
  expect(state()).toEqual(before);
  expect(playerGetsWithin(authored)).toBeGreaterThan(0.6);
});

test('nothing is left of an added prop once it is removed, or refused', async () => {
  const [lamp, plant, ids] = [await modelOf('globe-lamp'), await modelOf('monstera'), props.ids.toSorted()];
  const { count } = lightingOf(scene).lamps;
  props.add('lantern', lamp, { ...OPEN_FLOOR, y: 3 });
  props.add('plant', plant, OPEN_FLOOR);
  props.switchLamp('lantern', false);
  props.droop('plant', 1);
  for (const id of ['lantern', 'plant']) props.remove(id);
  expect(() => props.add('stray', lamp, OPEN_FLOOR, 'Sofa')).toThrow('no prop "Sofa"');
  props.restore();
  expect([props.ids.toSorted(), lightingOf(scene).lamps.count]).toEqual([ids, count]);
});

test.each([
  [() => props.move('Sofa', OPEN_FLOOR), 'no prop "Sofa"'],
  [() => props.remove('Front wall'), 'part of the building'],
  [() => props.move('Kettle', OPEN_FLOOR), 'part of the building or the bar'],
  [() => props.move(TABLE, { ...OPEN_FLOOR, x: NaN }), 'cannot go to NaN'],
  [() => props.recolour(TABLE, 'red'), '"red" is not a colour'],
])('a bad change is refused, and changes nothing: %#', (change, cause) => {
  expect(change).toThrow(cause);
  expect(props.placeOf(TABLE)).toEqual(authored);
});

test("a file that is not one prop's is refused", async () => {
  await expect(loadProp(scene, '{"meshes":[{"id":"a"},{"id":"b"}]}')).rejects.toThrow('this has 2');
});

test('each plant of Table Service sags when it is dry, and stands up again', () => {
  for (const { id } of props.plan.fittings.filter(({ role }) => role === 'plant')) {
    const leaves = props.byId
      .get(id)
      .getChildMeshes()
      .find(({ material }) => material?.name === 'Foliage');
    const top = () => leaves.getHierarchyBoundingVectors().max.y;
    const fresh = top();
    props.droop(id, 1);
    expect(top()).toBeLessThan(0.85 * fresh);
    props.droop(id, 0);
    expect(top()).toBeCloseTo(fresh);
  }
});
