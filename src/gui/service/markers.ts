import { Clamp } from '@babylonjs/core/Maths/math.scalar.functions';
import { LOW_PATIENCE } from '../../rules/service/state';
import { type Drawing, paintDrawing } from '../icons/drawing';
import { around } from '../kit/sprites';
import type { Point, Rect, Sprite, Stamper } from '../kit/widget';
import { COLORS, FONTS } from '../theme';

/** A bubble over something in the room that needs the player. */
export interface Marker {
  /** Tells bubbles that look alike. */
  readonly id: string;
  /** Of its tail. It may be off the screen. */
  readonly at: Point;
  readonly mark: string;
  readonly drawings: readonly Drawing[];
  /** From 0 to 1: the patience that is left, or how far a machine has got. */
  readonly meter?: number | undefined;
  readonly isPatience?: boolean;
  /** Pulses, and wears gold. */
  readonly isUrgent: boolean;
}

export interface PlacedMarker extends Rect {
  /** 1 or -1 at the right or left edge, where it points out of view. */
  readonly side: number;
}

const [ICON, PADDING, MARK_WIDTH, HEIGHT, TAIL] = [26, 6, 13, 40, 8];
/** In bubbles, inwards and down. */
type Shift = readonly [across: number, down: number];
const SHIFTS = [0, 1, 2].flatMap((across) => [0, -1, 1, -2, 2, -3, 3].map((down): Shift => [across, down]));
const METER: Sprite = {
  id: 'meter',
  box: { x: 0, y: 0, width: 100, height: 5 },
  paint(context) {
    context.fillStyle = COLORS.white;
    context.fillRect(0, 0, 100, 5);
  },
};
const POINTER: Sprite = {
  id: 'pointer',
  box: around(9),
  paint(context) {
    context.fillStyle = COLORS.white;
    context.fill(new Path2D('M-8 -3H8L0 8Z'));
  },
};
const RING: Sprite = {
  id: 'ring',
  box: around(30),
  paint(context) {
    context.beginPath();
    context.arc(0, 0, 25, 0, 2 * Math.PI);
    for (const [strokeStyle, lineWidth] of [
      ['rgba(22, 44, 32, 0.55)', 7],
      ['#FFD45E', 4],
    ] as const) {
      Object.assign(context, { strokeStyle, lineWidth });
      context.stroke();
    }
  },
};

function widthOf({ mark, drawings }: Marker): number {
  return 2 * PADDING + (mark ? MARK_WIDTH : 0) + ICON * drawings.length;
}

function bubbleOf(marker: Marker): Sprite {
  const { id, mark, drawings, isUrgent } = marker;
  const width = widthOf(marker);
  return {
    id: `${id} ${isUrgent}`,
    box: { x: -width / 2 - 2, y: -HEIGHT / 2 - 2, width: width + 4, height: HEIGHT + 4 },
    paint(context) {
      context.beginPath();
      context.roundRect(-width / 2, -HEIGHT / 2, width, HEIGHT, 13);
      Object.assign(context, {
        fillStyle: isUrgent ? '#FFE9A8' : COLORS.ivory,
        strokeStyle: isUrgent ? COLORS.gold : COLORS.white,
        lineWidth: 2.5,
      });
      context.fill();
      context.stroke();
      Object.assign(context, { fillStyle: COLORS.green, font: `17px ${FONTS.display}`, textBaseline: 'middle' });
      context.fillText(mark, PADDING + 1 - width / 2, -1);
      context.translate(PADDING + (mark ? MARK_WIDTH : 0) - width / 2, 4 - HEIGHT / 2);
      for (const known of drawings) {
        paintDrawing(context, known, ICON);
        context.translate(ICON, 0);
      }
    },
  };
}

function collides(a: Rect, b: Rect): boolean {
  return a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height + 2 && b.y < a.y + a.height + 2;
}

/** Keeps each inside the view and off the others. The first has the first choice. */
export function placeMarkers(markers: readonly Marker[], view: Rect): PlacedMarker[] {
  const placed: PlacedMarker[] = [];
  for (const marker of markers) {
    const width = widthOf(marker);
    const side = marker.at.x < view.x ? -1 : marker.at.x > view.x + view.width ? 1 : 0;
    const x = Clamp(marker.at.x - width / 2, view.x + TAIL, view.x + view.width - width - TAIL);
    const lowest = Math.max(view.y, view.y + view.height - HEIGHT);
    const y = Clamp(marker.at.y - HEIGHT - TAIL, view.y, lowest);
    const inwards = (width + 12) * (x > view.x + view.width / 2 ? -1 : 1);
    const rectAt = ([across, down]: Shift): PlacedMarker => ({
      x: x + across * inwards,
      y: y + down * (HEIGHT + 3),
      width,
      height: HEIGHT,
      side,
    });
    const isFree = (rect: Rect): boolean =>
      rect.y >= view.y && rect.y <= lowest && !placed.some((other) => collides(rect, other));
    placed.push(rectAt(SHIFTS.find((shift) => isFree(rectAt(shift))) ?? [0, 0]));
  }
  return placed;
}

export function patienceColour(share: number): string {
  return share > 0.55 ? COLORS.leaf : share >= LOW_PATIENCE ? COLORS.orange : COLORS.red;
}

/** A bar along a rectangle, from its left. Both its length and its colour tell how full it is. */
export function stampMeter(stamper: Stamper, { x, y, width }: Rect, share: number, color: string): void {
  const scale = Math.max(1, width / 100);
  const bar = (part: number, tint: string): void =>
    stamper.stamp(METER, {
      x,
      y,
      scale,
      color: tint,
      crop: { ...METER.box, width: (width * Clamp(part)) / scale, height: 5 / scale },
    });
  bar(1, '#26332B30');
  if (share > 0) bar(share, color);
}

/** @param beat From 0 to 1 and back, or always 0 under reduced motion. */
export function stampMarker(
  stamper: Stamper,
  marker: Marker,
  { x, y, width, height, side }: PlacedMarker,
  beat: number,
): void {
  const { meter, isPatience, isUrgent } = marker;
  stamper.within({ x: x + width / 2, y: y + height / 2, scale: 1 + (isUrgent ? 0.08 * beat : 0) }, () => {
    const tail = side === 0 ? { y: height / 2 + 1 } : { x: side * (width / 2 + 1), rotation: (-side * Math.PI) / 2 };
    stamper.stamp(POINTER, { ...tail, color: isUrgent ? COLORS.gold : COLORS.white });
    stamper.stamp(bubbleOf(marker));
    const track = { x: 8 - width / 2, y: height / 2 - 9, width: width - 16, height: 5 };
    if (meter !== undefined) stampMeter(stamper, track, meter, isPatience ? patienceColour(meter) : COLORS.focus);
  });
}

/** Round what is aimed at, or being walked to. */
export function stampRing(stamper: Stamper, at: Point, beat: number): void {
  stamper.stamp(RING, { ...at, scale: 0.9 + 0.15 * beat });
}
