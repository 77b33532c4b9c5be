/** In CSS pixels. */
export interface Display {
  readonly width: number;
  readonly height: number;
  readonly pixelRatio: number;
  readonly insets: { readonly top: number; readonly right: number; readonly bottom: number; readonly left: number };
}

const MAX_PIXEL_RATIO = 3;
/** Some phones cannot make a larger texture. */
const MAX_CANVAS_SIDE = 4096;

export function measureDisplay(canvas: HTMLCanvasElement): Display {
  const [width, height] = [Math.max(1, canvas.clientWidth), Math.max(1, canvas.clientHeight)];
  // Only CSS can read the safe area, so the page gives it to the body as padding.
  const { paddingTop, paddingRight, paddingBottom, paddingLeft } = getComputedStyle(document.body);
  const pixels = (length: string): number => parseFloat(length) || 0;
  return {
    width,
    height,
    pixelRatio: Math.min(devicePixelRatio, MAX_PIXEL_RATIO, MAX_CANVAS_SIDE / Math.max(width, height)),
    insets: {
      top: pixels(paddingTop),
      right: pixels(paddingRight),
      bottom: pixels(paddingBottom),
      left: pixels(paddingLeft),
    },
  };
}
