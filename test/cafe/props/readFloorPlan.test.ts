import { expect, test } from '@jest/globals';
import { buildScene } from '../../../src/cafe/loading/buildScene';
import { readFloorPlan } from '../../../src/cafe/props/readFloorPlan';
import { block, smallCafe } from '../../editor/support/smallCafe';
import { nullEngine } from '../support/headless';

test.each([[[2, 1, 0.5]], [[0.5, 1, -2]], [[2, 1, 2]]])(
  'a cylinder scaled by %j is round, as the player meets it',
  async (scaling) => {
    const file = { ...smallCafe(), meshes: [block('Tub', [0, 0, 0], scaling, { collider: 'cylinder' })] };
    const { footprints } = readFloorPlan(await buildScene(nullEngine(), file, ''));
    const radii = footprints[0].map(({ x, z }) => Math.hypot(x, z));
    expect([Math.min(...radii), Math.max(...radii)]).toEqual([expect.closeTo(1), expect.closeTo(1)]);
  },
);
