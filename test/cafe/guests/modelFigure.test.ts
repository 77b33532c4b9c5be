import { expect, test } from '@jest/globals';
import { modelFigure } from '../../../src/cafe/guests/modelFigure';
import { EXTRAS } from '../../../src/cafe/guests/parts/extras';
import { HAIR } from '../../../src/cafe/guests/parts/hair';
import { HATS } from '../../../src/cafe/guests/parts/hats';
import { HEADS } from '../../../src/cafe/guests/parts/heads';
import { CUTS } from '../../../src/cafe/guests/parts/outfits';
import { PROPS } from '../../../src/cafe/guests/parts/props';
import { RUSH_LOOKS, SKIN } from '../../../src/content/looks';

const PLAIN = { ...RUSH_LOOKS.quiet, skin: SKIN.tan, hair: undefined, hat: undefined, prop: undefined };

test('every part makes a sound mesh, and no two make the same', () => {
  const changes = [
    ...Object.keys(HEADS).map((species) => ({ species, outfit: 'tee', extras: ['tie'] })),
    ...Object.keys(CUTS).map((outfit) => ({ outfit })),
    ...Object.keys(HAIR).map((style) => ({ hair: { style, colour: '#553311' } })),
    ...Object.keys(HATS).map((style) => ({ hat: { style, colour: '#553311' } })),
    ...Object.keys(EXTRAS).map((extra) => ({ extras: [extra] })),
    ...Object.keys(PROPS).map((prop) => ({ prop })),
  ];
  const shapes = changes.map((change) => {
    const { positions, normals, colors, indices } = modelFigure({ ...PLAIN, ...change });
    const isSound =
      [positions, normals, colors].every((data) => data.every(Number.isFinite)) &&
      Math.max(...indices) === positions.length / 3 - 1;
    expect({ change, isSound }).toEqual({ change, isSound: true });
    return positions.reduce((sum, value, index) => sum + value * (index % 7), 0);
  });
  expect(new Set(shapes).size).toBe(changes.length);
});
