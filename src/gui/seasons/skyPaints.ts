import { faded } from '../../common/colors';
import { type Context, fillCircle, linear } from '../puzzles/paints';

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
