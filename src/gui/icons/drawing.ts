import { picture } from '../kit/picture';
import type { Widget } from '../kit/widget';

/** SVG paths on a 32 × 32 grid, back to front. One with no fill is only a line; `null` leaves the outline off. */
export type Drawing = readonly (readonly [path: string, fill?: string, outline?: string | null])[];

const OUTLINE = '#4A3A2C';

export function drawing(layers: Drawing, size: number, options: Widget = {}): Widget {
  return picture(JSON.stringify(layers), { width: size, height: size, ...options }, (context) => {
    context.scale(size / 32, size / 32);
    Object.assign(context, { lineWidth: Math.min(1.5, 90 / size), lineJoin: 'round', lineCap: 'round' });
    for (const [data, fill, outline = OUTLINE] of layers) {
      const path = new Path2D(data);
      Object.assign(context, { fillStyle: fill, strokeStyle: outline });
      if (fill) context.fill(path);
      if (outline) context.stroke(path);
    }
  });
}
