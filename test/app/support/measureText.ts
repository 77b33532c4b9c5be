import { readFileSync } from 'node:fs';
import { create } from 'fontkit';
import { FONTS } from '../../../src/gui/theme';

const [body, displayLatin] = [
  'pretendard/dist/public/static/alternative/Pretendard-SemiBold.ttf',
  '@fontsource/fredoka/files/fredoka-latin-600-normal.woff',
].map((file) => create(readFileSync(`node_modules/${file}`)));

const ems = new Map<string, number>();

/** By the game's own fonts. Korean headlines are measured in the body face, which is the wider. */
export function measureText(words: string, font: string) {
  const isDisplay = font.endsWith(FONTS.display);
  const emsOf = (character: string) => {
    const [key, point] = [`${isDisplay}${character}`, character.codePointAt(0)];
    if (!ems.has(key)) {
      const face = isDisplay && displayLatin.hasGlyphForCodePoint(point) ? displayLatin : body;
      ems.set(key, face.glyphForCodePoint(point).advanceWidth / face.unitsPerEm);
    }
    return ems.get(key)!;
  };
  return parseFloat(font) * [...words].reduce((sum, character) => sum + emsOf(character), 0);
}
