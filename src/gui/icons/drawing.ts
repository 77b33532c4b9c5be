import { picture } from '../kit/picture';
import { versionOf } from '../kit/versionOf';
import type { Widget } from '../kit/widget';

/** SVG paths on a 32 × 32 grid, back to front. One with no fill is only a line; `null` leaves the outline off. */
export type Drawing = readonly (readonly [path: string, fill?: string, outline?: string | null, lineWidth?: number])[];

const OUTLINE = '#4A3A2C';

/** Paints it `size` across, from the origin. */
export function paintDrawing(context: CanvasRenderingContext2D, layers: Drawing, size: number, opacity = 1): void {
  context.save();
  context.scale(size / 32, size / 32);
  Object.assign(context, { globalAlpha: opacity, lineJoin: 'round', lineCap: 'round' });
  for (const [data, fill, outline = OUTLINE, lineWidth = Math.min(1.5, 90 / size)] of layers) {
    const path = new Path2D(data);
    Object.assign(context, { fillStyle: fill, strokeStyle: outline, lineWidth });
    if (fill) context.fill(path);
    if (outline) context.stroke(path);
  }
  context.restore();
}

export function drawing(layers: Drawing, size: number, options: Widget & { readonly opacity?: number } = {}): Widget {
  const { opacity = 1, ...rest } = options;
  return picture(`drawing ${versionOf(layers)} ${opacity}`, { width: size, height: size, ...rest }, (context) =>
    paintDrawing(context, layers, size, opacity),
  );
}
