import { picture } from '../../kit/picture';
import type { Widget } from '../../kit/widget';

/** An SVG path on a 32 × 32 grid. With a fill it is outlined; with `line` it is a stroke of that colour alone. */
export type Shape = readonly [path: string, fill: string] | readonly [path: string, colour: string, line: number];
export type Sticker = readonly Shape[];

const GRID = 32;
const OUTLINE = '#4A3526';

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
  const { faded = false, ...rest } = options;
  return picture(JSON.stringify([shapes, faded]), { width: size, height: size, ...rest }, (context, width, height) => {
    context.scale(width / GRID, height / GRID);
    Object.assign(context, { lineCap: 'round', lineJoin: 'round', globalAlpha: faded ? 0.35 : 1 });
    for (const [path, colour, line] of shapes) {
      const outline = new Path2D(path);
      Object.assign(context, {
        fillStyle: colour,
        strokeStyle: line ? colour : OUTLINE,
        lineWidth: line ?? Math.min(1.1, 48 / size),
      });
      if (!line) context.fill(outline);
      context.stroke(outline);
    }
  });
}
