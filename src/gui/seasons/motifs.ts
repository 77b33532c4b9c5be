import { mix } from '../../common/colors';
import type { SeasonTheme } from '../../content/seasons/theme';
import { picture } from '../kit/picture';
import type { Widget } from '../kit/widget';
import { fillCircle, fillPath } from '../puzzles/paints';
import { verticalGradient } from './skyPaints';

/** Each points up from the origin, and is 20 long. */
const PETAL = 'M0 0C-8-5-9-15-3.5-20L0-16.5L3.5-20C9-15 8-5 0 0Z';
const LEAF = 'M0 0C-9-4-7-14 0-20C7-14 9-4 0 0Z';
const FLAKE_ARM = 'M0 0V-19M0-8L-5-12M0-8L5-12M0-13L-3.2-16.2M0-13L3.2-16.2';

function paintArm(context: CanvasRenderingContext2D, { particleType, accentColor }: SeasonTheme): void {
  if (particleType === 'snow') {
    Object.assign(context, { strokeStyle: mix(accentColor, '#FFFFFF', 0.6), lineWidth: 1.8, lineCap: 'round' });
    context.stroke(new Path2D(FLAKE_ARM));
    return;
  }
  const isPetal = particleType === 'petals';
  const shades = [mix(accentColor, '#FFFFFF', isPetal ? 0.75 : 0.3), accentColor];
  fillPath(context, isPetal ? PETAL : LEAF, verticalGradient(context, -20, 0, shades));
  if (!isPetal) fillPath(context, 'M-.6 0L0-15L.6 0Z', mix(accentColor, '#000000', 0.3));
}

/** A whole blossom, snowflake or rosette of leaves. */
export function emblem(theme: SeasonTheme, size: number, options: Widget = {}): Widget {
  return picture(theme.particleType + theme.accentColor, { width: size, height: size, ...options }, (context) => {
    const arms = theme.particleType === 'snow' ? 6 : 5;
    context.translate(size / 2, size / 2);
    context.scale(size / 42, size / 42);
    for (let arm = 0; arm < arms; arm++) {
      paintArm(context, theme);
      if (theme.particleType === 'petals') fillCircle(context, 0, -5.5, 1.1, '#FFE9A8');
      context.rotate((Math.PI * 2) / arms);
    }
    if (theme.particleType !== 'snow') fillCircle(context, 0, 0, 2.6, '#FFD45E');
  });
}

/** One petal, flake or leaf. */
export function particle(theme: SeasonTheme, size: number, options: Widget): Widget {
  if (theme.particleType === 'snow') return emblem(theme, size, options);
  return picture(theme.particleType + theme.accentColor, { width: size, height: size, ...options }, (context) => {
    context.translate(size / 2, size - 1);
    context.scale(size / 22, size / 22);
    paintArm(context, theme);
  });
}
