import { expect, test } from '@jest/globals';
import { freeCafeId } from '../../src/editor/protocol';

test.each([
  ['달빛 카페', [], '달빛-카페'],
  ['🌙', ['cafe'], 'cafe-2'],
  ['Lodge 2', ['lodge', 'lodge-2'], 'lodge-3'],
  ['a'.repeat(50), ['a'.repeat(40)], `${'a'.repeat(38)}-2`],
])('a café from the file "%s", beside %j, is "%s"', (name, taken, id) => {
  expect(freeCafeId(name, taken)).toBe(id);
});
