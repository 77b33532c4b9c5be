import { Vector3 } from '@babylonjs/core/Maths/math.vector';
import { CreateBox } from '@babylonjs/core/Meshes/Builders/boxBuilder';
import { TransformNode } from '@babylonjs/core/Meshes/transformNode';
import { afterEach, describe, expect, test } from '@jest/globals';
import { findLandmarks } from '../../../src/cafe/loading/findLandmarks';
import { nodesWithRole } from '../../../src/cafe/loading/nodesWithRole';
import { Colliders } from '../../../src/cafe/player/Colliders';
import { Player } from '../../../src/cafe/player/Player';
import { PLAYER_RADIUS, STEP_HEIGHT } from '../../../src/cafe/player/playerSize';
import { authoredScene, havok } from '../support/headless';

const scene = await authoredScene();
const { camera, spawn } = findLandmarks(scene);
const door = nodesWithRole(scene, 'door')[0].node.getAbsolutePosition();
const solids = scene.meshes.filter((mesh) => mesh.metadata?.collider);
const boundsOf = (mesh) => mesh.getBoundingInfo().boundingBox;
const named = (name) => solids.filter((mesh) => name.test(mesh.name));
const floor = boundsOf(named(/^floor/i)[0]);

let leftovers = [];
afterEach(() => {
  for (const thing of leftovers.reverse()) thing.dispose();
  leftovers = [];
});

function enter(at = spawn.absolutePosition, towards = at.add(spawn.forward)) {
  const start = new TransformNode('start', scene);
  start.position.copyFrom(at);
  start.rotation.y = Math.atan2(towards.x - at.x, towards.z - at.z);
  const colliders = new Colliders(scene, havok);
  const player = new Player(camera, start);
  leftovers.push(start, colliders, player);
  return { player, colliders, start };
}

/** Gives every place the feet were in. */
function run(player, seconds, framesASecond = 30) {
  return Array.from({ length: Math.round(seconds * framesASecond) }, () => {
    player.update(1 / framesASecond);
    return player.feet;
  });
}

/** From above, to the mesh's bounds. */
function gapTo(mesh, { x, z }) {
  const { minimumWorld: low, maximumWorld: high } = boundsOf(mesh);
  return Math.hypot(Math.max(low.x - x, 0, x - high.x), Math.max(low.z - z, 0, z - high.z));
}

