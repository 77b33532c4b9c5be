import { Matrix, Vector3 } from '@babylonjs/core/Maths/math.vector';
import { afterAll, expect, test } from '@jest/globals';
import { nodesWithRole } from '../../src/cafe/loading/nodesWithRole';
import { RUSH_INGREDIENTS } from '../../src/content/rush';
import { authoredScene } from '../cafe/support/headless';

const scene = await authoredScene();
afterAll(() => scene.getEngine().dispose());

const placeOf = (node) => node.computeWorldMatrix(true).getTranslation();
const find = (role, matches = () => true) => nodesWithRole(scene, role).find((found) => matches(found.role)).node;
const playerCamera = find('player');
const counterCamera = find('view', ({ view }) => view === 'counter');
const cupBase = placeOf(find('cup'));
const guestFace = placeOf(find('queue', ({ place }) => place === 1)).add(new Vector3(0, 1.35, 0));

/** Shares of a 16:9 screen's width and height, from its top left. */
function onScreen(camera, point) {
  const lens = Matrix.PerspectiveFovLH(camera.fov, 16 / 9, camera.minZ, camera.maxZ);
  const { x, y } = Vector3.TransformCoordinates(point, camera.getViewMatrix(true).multiply(lens));
  return { x: (1 + x) / 2, y: (1 - y) / 2 };
}

test('a shift starts with the stations in view, from left to right in key order', () => {
  const stations = RUSH_INGREDIENTS.map((id) => find('station', ({ ingredient }) => ingredient === id));
  const across = stations.map((node) => onScreen(playerCamera, placeOf(node)).x);
  expect(across).toEqual([...across].sort((a, b) => a - b));
  expect(across[0]).toBeGreaterThan(0.15);
  expect(across.at(-1)).toBeLessThan(0.85);
});

test.each([
  ['the bench of a shift', playerCamera, 0.73],
  ["the campaign's panels", counterCamera, 0.55],
])("the cup and the guest's face show between the top bar and %s", (_, camera, lowest) => {
  expect(onScreen(camera, cupBase).y).toBeLessThan(lowest);
  expect(onScreen(camera, guestFace).y).toBeGreaterThan(0.15);
});

test('there is room for a queue and a seated crowd', () => {
  expect(nodesWithRole(scene, 'queue').length).toBeGreaterThanOrEqual(4);
  expect(nodesWithRole(scene, 'seat').length).toBeGreaterThanOrEqual(8);
});
