import { expect, test } from '@jest/globals';
import { Equipment } from '../../../src/cafe/equipment/Equipment';
import { nodesWithRole } from '../../../src/cafe/loading/nodesWithRole';
import { authoredScene } from '../support/headless';

test('only what is owned shows, and it pops in to its authored size even if it is toggled on the way', async () => {
  const scene = await authoredScene();
  const pieces = nodesWithRole(scene, 'equipment');
  const sizes = () => pieces.map(({ node }) => node.scaling.asArray());
  const shown = () => pieces.filter(({ node }) => node.isEnabled()).map(({ role }) => role.piece);
  const authored = sizes();
  const equipment = new Equipment(scene);
  expect(shown()).toEqual([]);

  equipment.show(['blender', 'teaSet']);
  equipment.update(0.05);
  expect(sizes()).not.toEqual(authored);
  equipment.show([]);
  equipment.show(['blender']);
  equipment.update(1);
  expect([shown(), sizes(), equipment.isStill]).toEqual([['blender'], authored, true]);
});
