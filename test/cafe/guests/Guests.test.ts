import { Vector3 } from '@babylonjs/core/Maths/math.vector';
import { beforeEach, describe, expect, test } from '@jest/globals';
import { Cup } from '../../../src/cafe/cup/Cup';
import { Sprites } from '../../../src/cafe/drawing/Sprites';
import { MAX_GUESTS } from '../../../src/cafe/guests/Cast';
import { Guests } from '../../../src/cafe/guests/Guests';
import { nodesWithRole } from '../../../src/cafe/loading/nodesWithRole';
import { readFloorPlan } from '../../../src/cafe/props/readFloorPlan';
import { RUSH_LOOKS } from '../../../src/content/looks';
import { RUSH_POURS } from '../../../src/content/pours';
import { Random } from '../../../src/rules/Random';
import { distanceBetween, distanceToFootprint } from '../../../src/rules/room/footprint';
import { Routes } from '../../../src/rules/room/Routes';
import { authoredScene } from '../support/headless';

const CROWD = Object.values(RUSH_LOOKS);
const VISITOR = { ...RUSH_LOOKS.quiet, species: 'ghost' };
const ICED_LATTE = [RUSH_POURS.ice, RUSH_POURS.milk, RUSH_POURS.espresso];

function open(scene) {
  const plan = readFloorPlan(scene);
  const sprites = new Sprites(scene, 400, 0);
  const cup = new Cup(scene, undefined, sprites);
  const guests = new Guests(scene, cup, plan, sprites);
  const random = Random.seeded('orders');
  const wait = (seconds, fps = 30, eachFrame = () => undefined) => {
    for (let frame = 0; frame < Math.round(seconds * fps); frame++) {
      guests.update(1 / fps);
      cup.update(1 / fps);
      sprites.flush();
      eachFrame();
    }
  };
  const play = (orders, seconds, fps, eachFrame) => {
    for (let order = 0; order < orders; order++) {
      guests.bring(random.pick(CROWD));
      cup.show(ICED_LATTE);
      wait(seconds, fps, eachFrame);
      guests.serve();
    }
  };
  const fromCounter = () => distanceBetween(guests.ordering.walker.position, plan.queue[0]);
  return { plan, cup, guests, random, wait, play, fromCounter };
}

/** The nearest that anyone on their feet comes to a collider, in a fast shift and then a slow one. */
function closestShave({ plan, guests, play }) {
  let closest = Infinity;
  const measure = () => {
    for (const { walker } of guests.present.filter(({ walker }) => walker.isIndoors && !walker.seat)) {
      if (walker.speed > 0)
        closest = Math.min(
          closest,
          ...plan.footprints.map((footprint) => distanceToFootprint(walker.position, footprint)),
        );
      if (walker.skips > 0) throw new Error('A guest found no way, and skipped to their goal.');
    }
  };
  guests.setCrowd(CROWD);
  play(8, 1, 12, measure);
  play(5, 5, 6, measure);
  return closest;
}

const realScene = await authoredScene();
const authored = new Set(realScene.meshes);
const cafe = open(realScene);
beforeEach(() => cafe.guests.clear());

describe('finding the way', () => {
  test('every seat of the café can be reached, and has the height of a seat', () => {
    const { plan } = cafe;
    const { seats } = new Routes(plan, plan.queue[0]);
    expect(plan.seats.length).toBeGreaterThan(5);
    expect(plan.seats.filter((seat) => !seats.has(seat) || seat.height < 0.35 || seat.height > 0.8)).toEqual([]);
  });

  test('nobody walks through furniture', () => {
    expect(closestShave(cafe)).toBeGreaterThan(0.12);
  });

  test('nor once a table stands in the way they used to take', async () => {
    const scene = await authoredScene();
    const { grid, door, queue } = new Routes(cafe.plan, cafe.plan.queue[0]);
    const [corner] = grid.path(door, queue.at(-1));
    const share = Math.min(1, 1.4 / distanceBetween(door, corner));
    const onTheWay = { x: door.x + (corner.x - door.x) * share, z: door.z + (corner.z - door.z) * share };
    const table = scene.getMeshByName('Round table');
    table.setAbsolutePosition(new Vector3(onTheWay.x, 0, onTheWay.z));
    const rearranged = open(scene);
    expect(new Routes(rearranged.plan, queue[0]).grid.isFree(onTheWay)).toBe(false);
    expect(closestShave(rearranged)).toBeGreaterThan(0.12);
  });

  test('a scene with a walled-up door, or with no marks at all, still plays', async () => {
    const scene = await authoredScene();
    nodesWithRole(scene, 'door')[0].node.setAbsolutePosition(new Vector3(0, 0, 40));
    const walledUp = open(scene);
    walledUp.guests.bring(VISITOR);
    walledUp.wait(3);
    expect(walledUp.fromCounter()).toBeLessThan(0.35);

    for (const node of [...scene.meshes, ...scene.transformNodes]) node.metadata = null;
    const bare = open(scene);
    bare.guests.setCrowd(CROWD);
    bare.play(2, 1, 10);
    expect(bare.guests.present).toEqual([]);
  });
});

