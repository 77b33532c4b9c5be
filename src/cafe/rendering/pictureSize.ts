import type { Quality } from './QualityChooser';

export interface Size {
  readonly width: number;
  readonly height: number;
}

/** The room's share of the canvas's width and height, and the most pixels it is drawn with. */
const TIERS: Record<Quality, { scale: number; pixels: number }> = {
  low: { scale: 0.75, pixels: 704 * 396 },
  high: { scale: 1, pixels: 2560 * 1440 },
};

export function scaledToPixels({ width, height }: Size, pixels: number, largestScale = 1): Size {
  const scale = Math.min(largestScale, Math.sqrt(pixels / Math.max(1, width * height)));
  return { width: Math.max(1, Math.round(width * scale)), height: Math.max(1, Math.round(height * scale)) };
}

/** The size at which a tier draws the room for a canvas. */
export function pictureSize(canvas: Size, quality: Quality): Size {
  return scaledToPixels(canvas, TIERS[quality].pixels, TIERS[quality].scale);
}
