import { drawing, type Drawing } from '../../icons/drawing';
import type { Widget } from '../../kit/widget';

/** An SVG path on a 32 × 32 grid. With a fill it is outlined; with `line` it is a stroke of that colour alone. */
export type Shape = readonly [path: string, fill: string] | readonly [path: string, colour: string, line: number];
export type Sticker = readonly Shape[];

export function oval(x: number, y: number, radiusX: number, radiusY = radiusX): string {
  return `M${x - radiusX} ${y}a${radiusX} ${radiusY} 0 1 0 ${2 * radiusX} 0a${radiusX} ${radiusY} 0 1 0 ${-2 * radiusX} 0z`;
}

/** One path for each of `count` points round a circle, the first at the top. */
export function ring(
  count: number,
  centre: readonly [number, number],
  radius: number,
  at: (x: number, y: number) => string,
): string[] {
  return Array.from({ length: count }, (_, index) => {
    const angle = (index / count) * Math.PI * 2;
    return at(centre[0] + Math.sin(angle) * radius, centre[1] - Math.cos(angle) * radius);
  });
}

export function sticker(shapes: Sticker, size: number, options: Widget & { readonly faded?: boolean } = {}): Widget {
  const { faded, ...rest } = options;
  const outlineWidth = Math.min(1.2, 56 / size);
  const layers: Drawing = shapes.map(([path, colour, line]) =>
    line ? [path, undefined, colour, line] : [path, colour, undefined, outlineWidth],
  );
  return drawing(layers, size, { ...rest, opacity: faded ? 0.35 : 1 });
}
