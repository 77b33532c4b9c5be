import { card, column } from '../kit/boxes';
import { button } from '../kit/button';
import { chip, text } from '../kit/text';
import type { Child, Widget } from '../kit/widget';
import { COLORS } from '../theme';

export interface Ware {
  readonly id: string;
  readonly art: Widget;
  readonly name: string;
  readonly lines: readonly Child[];
  /** What stands in place of the button when there is nothing left to buy. */
  readonly offer:
    | string
    | {
        readonly label: string;
        readonly price: string;
        readonly coin?: Widget;
        readonly affordable: boolean;
        buy(): void;
      };
}

/** One thing for sale, in the shop or among the perks. */
export function wareCard({ id, art, name, lines, offer }: Ware): Widget {
  const skin = typeof offer === 'string' ? {} : { fill: COLORS.white, border: COLORS.line };
  return card({ key: id, row: true, align: 'center', gap: 8, padding: 8, skin }, [
    art,
    column({ flex: 1, gap: 1 }, [text(name, { size: 17, display: true }), ...lines]),
    typeof offer === 'string'
      ? chip(offer, { shrink: false })
      : button(offer.label, offer.buy, {
          tone: offer.coin ? 'green' : 'gold',
          offer: offer.price,
          minWidth: 64,
          shrink: false,
          gap: 3,
          padding: [4, 8, 7, 8],
          disabled: !offer.affordable,
          content: (color) => [offer.coin, text(offer.price, { size: 16, display: true, color })],
        }),
  ]);
}
