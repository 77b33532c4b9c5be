import { expect, test } from '@jest/globals';
import { readMarks } from '../../../src/cafe/schema/readMarks';
import { REQUIRED_ROLES, roleLabel } from '../../../src/cafe/schema/roles';

test.each([
  [null, {}],
  [{ author: 'Kim', role: '', collider: 'None' }, {}],
  [{ Role: ' SPAWN ' }, { role: 'spawn' }],
  [{ role: 'menu board' }, { role: 'menuBoard' }],
  [
    { role: 'Queue', place: '2' },
    { role: 'queue', place: 2 },
  ],
  [
    { role: 'station', Ingredient: 'hot_water', collider: 'Box', place: 3 },
    { role: 'station', ingredient: 'hotWater', collider: 'box' },
  ],
])('%j reads as %j', (metadata, marks) => {
  expect(readMarks(metadata)).toEqual({ marks, faults: [] });
});

test.each([
  [{ role: 'staton' }, 'has the unknown role "staton". Did you mean "station"?'],
  [{ role: 'station', ingredient: 'expresso' }, 'Did you mean "espresso"?'],
  [{ role: 'station' }, 'has no ingredient. Choose one of: ice, water'],
  [{ role: 'chandelier' }, 'Choose one of: player, spawn'],
  [{ role: 7 }, 'unknown role 7'],
  [{ role: 'queue', place: 0 }, 'whole number from 1'],
  [{ collider: 'boks' }, 'Did you mean "box"?'],
])('%j is a fault', (metadata, message) => {
  expect(readMarks(metadata)).toEqual({ marks: {}, faults: [expect.stringContaining(message)] });
});

test('a misspelt role does not cost the node its collider', () => {
  expect(readMarks({ role: 'saet', collider: 'box' }).marks).toEqual({ collider: 'box' });
});

test('every required role reads back as itself, under a label of its own', () => {
  expect(REQUIRED_ROLES.map((role) => readMarks(role).marks)).toEqual(REQUIRED_ROLES);
  expect(new Set(REQUIRED_ROLES.map(roleLabel)).size).toBe(REQUIRED_ROLES.length);
});
