import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { damageBetween, footprintsOf } from '../../src/gui/engine/damage';
import { contains } from '../../src/gui/engine/rects';

const control = (id, x, { look = 'plain', reach = 0 } = {}) => ({
  id,
  style: look,
  reach,
  rect: { x, y: 0, width: 10, height: 10 },
});
const footprints = (...controls) => footprintsOf(controls, { x: 0, y: 0 }, 2);

test('an unchanged sheet needs no painting', () => {
  expect(
    damageBetween(footprints(control('a', 0), control('b', 20)), footprints(control('a', 0), control('b', 20))),
  ).toBeNull();
});

test('a changed control is painted again with its shadow, and its neighbours are not', () => {
  const before = footprints(control('a', 0), control('b', 40, { reach: 3 }));
  const after = footprints(control('a', 0), control('b', 40, { reach: 3, look: 'pressed' }));
  expect(damageBetween(before, after)).toEqual({ x: 74, y: -6, width: 32, height: 32 });
});

test('every pixel whose pile of controls differs lies in the damage', () => {
  const anyControl = fc.record({
    id: fc.constantFrom('a', 'b', 'c', 'd'),
    x: fc.constantFrom(0, 5, 30),
    look: fc.constantFrom('plain', 'pressed'),
  });
  const anySheet = fc
    .uniqueArray(anyControl, { selector: ({ id }) => id })
    .map((controls) =>
      footprints(...controls.map(({ id, x, look }) => control(id, x, { look, reach: look === 'plain' ? 0 : 4 }))),
    );
  const pileAt = (sheet, point) =>
    sheet.filter(({ covered }) => contains(covered, point)).map(({ look, box }) => `${look}@${box.x}`);
  fc.assert(
    fc.property(anySheet, anySheet, (before, after) => {
      const damage = damageBetween(before, after);
      for (let x = -10; x < 100; x += 2) {
        if (damage && contains(damage, { x, y: 5 })) continue;
        expect(pileAt(after, { x, y: 5 })).toEqual(pileAt(before, { x, y: 5 }));
      }
    }),
    { numRuns: 500 },
  );
});
