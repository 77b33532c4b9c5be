/** The window as red, green, blue and alpha bytes, cut to `clip` or resized as for `createImageBitmap`. */
export async function pixelsOf({ page }, { clip = undefined, ...size } = {}) {
  const png = (await page.screenshot({ clip })).toString('base64');
  const pixels = await page.evaluate(
    async ([encoded, options]) => {
      const bytes = Uint8Array.from(atob(encoded), (character) => character.charCodeAt(0));
      const bitmap = await createImageBitmap(new Blob([bytes]), options);
      const context = new OffscreenCanvas(bitmap.width, bitmap.height).getContext('2d')!;
      context.drawImage(bitmap, 0, 0);
      const { data } = context.getImageData(0, 0, bitmap.width, bitmap.height);
      return btoa(Array.from(data, (byte) => String.fromCharCode(byte)).join(''));
    },
    [png, size],
  );
  return Buffer.from(pixels, 'base64');
}

/** The mean brightness of each cell of a coarse grid over the window, from 0 to 255. Needs `clock`. */
export async function glance(game) {
  await game.draw();
  const data = await pixelsOf(game, { resizeWidth: 32, resizeHeight: 32, resizeQuality: 'high' });
  return Array.from({ length: 1024 }, (_, cell) => (data[cell * 4] + data[cell * 4 + 1] + data[cell * 4 + 2]) / 3);
}

/** The share of the window that looks clearly different. Guests alone change less than a tenth of it. */
export function changedShare(before, after) {
  return before.filter((value, cell) => Math.abs(value - after[cell]) > 14).length / before.length;
}
