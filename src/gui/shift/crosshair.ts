import { column, FILL_PARENT, row } from '../kit/boxes';
import { picture } from '../kit/picture';
import { chip } from '../kit/text';
import type { Widget } from '../kit/widget';
import { COLORS } from '../theme';
import { DARK_CHIP } from './shiftHud';

/** @param aimedAt The name of the station under it. */
export function crosshair(aimedAt: string | null): Widget {
  const look = aimedAt === null ? 'dot' : 'ring';
  const mark = picture(look, { width: 28, height: 28, keptSheet: look }, (context) => {
    context.beginPath();
    context.arc(14, 14, aimedAt ? 9 : 3, 0, Math.PI * 2);
    Object.assign(context, { strokeStyle: 'rgba(22, 44, 32, 0.7)', lineWidth: 5 });
    context.stroke();
    Object.assign(context, { strokeStyle: aimedAt ? '#FFD45E' : COLORS.white, lineWidth: 2.5 });
    context.stroke();
  });
  return column({ key: 'crosshair', pin: FILL_PARENT, align: 'center', justify: 'center', passThrough: true }, [
    mark,
    row({ pin: { left: 0, right: 0, top: '50%' }, padding: [20, 0], justify: 'center' }, [
      aimedAt !== null &&
        chip(aimedAt, { ...DARK_CHIP, size: 15, padding: [5, 12], keptSheet: 'label', unhurried: true }),
    ]),
  ]);
}
