import { Clamp } from '@babylonjs/core/Maths/math.scalar.functions';
import { Minus, Plus } from 'lucide';
import type { Language } from '../../text/language';
import { settingsText } from '../../text/settings';
import { column, row } from '../kit/boxes';
import { button, iconButton } from '../kit/button';
import { caption, text } from '../kit/text';
import type { Widget } from '../kit/widget';
import { COLORS } from '../theme';

function labelled(label: string, controls: readonly Widget[]): Widget {
  return row({ key: label, gap: 6, twin: { role: 'group', label } }, [
    text(label, { flex: 1, fit: true }),
    row({ gap: 6, width: '60%', maxWidth: 200 }, controls),
  ]);
}

export function choiceRow<T extends string>(
  label: string,
  names: Readonly<Record<T, string>>,
  chosen: T,
  onChoose: (value: T) => void,
): Widget {
  return labelled(
    label,
    (Object.keys(names) as T[]).map((value) =>
      button(names[value], () => onChoose(value), {
        flex: 1,
        padding: [4, 4, 7, 4],
        size: 14,
        selected: value === chosen,
      }),
    ),
  );
}

export interface PercentRange {
  readonly min: number;
  readonly max: number;
  readonly step: number;
}

export function percentRow(
  label: string,
  language: Language,
  value: number,
  range: PercentRange,
  onChange: (value: number) => void,
): Widget {
  const words = settingsText[language];
  const step = (by: number) => (): void => onChange(Clamp(value + by * range.step, range.min, range.max));
  return labelled(label, [
    iconButton(Minus, words.less(label), step(-1)),
    text(`${value}%`, {
      flex: 1,
      size: 18,
      display: true,
      color: COLORS.green,
      textAlign: 'center',
      twin: { role: 'group', live: true },
    }),
    iconButton(Plus, words.more(label), step(1)),
  ]);
}

export function switchRow(label: string, on: boolean, onChange: (on: boolean) => void, note?: string): Widget {
  const track = { fill: on ? COLORS.green : '#8D948A', radius: 14 };
  return row(
    {
      key: label,
      minHeight: 44,
      gap: 10,
      skin: { radius: 12 },
      press: { label, selected: on, onPress: () => onChange(!on) },
    },
    [
      column({ flex: 1 }, [text(label, { silent: true }), note !== undefined && caption(note, { size: 12 })]),
      row({ width: 50, height: 28, padding: 3, justify: on ? 'end' : 'start', skin: track }, [
        { width: 22, height: 22, skin: { fill: COLORS.white, radius: 11 } },
      ]),
    ],
  );
}
