import type { Rect, Viewport } from '../kit/widget';

/** In GUI pixels. Every screen fits whatever is at least as large as one of these. */
export const SMALLEST = { sideways: { width: 568, height: 260 }, upright: { width: 320, height: 454 } };

export function viewportFor(
  { width, height }: Pick<Rect, 'width' | 'height'>,
  { language, device }: Pick<Viewport, 'language' | 'device'>,
): Viewport {
  // Rounded, since a scaled-down window comes to the smallest size by division.
  const short = height < 520 && Math.round(width) >= SMALLEST.sideways.width;
  return { width, height, narrow: width < 640 && !short, short, language, device };
}
