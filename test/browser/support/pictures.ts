/** The mean brightness of each cell of a coarse grid over the window, from 0 to 255. Needs `clock`. */
export async function glance(game) {
  const { page } = game;
  await game.draw();
  const png = (await page.screenshot()).toString('base64');
  return page.evaluate(async (encoded) => {
    const bytes = Uint8Array.from(atob(encoded), (character) => character.charCodeAt(0));
    const size = { resizeWidth: 32, resizeHeight: 32, resizeQuality: 'high' } as const;
    const context = new OffscreenCanvas(32, 32).getContext('2d')!;
    context.drawImage(await createImageBitmap(new Blob([bytes]), size), 0, 0);
    const { data } = context.getImageData(0, 0, 32, 32);
    return Array.from({ length: 1024 }, (_, cell) => (data[cell * 4] + data[cell * 4 + 1] + data[cell * 4 + 2]) / 3);
  }, png);
}

/** The share of the window that looks clearly different. Guests alone change less than a tenth of it. */
export function changedShare(before, after) {
  return before.filter((value, cell) => Math.abs(value - after[cell]) > 14).length / before.length;
}
