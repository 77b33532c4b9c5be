import { formatDollars } from '../../text/formats';
import { column, row } from '../kit/boxes';
import { text } from '../kit/text';
import type { Widget } from '../kit/widget';
import { COLORS } from '../theme';

export function signedDollars(amount: number): string {
  return `${amount > 0 ? '+' : ''}${formatDollars(amount)}`;
}

export function colorOf(amount: number): string {
  return amount < 0 ? COLORS.red : amount > 0 ? COLORS.green : COLORS.muted;
}

/** A label with its figure at the far end. */
export function figureLine(label: string, figure: string, options: { color?: string; size?: number } = {}): Widget {
  const { color = COLORS.ink, size = 14 } = options;
  const style = { size, display: size >= 18 };
  return row({ gap: 8, justify: 'between', twin: { role: 'group', label } }, [
    text(label, style),
    text(figure, { ...style, color, shrink: false }),
  ]);
}

export function divider(): Widget {
  return column({ height: 1, margin: [2, 0], skin: { fill: COLORS.line } });
}