describe('in the real café', () => {
  test('the player lands on the floor, and then neither sinks nor creeps', () => {
    const { player } = enter(spawn.absolutePosition.add(new Vector3(0, 0.8, 0)));
    expect(run(player, 0.1).at(-1).y).toBeGreaterThan(0.6);
    const landed = run(player, 1).at(-1);
    expect(landed.y).toBeCloseTo(floor.maximumWorld.y, 1);
    expect(run(player, 10).at(-1)).toEqual(landed);
    expect(player.isStill).toBe(true);
  });

  test('the counter stops the player', () => {
    const { player } = enter();
    player.walk(0, 1);
    const feet = run(player, 2).at(-1);
    const gap = Math.min(...named(/counter/i).map((counter) => gapTo(counter, feet)));
    expect(gap).toBeCloseTo(PLAYER_RADIUS, 1);
    expect(Vector3.Distance(feet, spawn.absolutePosition)).toBeLessThan(1.5);
  });

  test('the player slides along the counter when walking into it at a slant', () => {
    const { player } = enter();
    player.walk(0, 1);
    const touching = run(player, 1).at(-1);
    player.walk(1, 1);
    const slid = run(player, 0.5).at(-1).subtract(touching);
    expect(Vector3.Dot(slid, spawn.right)).toBeGreaterThan(0.75);
    expect(Vector3.Dot(slid, spawn.forward)).toBeCloseTo(0, 1);
  });

  test('no table can be walked through or climbed', () => {
    const tables = named(/table/i);
    expect(tables.length).toBeGreaterThan(3);
    const { player, start } = enter();
    for (const table of tables) {
      const { centerWorld: middle, extendSize } = boundsOf(table);
      start.position.set(door.x, door.y, Math.min(middle.z, door.z));
      start.rotation.y = Math.atan2(middle.x - start.position.x, middle.z - start.position.z);
      player.respawn();
      player.walk(0, 1);
      const path = run(player, 2.5, 10);
      const nearest = Math.min(...path.map(({ x, z }) => Math.hypot(x - middle.x, z - middle.z)));
      expect(nearest).toBeGreaterThan(Math.min(extendSize.x, extendSize.z) + PLAYER_RADIUS - 0.03);
      expect(Math.max(...path.map(({ y }) => y))).toBeLessThan(STEP_HEIGHT);
    }
  });

  test('the open door lets the player out into the garden, as far as its gate', () => {
    const { player } = enter(door, door.add(new Vector3(0.15, 0, 1)));
    player.walk(0, 1);
    const feet = run(player, 4).at(-1);
    expect(feet.z).toBeGreaterThan(floor.maximumWorld.z + 3);
    expect(Math.min(...named(/gate/i).map((gate) => gapTo(gate, feet)))).toBeCloseTo(PLAYER_RADIUS, 1);
  });

  test("the walls and the garden's fence hold in every direction, even at one frame a second", () => {
    const { player, start } = enter(door);
    for (let turn = 0; turn < 12; turn++) {
      start.rotation.y = (turn * Math.PI) / 6;
      player.respawn();
      player.walk(0, 1);
      for (const feet of run(player, 5, 1)) {
        expect(Math.min(...named(/^floor|^garden ground/i).map((ground) => gapTo(ground, feet)))).toBe(0);
        expect(Math.abs(feet.y)).toBeLessThan(STEP_HEIGHT);
      }
    }
  });

  test.each([
    ['across open floor', door, floor.centerWorld, 1],
    ['along the counter', spawn.absolutePosition, spawn.absolutePosition.add(spawn.forward).add(spawn.right), 1],
  ])('a walk %s is as long at 10 as at 144 frames a second', (_where, from, towards, seconds) => {
    const { player } = enter(from, towards);
    const [slow, fast] = [10, 144].map((framesASecond) => {
      player.respawn();
      player.walk(0, 1);
      return run(player, seconds, framesASecond).at(-1);
    });
    expect(Vector3.Distance(from, slow)).toBeGreaterThan(1.5);
    expect(Vector3.Distance(slow, fast)).toBeLessThan(0.001);
  });

  test('walking diagonally is no faster, and the player stops soon after letting go', () => {
    const open = door.add(new Vector3(0, 0, -1.5));
    const { player } = enter(open, floor.centerWorld);
    const distances = [0, 1].map((right) => {
      player.respawn();
      player.walk(right, 1);
      return Vector3.Distance(open, run(player, 0.3).at(-1));
    });
    expect(distances[1]).toBeCloseTo(distances[0], 2);
    const letGo = player.feet;
    player.walk(0, 0);
    expect(Vector3.Distance(letGo, run(player, 1).at(-1))).toBeLessThan(0.25);
    expect(player.isStill).toBe(true);
  });

  test('the camera glides evenly at a frame rate above that of the steps', () => {
    const { player } = enter(door, floor.centerWorld);
    player.walk(0, 1);
    run(player, 0.5);
    const places = Array.from({ length: 20 }, () => (player.update(1 / 144), camera.position.clone()));
    for (const [index, place] of places.slice(1).entries()) {
      expect(Vector3.Distance(place, places[index]) * 144).toBeCloseTo(3, 1);
    }
  });

  test('numbers that are not numbers move nothing, and the look stops short of straight down', () => {
    const { player } = enter();
    const before = run(player, 0.2).at(-1);
    player.walk(NaN, Infinity);
    player.look(NaN, 100);
    player.update(NaN);
    expect(run(player, 0.2).at(-1)).toEqual(before);
    expect(camera.rotation.x).toBeLessThan(Math.PI / 2);
    expect(camera.rotation.y).not.toBeNaN();
  });

  test('a player who falls out of the world starts again', () => {
    const { player } = enter(floor.maximumWorld.scale(30).add(new Vector3(0, -20, 0)));
    const heights = run(player, 3).map(({ y }) => y);
    expect(Math.max(...heights) - Math.min(...heights)).toBeGreaterThan(4);
    expect(Math.max(...heights) - Math.min(...heights)).toBeLessThan(6);
  });

  test('leaving puts the scene back as it was authored', () => {
    const snapshot = () => [scene.getNodes().length, camera.position.asArray(), camera.rotation.asArray()];
    const before = snapshot();
    const { player } = enter();
    player.walk(1, 1);
    player.look(1, 0.3);
    run(player, 0.5);
    for (const thing of leftovers.splice(0).reverse()) thing.dispose();
    expect(snapshot()).toEqual(before);
  });
});

describe('a box that an artist puts in the way', () => {
  const ahead = floor.centerWorld.subtract(door).multiplyByFloats(1, 0, 1).normalize();

  function obstacle(collider, height) {
    const box = CreateBox('box', { width: 1.2, height, depth: 1.2 }, scene);
    box.position = door.add(ahead.scale(1.4)).addInPlaceFromFloats(0, height / 2, 0);
    box.rotation.y = Math.atan2(ahead.x, ahead.z);
    box.metadata = { collider };
    leftovers.push(box);
    return box;
  }

  function progress(player) {
    player.walk(0, 1);
    return Vector3.Dot(run(player, 0.8).at(-1).subtract(door), ahead);
  }

  test.each(['box', 'Cylinder', 'MESH'])('blocks as a %s, even when it is low and mirrored', (collider) => {
    obstacle(collider, 0.2).scaling.x = -1;
    const { player } = enter(door, floor.centerWorld);
    expect(progress(player)).toBeLessThan(0.8);
    expect(player.feet.y).toBeLessThan(0.05);
  });

  test('is stepped over when it is as low as a doorsill', () => {
    obstacle('box', 0.04);
    expect(progress(enter(door, floor.centerWorld).player)).toBeGreaterThan(1.9);
  });

  test('blocks only while it is switched on', () => {
    const box = obstacle('box', 1);
    box.setEnabled(false);
    const { player, colliders } = enter(door, floor.centerWorld);
    expect(progress(player)).toBeGreaterThan(2);
    box.setEnabled(true);
    colliders.refresh();
    player.respawn();
    expect(progress(player)).toBeLessThan(0.6);
  });
});
