import { AXES, TASTE_MAX, type Axis, type Taste } from '../../../rules/survival/menuTypes';
import type { Language } from '../../../text/language';
import { namesText } from '../../../text/survival/namesText';
import { column, meter, panel, row } from '../../kit/boxes';
import { text } from '../../kit/text';
import type { Widget } from '../../kit/widget';
import { COLORS } from '../../theme';

const AXIS_COLORS: Readonly<Record<Axis, string>> = {
  sweetness: '#EE7FA4',
  sour: '#D9B512',
  aroma: '#9678D3',
  bold: '#7A4A28',
  temp: '#EC6A3C',
};
const COLD = '#4C9BDC';
const BAR_WIDTH = 44;
const STRIP_BAR_WIDTH = 30;

function barOf(axis: Axis, level: number, target: number | undefined, width: number): Widget {
  const color = axis === 'temp' && level < TASTE_MAX / 2 ? COLD : AXIS_COLORS[axis];
  const mark = target !== undefined && {
    pin: { left: ((width - 3) * target) / TASTE_MAX, top: -3 },
    width: 3,
    height: 14,
    skin: { fill: COLORS.ink, radius: 2 },
  };
  return column({ width }, [meter(level / TASTE_MAX, { color }), mark]);
}

/**
 * @param target Marked on the bars, once a hint has given it.
 * @param isStrip Sets the five side by side.
 */
export function tasteMeters(language: Language, taste: Taste, target: Partial<Taste> = {}, isStrip = false): Widget {
  const { axes } = namesText[language];
  const label = AXES.map((axis) => `${axes[axis]} ${taste[axis]}`).join(', ');
  if (isStrip) {
    return panel(
      {
        key: 'tastes',
        row: true,
        justify: 'evenly',
        grow: 1,
        padding: [2, 4, 6, 4],
        gap: 2,
        skin: { radius: 14 },
        twin: { role: 'img', label },
      },
      AXES.map((axis) =>
        column({ align: 'center', justify: 'center', gap: 2, shrink: false }, [
          text(axes[axis], { size: 12, silent: true }),
          barOf(axis, taste[axis], target[axis], STRIP_BAR_WIDTH),
        ]),
      ),
    );
  }
  return panel(
    { key: 'tastes', padding: [6, 8], gap: 1, skin: { radius: 14 }, twin: { role: 'img', label } },
    AXES.map((axis) =>
      row({ gap: 4 }, [
        text(axes[axis], { size: 12, width: language === 'ko' ? 23 : 39, silent: true }),
        barOf(axis, taste[axis], target[axis], BAR_WIDTH),
        text(String(taste[axis]), { size: 12, width: 20, textAlign: 'right', color: COLORS.muted, silent: true }),
      ]),
    ),
  );
}

export function tasteLine(language: Language, taste: Partial<Taste>): string {
  const { axes } = namesText[language];
  return AXES.flatMap((axis) => (taste[axis] === undefined ? [] : `${axes[axis]} ${taste[axis]}`)).join(' · ');
}
