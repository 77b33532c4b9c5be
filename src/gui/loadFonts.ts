import body from '../../.cache/fonts/body.woff2';
import display from '../../.cache/fonts/display.woff2';
import displayLatin from '../../.cache/fonts/displayLatin.woff2';

/**
 * Never rejects: text falls back to the system's face for a font that fails, or is still on its way at `giveUp`.
 * Babylon GUI caches a font's metrics for good, so this must finish before any control is built, and a late font is
 * not used.
 */
export async function loadFonts(giveUp: Promise<unknown>): Promise<void> {
  const files = { CafeBody: body, CafeDisplay: display, CafeDisplayLatin: displayLatin };
  const faces = Object.entries(files).map(([family, url]) => new FontFace(family, `url("${url}")`));
  await Promise.race([Promise.allSettled(faces.map((face) => face.load())), giveUp]);
  for (const face of faces) if (face.status === 'loaded') document.fonts.add(face);
}
