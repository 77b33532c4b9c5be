import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import subsetFont from 'subset-font';
import { projectPath } from '../projectPath';

const TEXT_FOLDERS = ['src/text', 'src/content', 'src/gui', 'public'];
const PRINTABLE_ASCII = String.fromCharCode(...Array.from({ length: 95 }, (_, index) => index + 32));

export const FONT_FOLDER = projectPath('.cache/fonts');
const SOURCES = {
  body: 'pretendard/dist/public/static/alternative/Pretendard-SemiBold.ttf',
  display: '@fontsource/jua/files/jua-korean-400-normal.woff2',
  displayLatin: '@fontsource/fredoka/files/fredoka-latin-600-normal.woff2',
};

/** Every character that the game can show, season packs included. */
export function charactersInUse(): string {
  const texts = TEXT_FOLDERS.flatMap((folder) =>
    readdirSync(projectPath(folder), { recursive: true, encoding: 'utf8' })
      .filter((file) => /\.(ts|json)$/.test(file))
      .map((file) => readFileSync(projectPath(folder, file), 'utf8')),
  );
  // Some tools write Korean into JSON as \uXXXX escapes.
  const unescaped = texts
    .join('')
    .replace(/\\u([0-9a-f]{4})/gi, (_, code: string) => String.fromCharCode(parseInt(code, 16)));
  const characters = new Set(PRINTABLE_ASCII + unescaped.normalize('NFC').replace(/[\p{Cc}\p{Cf}]/gu, ''));
  return [...characters].sort().join('');
}

/** Pretendard's licence reserves its name, so a cut of it carries another of the same length. */
function renamed(font: Buffer): Buffer {
  const asStored = (name: string): Buffer => Buffer.from(name, 'utf16le').swap16();
  const reserved = asStored('Pretendard');
  for (let at = font.indexOf(reserved); at >= 0; at = font.indexOf(reserved, at)) asStored('GreenCupUI').copy(font, at);
  return font;
}

/** Writes the font files that the game bundles, holding only the glyphs in use. */
export async function cutFonts(): Promise<void> {
  const characters = charactersInUse();
  const stampFile = join(FONT_FOLDER, 'stamp');
  const stamp = createHash('sha256').update(JSON.stringify(SOURCES)).update(characters).digest('hex');
  if (existsSync(stampFile) && readFileSync(stampFile, 'utf8') === stamp) return;

  mkdirSync(FONT_FOLDER, { recursive: true });
  for (const [name, source] of Object.entries(SOURCES)) {
    const whole = readFileSync(projectPath('node_modules', source));
    const cut = renamed(await subsetFont(whole, characters, { targetFormat: 'sfnt', noLayoutClosure: true }));
    writeFileSync(join(FONT_FOLDER, `${name}.woff2`), await subsetFont(cut, characters, { targetFormat: 'woff2' }));
  }
  writeFileSync(stampFile, stamp);
}
