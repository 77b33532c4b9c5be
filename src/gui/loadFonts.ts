import body from '../../.cache/fonts/body.woff2';
import display from '../../.cache/fonts/display.woff2';
import displayLatin from '../../.cache/fonts/displayLatin.woff2';

/** Babylon GUI caches a font's metrics for good, so this must finish before any control is built. */
export async function loadFonts(): Promise<void> {
  const files = { CafeBody: body, CafeDisplay: display, CafeDisplayLatin: displayLatin };
  await Promise.all(
    Object.entries(files).map(async ([family, url]) => {
      document.fonts.add(await new FontFace(family, `url("${url}")`).load());
    }),
  );
}
