import type { Atlas } from './Atlas';
import type { Quad } from './QuadPainter';
import { intersection } from './rects';
import type { Stamp } from './stampsOf';

/** @returns Null if nothing of it would show. */
export function quadOfStamp({ sprite, transform, color, crop }: Stamp, atlas: Atlas, pixelRatio: number): Quad | null {
  const slot = atlas.slotOf(sprite);
  if (!slot || transform.alpha === 0) return null;
  const { rect, density } = slot;
  const whole = { x: sprite.box.x, y: sprite.box.y, width: rect.width / density, height: rect.height / density };
  const shown = crop ? intersection(whole, crop) : whole;
  if (shown.width === 0 || shown.height === 0) return null;

  const { width, height } = atlas.area;
  const uv = {
    x: (rect.x + (shown.x - whole.x) * density) / width,
    y: (rect.y + (shown.y - whole.y) * density) / height,
    width: (shown.width * density) / width,
    height: (shown.height * density) / height,
  };
  const { x, y, cos, sin } = transform;
  if (sin !== 0 || Math.abs(cos * pixelRatio - density) > 1e-6) return { rect: shown, uv, transform, color };
  // At its own size it is put on whole device pixels, or it would blur.
  const snap = (origin: number, corner: number): number =>
    Math.round((origin + corner * cos) * pixelRatio) / pixelRatio - corner * cos;
  return { rect: shown, uv, transform: { ...transform, x: snap(x, whole.x), y: snap(y, whole.y) }, color };
}
