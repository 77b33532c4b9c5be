import { Clamp } from '@babylonjs/core/Maths/math.scalar.functions';
import type { Pose, Rect } from '../kit/widget';

export type Context = CanvasRenderingContext2D;

type Fill = string | CanvasGradient;

/** A gradient with its colours evenly spaced. */
export function linear(
  context: Context,
  line: readonly [number, number, number, number],
  colors: readonly string[],
): CanvasGradient {
  const gradient = context.createLinearGradient(...line);
  colors.forEach((color, index) => gradient.addColorStop(index / (colors.length - 1), color));
  return gradient;
}

export function fillBox(context: Context, { x, y, width, height }: Rect, radius: number, fill: Fill): void {
  context.beginPath();
  context.roundRect(x, y, width, height, radius);
  context.fillStyle = fill;
  context.fill();
}

export function strokeBox(
  context: Context,
  { x, y, width, height }: Rect,
  radius: number,
  color: Fill,
  lineWidth: number,
): void {
  context.beginPath();
  context.roundRect(x + lineWidth / 2, y + lineWidth / 2, width - lineWidth, height - lineWidth, radius);
  Object.assign(context, { strokeStyle: color, lineWidth });
  context.stroke();
}

export function fillCircle(context: Context, x: number, y: number, radius: number, fill: Fill): void {
  context.beginPath();
  context.arc(x, y, radius, 0, 2 * Math.PI);
  context.fillStyle = fill;
  context.fill();
}

export function strokeCircle(
  context: Context,
  x: number,
  y: number,
  radius: number,
  color: Fill,
  lineWidth: number,
): void {
  context.beginPath();
  context.arc(x, y, radius, 0, 2 * Math.PI);
  Object.assign(context, { strokeStyle: color, lineWidth });
  context.stroke();
}

export function fillPath(context: Context, path: string, fill: Fill): void {
  context.fillStyle = fill;
  context.fill(new Path2D(path));
}

export function strokePath(context: Context, path: string, color: Fill, lineWidth: number): void {
  Object.assign(context, { strokeStyle: color, lineWidth, lineCap: 'round', lineJoin: 'round' });
  context.stroke(new Path2D(path));
}

/** Paints about a new origin, and leaves the context as it was. */
export function placed(
  context: Context,
  { x = 0, y = 0, scale = 1, rotation = 0, alpha = 1 }: Pose,
  paint: () => void,
): void {
  context.save();
  context.translate(x, y);
  context.rotate(rotation);
  context.scale(scale, scale);
  context.globalAlpha *= Clamp(alpha);
  paint();
  context.restore();
}
