import { Clamp } from '@babylonjs/core/Maths/math.scalar.functions';
import { commonText } from '../../text/common';
import type { Language } from '../../text/language';
import { column } from '../kit/boxes';
import { picture } from '../kit/picture';
import { text } from '../kit/text';
import type { Widget } from '../kit/widget';
import { COLORS } from '../theme';

const THICKNESS = 10;
/** In percent. Anything less is stated without a cheer. */
const HALF_WAY = 50;

/** How near a miss was. It rounds down, so a miss never reads 100%. */
export function progressRing(fraction: number, language: Language, size = 124): Widget {
  const percent = Math.floor(Clamp(fraction) * 100 + 1e-9);
  const ring = picture(percent, { width: size, height: size, alignSelf: 'center' }, (context) => {
    const arc = (color: string, share: number): void => {
      Object.assign(context, { strokeStyle: color, lineWidth: THICKNESS, lineCap: 'round' });
      context.beginPath();
      context.arc(size / 2, size / 2, (size - THICKNESS) / 2 - 1, -Math.PI / 2, (share * 2 - 0.5) * Math.PI);
      context.stroke();
    };
    arc(COLORS.sage, 1);
    if (percent > 0) arc(COLORS.gold, percent / 100);
  });
  return column({ ...ring, justify: 'center', padding: THICKNESS + 5 }, [
    text(commonText[language][percent < HALF_WAY ? 'ofGoal' : 'reached'](percent), {
      size: Math.round(size * 0.15),
      display: true,
      color: COLORS.green,
      textAlign: 'center',
      fit: true,
    }),
  ]);
}
