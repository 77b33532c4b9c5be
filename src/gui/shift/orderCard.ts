import { shiftText } from '../../text/shift';
import { column, meter, panel, row } from '../kit/boxes';
import { slideIn } from '../kit/motions';
import { caption, chip, text } from '../kit/text';
import type { Viewport, Widget } from '../kit/widget';
import { COLORS } from '../theme';

export interface OrderModel {
  readonly ticket: number;
  readonly guest: string;
  /** The drink's name, or a clue to it. */
  readonly title: string;
  /** The title is a clue or a request, which wraps in a smaller size. */
  readonly isSentence?: boolean;
  readonly note: string;
  /** From 1 down to 0, where guests will not wait for ever. */
  readonly patience?: number | null;
}

export const PATIENCE_STEPS = 40;

export function orderCard({ narrow, short, language }: Viewport, order: OrderModel, width: number): Widget {
  const compact = narrow || short;
  const isTiny = width < 250;
  const { patience } = order;
  const number = caption(`#${order.ticket}`, { color: COLORS.goldText, shrink: false });
  const isName = !order.isSentence;
  // The ticket is replaced inside a group that stays, which is what makes a screen reader announce it.
  return column({ key: 'order', width, apart: true, twin: { role: 'group', live: true } }, [
    panel(
      {
        key: `ticket${order.ticket}`,
        keptSheet: 'ticket',
        motion: slideIn(-70, 0),
        gap: compact ? 1 : 4,
        padding: isTiny ? [6, 10] : compact ? [8, 12] : [14, 18],
      },
      [
        row({ gap: isTiny ? 4 : 7 }, [
          chip(shiftText[language].currentOrder, { shrink: false, padding: isTiny ? [2, 6] : [3, 8] }),
          text(order.guest, { size: compact ? 13 : 15, fit: true, flex: 1 }),
          !isTiny && number,
        ]),
        text(order.title, {
          display: true,
          color: COLORS.green,
          fit: isName,
          size: isName ? (isTiny ? 24 : compact ? 27 : 34) : isTiny ? 15 : compact ? 17 : 20,
        }),
        row({ gap: 4, align: 'end' }, [caption(order.note, { size: compact ? 12 : 13, flex: 1 }), isTiny && number]),
        typeof patience === 'number' &&
          meter(Math.ceil(patience * PATIENCE_STEPS) / PATIENCE_STEPS, {
            keptSheet: 'patience',
            margin: [4, 0, 2, 0],
            color: patience < 0.3 ? COLORS.red : COLORS.gold,
          }),
      ],
    ),
  ]);
}