describe('keeping up', () => {
  test.each([
    [3, 60],
    [144, 7],
  ])('at one serve a second and %i frames a second, the named guest is there in 2/3 s', (fps, orders) => {
    const { guests, random, wait, fromCounter } = cafe;
    guests.setCrowd(CROWD);
    for (let order = 0; order < orders; order++) {
      const look = random.pick(CROWD);
      guests.bring(look);
      wait(2 / 3, fps);
      expect(guests.ordering.look).toBe(look);
      expect(fromCounter()).toBeLessThan(0.4);
      wait(1 / 3, fps);
      guests.serve();
    }
  });

  test('a queue that is told who comes next keeps its order, and nobody changes looks', () => {
    const { guests, random, wait } = cafe;
    const orders = Array.from({ length: 24 }, () => random.pick(CROWD));
    const seen = new Map();
    guests.setCrowd(CROWD);
    for (let order = 0; order < 20; order++) {
      guests.bring(orders[order], orders.slice(order + 1, order + 5));
      wait(1, 10);
      for (const guest of guests.present) seen.set(guest, seen.get(guest) ?? guest.look);
      if (order > 0) expect(seen.get(guests.ordering)).toBe(orders[order]);
      guests.serve();
    }
    expect([...seen].filter(([guest, look]) => guest.look !== look)).toEqual([]);
  });

  test('any calls in any order leave one guest ordering and the rest able to go home', () => {
    const { guests, random, wait } = cafe;
    const calls = [
      () => guests.bring(random.pick([...CROWD, VISITOR])),
      () => guests.bring(random.pick(CROWD), [random.pick(CROWD)]),
      () => guests.serve('upset', { stay: random.chance(0.5) }),
      () => guests.dismiss(),
      () => guests.setCrowd(random.pick([CROWD, []])),
      () => random.chance(0.1) && guests.clear(),
      () => wait(random.float(0, 2), 4),
    ];
    for (let call = 0; call < 400; call++) {
      random.pick(calls)();
      expect(new Set(guests.present.map((guest) => guest.puppet)).size).toBe(guests.present.length);
      if (guests.ordering) expect(guests.present.includes(guests.ordering)).toBe(true);
    }
    guests.setCrowd([]);
    guests.dismiss();
    wait(90, 1);
    expect(guests.isStill).toBe(true);
  });
});

describe('a visit', () => {
  test('a visitor comes in from the street, keeps the cup at the counter until dismissed, sits, and goes', () => {
    const { plan, cup, guests, wait, fromCounter } = cafe;
    guests.bring(VISITOR);
    const visitor = guests.ordering;
    expect(visitor.walker.isIndoors).toBe(false);
    cup.show(ICED_LATTE);
    wait(3);
    guests.serve('delighted', { stay: true });
    wait(10);
    expect([fromCounter() < 0.35, visitor.holdsRealCup]).toEqual([true, true]);
    guests.dismiss();
    wait(15);
    expect(Math.min(...plan.seats.map((seat) => distanceBetween(seat, visitor.walker.position)))).toBeCloseTo(0);
    expect([visitor.holdsRealCup, visitor.hasCup]).toEqual([false, true]);
    wait(60, 3);
    expect([guests.isStill, cup.isStill]).toEqual([true, true]);
  });

  test('an upset guest leaves instead of sitting', () => {
    const { guests, wait } = cafe;
    guests.bring(VISITOR);
    wait(3);
    guests.serve('upset');
    wait(14);
    expect(guests.present).toHaveLength(0);
  });
});

test('fifty shifts leave nothing behind, and no frame passes 20 draw calls or 35,000 triangles', () => {
  const scene = realScene;
  const { guests, play } = cafe;
  const census = () => [scene.meshes, scene.materials, scene.textures, scene.geometries].map((list) => list.length);
  const worst = { calls: 0, triangles: 0, guests: 0 };
  const count = () => {
    const drawn = scene.meshes.filter(
      (mesh) => !authored.has(mesh) && mesh.isVisible && mesh.isEnabled() && mesh.geometry,
    );
    worst.calls = Math.max(worst.calls, drawn.length);
    worst.triangles = Math.max(
      worst.triangles,
      drawn.reduce((sum, mesh) => sum + mesh.subMeshes[0].indexCount / 3, 0),
    );
    worst.guests = Math.max(worst.guests, guests.present.length);
  };
  let afterFive;
  for (let shift = 1; shift <= 50; shift++) {
    guests.setCrowd(CROWD);
    play(shift <= 5 ? 10 : 3, 1, 3, count);
    guests.clear();
    if (shift === 5) afterFive = census();
  }
  expect(census()).toEqual(afterFive);
  expect(worst.guests).toBe(MAX_GUESTS);
  // Rain takes one more call and 1,800 triangles.
  expect(worst.calls + 1).toBeLessThanOrEqual(20);
  expect(worst.triangles + 1800).toBeLessThanOrEqual(35_000);
});
