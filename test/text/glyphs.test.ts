import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, expect, test } from '@jest/globals';
import { create } from 'fontkit';
import { charactersInUse, cutFonts, FONT_FOLDER } from '../../src/tools/build/cutFonts';

let body;
beforeAll(async () => {
  await cutFonts();
  body = create(readFileSync(join(FONT_FOLDER, 'body.woff2')));
});

// The headline faces fall back to the body face, so it alone must hold everything.
test('every character of the catalogues and season packs has a glyph', () => {
  const characters = [...charactersInUse()];
  expect(characters).toEqual(expect.arrayContaining(['₩', '▶', '얼', 'é']));
  expect(characters.filter((character) => !body.hasGlyphForCodePoint(character.codePointAt(0)))).toEqual([]);
});

test('the cut font does not carry the name that its licence reserves', () => {
  expect([body.familyName, body.fullName, body.postscriptName].join()).not.toContain('Pretendard');
});
