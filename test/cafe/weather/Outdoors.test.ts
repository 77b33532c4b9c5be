import { Vector3 } from '@babylonjs/core/Maths/math.vector';
import { expect, test } from '@jest/globals';
import { nodesWithRole } from '../../../src/cafe/loading/nodesWithRole';
import { Outdoors } from '../../../src/cafe/weather/Outdoors';
import { WEATHERS } from '../../../src/rules/weather';
import { authoredScene } from '../support/headless';

const scene = await authoredScene();
const outdoors = new Outdoors(scene);
const particles = scene.meshes.at(-1);

test.each(WEATHERS)('in %s weather only its own nodes are on', (weather) => {
  outdoors.set(weather);
  const on = nodesWithRole(scene, 'weather').filter(({ node }) => node.isEnabled());
  expect(new Set(on.map(({ role }) => role.weather))).toEqual(new Set([weather]));
  expect(particles.isVisible).toBe(weather !== 'sunny');
});

test('sunshine is still, unless the season has something to drop', () => {
  outdoors.set('sunny');
  outdoors.update(0.1);
  expect(outdoors.isStill).toBe(true);
  outdoors.setSeason('petals');
  outdoors.update(0.1);
  expect(outdoors.isStill).toBe(false);
});

test('everything falls inside the outdoors boxes', () => {
  const boxes = nodesWithRole(scene, 'outdoors').map(({ node }) => node.getBoundingInfo());
  const [starts, paths] = ['position', 'path'].map((kind) => particles.getVerticesData(kind));
  let strays = 0;
  for (let index = 0; index < starts.length; index += 3) {
    const halfway = Vector3.FromArray(starts, index).subtractFromFloats(0, paths[index] / 2, 0);
    if (!boxes.some((box) => box.intersectsPoint(halfway))) strays++;
  }
  expect([starts.length > 0, strays]).toEqual([true, 0]);
});
