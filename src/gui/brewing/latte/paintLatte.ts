import { contains } from '../../../rules/brewing/latte/marbling';
import type { Patch } from '../../../rules/brewing/latte/types';
import { type Context, fillCircle, linear, placed, strokeCircle } from '../../puzzles/paints';

/** The drink's radius as a share of the painted cup's. */
export const DRINK_SHARE = 0.87;
/** What milk makes of the crema beside it. */
export const STAIN = '#E8B97A';
const FLECKS = 70;

function radial(context: Context, stops: readonly (readonly [number, string])[]): CanvasGradient {
  const gradient = context.createRadialGradient(0, 0, 0, 0, 0, 1);
  for (const [at, color] of stops) gradient.addColorStop(at, color);
  return gradient;
}

function trace(context: Context, outline: readonly number[]): void {
  context.beginPath();
  for (let index = 0; index < outline.length; index += 2) context.lineTo(outline[index] ?? 0, outline[index + 1] ?? 0);
  context.closePath();
}

function stroke(context: Context, strokeStyle: string, lineWidth: number): void {
  Object.assign(context, { strokeStyle, lineWidth, lineJoin: 'bevel' });
  context.stroke();
}

function cremaOf(context: Context): CanvasGradient {
  return radial(context, [
    [0, '#B9702F'],
    [0.55, '#BF7A36'],
    [0.86, '#A65F26'],
    [1, '#7A3F16'],
  ]);
}

/** A pool's rings: milk poured into milk. Outlines hardly ever cross, so one vertex is enough to tell. */
function isRipple(patches: readonly Patch[], index: number): boolean {
  const [below, patch] = [patches[index - 1], patches[index]];
  if (patch?.tone !== 'milk' || below?.tone !== 'milk') return false;
  const [x = 0, y = 0] = patch.outline;
  return contains(below.outline, { x, y });
}

function reachesRim({ outline }: Patch): boolean {
  for (let index = 0; index < outline.length; index += 2) {
    if ((outline[index] ?? 0) ** 2 + (outline[index + 1] ?? 0) ** 2 > 1) return true;
  }
  return false;
}

/** This and the next three paint the top of the drink, as a circle of radius 1 about the origin. */
export function paintCrema(context: Context): void {
  fillCircle(context, 0, 0, 1, cremaOf(context));
  for (let fleck = 0; fleck < FLECKS; fleck++) {
    const [angle, distance] = [fleck * 2.39996, 0.98 - 0.5 * ((fleck * 0.618) % 1) ** 2];
    const color = fleck % 3 === 0 ? '#F2C98A55' : '#6B330F2B';
    fillCircle(context, distance * Math.cos(angle), distance * Math.sin(angle), 0.005 + (fleck % 4) * 0.003, color);
  }
}

/** The shade under the cup's rim. */
export function paintShade(context: Context): void {
  const shade = radial(context, [
    [0.88, '#3A1A0600'],
    [1, '#3A1A0659'],
  ]);
  fillCircle(context, 0, 0, 1, shade);
}

/**
 * The milk alone, in white on a clear canvas, for a pour under way. Gradients and lines wider than a pixel would
 * take several times as long.
 */
export function paintMilk(context: Context, patches: readonly Patch[]): void {
  context.save();
  context.fillStyle = '#FFFFFF';
  const hairline = 0.99 / context.getTransform().a;
  patches.forEach(({ tone, outline }, index) => {
    const isInMilk = isRipple(patches, index);
    trace(context, outline);
    context.globalCompositeOperation = tone === 'milk' && !isInMilk ? 'source-over' : 'destination-out';
    if (isInMilk) stroke(context, '#0000009E', hairline);
    else context.fill('evenodd');
  });
  if (patches.some(reachesRim)) {
    context.globalCompositeOperation = 'destination-out';
    context.beginPath();
    context.rect(-2, -2, 4, 4);
    context.arc(0, 0, 1.01, 0, 2 * Math.PI);
    context.fill('evenodd');
  }
  context.restore();
}

/** All of it, for a picture that stands still. */
export function paintSurface(context: Context, patches: readonly Patch[]): void {
  const crema = cremaOf(context);
  const milk = radial(context, [
    [0, '#FFFEFA'],
    [0.6, '#FFF9EC'],
    [1, '#F6E6C8'],
  ]);
  paintCrema(context);
  context.save();
  context.beginPath();
  context.arc(0, 0, 1, 0, 2 * Math.PI);
  context.clip();
  patches.forEach(({ tone, outline }, index) => {
    trace(context, outline);
    const isInMilk = isRipple(patches, index);
    // Real foam never meets crema in a hard line: it stains it tan first.
    if (tone === 'milk' && !isInMilk) for (const width of [0.07, 0.035]) stroke(context, `${STAIN}33`, width);
    context.fillStyle = tone === 'milk' ? milk : crema;
    context.fill('evenodd');
    if (tone === 'milk') stroke(context, isInMilk ? '#DDB0733D' : '#EBC896B3', isInMilk ? 0.02 : 0.016);
  });
  context.restore();
  paintShade(context);
}

/** The café's green cup from above, as a ring of radius 1 with a hole for the drink. */
export function paintRim(context: Context): void {
  const band = (from: number, to: number, colors: readonly string[]): void =>
    strokeCircle(context, 0, 0, (from + to) / 2, linear(context, [-0.7, -0.7, 0.7, 0.7], colors), to - from);
  band(0.93, 1, ['#4C9A6E', '#1F5B3F', '#123A28']);
  band(DRINK_SHARE - 0.005, 0.945, ['#DCD0B8', '#FFFDF6', '#FFFFFF']);
  strokeCircle(context, 0, 0, 0.975, linear(context, [-0.7, -0.7, 0.1, 0.1], ['#FFFFFF99', '#FFFFFF00']), 0.014);
}

/** The cup with its drink, filling a square of this side. */
export function paintCup(context: Context, side: number, patches: readonly Patch[]): void {
  placed(context, { x: side / 2, y: side / 2, scale: side / 2 }, () => {
    placed(context, { scale: DRINK_SHARE }, () => paintSurface(context, patches));
    paintRim(context);
  });
}
