import type { Patch } from '../../../rules/brewing/latte/types';
import { type Context, fillCircle, linear, placed, strokeCircle } from '../../puzzles/paints';

/** The drink's radius as a share of the painted cup's. */
export const DRINK_SHARE = 0.87;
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

/** The top of the drink, as a circle of radius 1 about the origin. */
export function paintSurface(context: Context, patches: readonly Patch[]): void {
  const crema = radial(context, [
    [0, '#B9702F'],
    [0.55, '#BF7A36'],
    [0.86, '#A65F26'],
    [1, '#7A3F16'],
  ]);
  const milk = radial(context, [
    [0, '#FFFEFA'],
    [0.6, '#FFF9EC'],
    [1, '#F6E6C8'],
  ]);
  context.save();
  fillCircle(context, 0, 0, 1, crema);
  context.clip();
  for (let fleck = 0; fleck < FLECKS; fleck++) {
    const [angle, distance] = [fleck * 2.39996, 0.99 - 0.5 * ((fleck * 0.618) % 1) ** 2];
    const color = fleck % 3 === 0 ? '#F2C98A55' : '#6B330F2B';
    fillCircle(context, distance * Math.cos(angle), distance * Math.sin(angle), 0.005 + (fleck % 4) * 0.003, color);
  }
  patches.forEach(({ tone, outline }, index) => {
    trace(context, outline);
    const isRipple = tone === 'milk' && patches[index - 1]?.tone === 'milk';
    // Real foam never meets crema in a hard line: it stains it tan first.
    if (tone === 'milk' && !isRipple) for (const width of [0.07, 0.035]) stroke(context, '#E8B97A33', width);
    context.fillStyle = tone === 'milk' ? milk : crema;
    context.fill('evenodd');
    if (tone === 'milk') stroke(context, isRipple ? '#DDB0733D' : '#EBC896B3', isRipple ? 0.02 : 0.016);
  });
  fillCircle(
    context,
    0,
    0,
    1,
    radial(context, [
      [0.88, '#3A1A0600'],
      [1, '#3A1A0659'],
    ]),
  );
  context.restore();
}

/** The café's green cup from above, filling a square of this side. */
export function paintCup(context: Context, side: number, patches: readonly Patch[]): void {
  placed(context, { x: side / 2, y: side / 2, scale: side / 2 }, () => {
    fillCircle(context, 0, 0, 1, linear(context, [-0.7, -0.7, 0.7, 0.7], ['#4C9A6E', '#1F5B3F', '#123A28']));
    fillCircle(context, 0, 0, 0.945, linear(context, [-0.7, -0.7, 0.7, 0.7], ['#DCD0B8', '#FFFDF6', '#FFFFFF']));
    strokeCircle(context, 0, 0, 0.975, linear(context, [-0.7, -0.7, 0.1, 0.1], ['#FFFFFF99', '#FFFFFF00']), 0.014);
    placed(context, { scale: DRINK_SHARE }, () => paintSurface(context, patches));
  });
}
