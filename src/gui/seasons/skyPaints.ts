import { type Context, fillCircle, linear } from '../puzzles/paints';

/** @param color As `#RRGGBB`. */
export function faded(color: string, alpha: number): string {
  return (
    color +
    Math.round(alpha * 255)
      .toString(16)
      .padStart(2, '0')
  );
}

export function verticalGradient(
  context: Context,
  top: number,
  bottom: number,
  colors: readonly string[],
): CanvasGradient {
  return linear(context, [0, top, 0, bottom], colors);
}

export function fillGlow(context: Context, x: number, y: number, radius: number, color: string, alpha: number): void {
  const glow = context.createRadialGradient(x, y, 0, x, y, radius);
  [1, 0.72, 0.3, 0.08, 0].forEach((share, index) => glow.addColorStop(index / 4, faded(color, alpha * share)));
  fillCircle(context, x, y, radius, glow);
}
