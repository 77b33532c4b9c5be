import type { Skin } from '../kit/widget';
import { COLORS } from '../theme';

export const LIP_HEIGHT = 3;
export const SHADOW_REACH = 20;
export const FOCUS_RING_REACH = 5;

function rounded(x: number, y: number, width: number, height: number, radius: number): Path2D {
  const path = new Path2D();
  path.roundRect(x, y, width, height, Math.max(0, Math.min(radius, width / 2, height / 2)));
  return path;
}

function paintShadow(context: CanvasRenderingContext2D, width: number, height: number, radius: number): void {
  // A canvas shadow ignores the transform, so its sizes are in device pixels.
  const ratio = context.getTransform().a;
  context.save();
  Object.assign(context, { shadowColor: COLORS.shadow, shadowBlur: 14 * ratio, shadowOffsetY: 4 * ratio });
  context.fillStyle = COLORS.ink;
  context.beginPath();
  context.roundRect(1, 1, width - 2, height - 2, Math.max(0, Math.min(radius, width / 2 - 1, height / 2 - 1)));
  context.fill();
  // The shape that cast it is rubbed out again, or it would show through a translucent panel.
  Object.assign(context, { shadowColor: 'transparent', globalCompositeOperation: 'destination-out' });
  context.fill(rounded(0.25, 0.25, width - 0.5, height - 0.5, radius));
  context.restore();
}

export function paintSkin(
  context: CanvasRenderingContext2D,
  width: number,
  height: number,
  skin: Skin,
  state: 'rest' | 'hovered' | 'pressed',
): void {
  const { fill, lip, border, borderWidth = 1.5, radius = 0 } = skin;
  if (skin.shadow) paintShadow(context, width, height, radius);
  const top = lip && state === 'pressed' ? LIP_HEIGHT - 1 : 0;
  const faceHeight = lip ? height - LIP_HEIGHT : height;
  if (lip) {
    context.fillStyle = lip;
    context.fill(rounded(0, LIP_HEIGHT, width, faceHeight, radius));
  }
  const face = rounded(0, top, width, faceHeight, radius);
  if (typeof fill === 'string') context.fillStyle = fill;
  else if (fill) {
    const gradient = context.createLinearGradient(0, 0, 0, height);
    fill.forEach((color, index) => gradient.addColorStop(index / Math.max(1, fill.length - 1), color));
    context.fillStyle = gradient;
  }
  if (fill) context.fill(face);
  if (state !== 'rest') {
    context.fillStyle = state === 'pressed' ? 'rgba(20, 40, 28, 0.12)' : 'rgba(170, 225, 150, 0.2)';
    context.fill(face);
  }
  if (border) {
    const inset = borderWidth / 2;
    Object.assign(context, { strokeStyle: border, lineWidth: borderWidth });
    context.stroke(rounded(inset, top + inset, width - borderWidth, faceHeight - borderWidth, radius - inset));
  }
}

/** Two tones, so that it shows on light and dark alike. */
export function paintFocusRing(context: CanvasRenderingContext2D, width: number, height: number, radius: number): void {
  const ring = rounded(-1.5, -1.5, width + 3, height + 3, radius + 1.5);
  Object.assign(context, { strokeStyle: COLORS.white, lineWidth: 5 });
  context.stroke(ring);
  Object.assign(context, { strokeStyle: COLORS.focus, lineWidth: 2.5 });
  context.stroke(ring);
}
