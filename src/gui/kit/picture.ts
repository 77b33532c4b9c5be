import type { IconNode } from 'lucide';
import { COLORS } from '../theme';
import { versionOf } from './versionOf';
import type { Painter, Widget } from './widget';

/** @param version Whatever the painting depends on, besides its size. What changes every frame is made of sprites. */
export function picture(version: string | number, options: Widget, paint: Painter): Widget {
  return { ...options, picture: { version, paint } };
}

function outlineOf([tag, attributes]: IconNode[number]): Path2D {
  const read = (name: string): number => Number(attributes[name] ?? 0);
  if (tag === 'path') return new Path2D(String(attributes.d));
  if (tag === 'polyline') return new Path2D(`M${String(attributes.points)}`);
  if (tag === 'polygon') return new Path2D(`M${String(attributes.points)}Z`);
  if (tag === 'line') return new Path2D(`M${read('x1')} ${read('y1')}L${read('x2')} ${read('y2')}`);
  const path = new Path2D();
  if (tag === 'rect') path.roundRect(read('x'), read('y'), read('width'), read('height'), read('rx'));
  else path.ellipse(read('cx'), read('cy'), read('rx') || read('r'), read('ry') || read('r'), 0, 0, Math.PI * 2);
  return path;
}

export interface IconStyle {
  readonly color?: string;
  readonly fill?: string;
}

/** Paints one of Lucide's icons, which are strokes on a 24 × 24 grid. */
export function iconPainter(shape: IconNode, { color = COLORS.green, fill }: IconStyle = {}): Painter {
  return (context, width, height) => {
    context.save();
    context.scale(width / 24, height / 24);
    Object.assign(context, {
      strokeStyle: color,
      fillStyle: fill,
      lineWidth: 2.2,
      lineCap: 'round',
      lineJoin: 'round',
    });
    for (const outline of shape.map(outlineOf)) {
      if (fill) context.fill(outline);
      context.stroke(outline);
    }
    context.restore();
  };
}

export function icon(shape: IconNode, options: Widget & IconStyle & { readonly size?: number } = {}): Widget {
  const { size = 20, color, fill, ...rest } = options;
  const version = `icon ${versionOf(shape)} ${color} ${fill}`;
  return picture(version, { width: size, height: size, ...rest }, iconPainter(shape, { color, fill }));
}
