import { Pause } from 'lucide';
import { hasCustomer, nextPayment } from '../../rules/survival/runQueries';
import { CUSTOMERS_PER_DAY, type Run } from '../../rules/survival/types';
import { commonText } from '../../text/common';
import { counterText } from '../../text/survival/counterText';
import { namesText } from '../../text/survival/namesText';
import { column, row } from '../kit/boxes';
import { iconButton } from '../kit/button';
import { isCramped, modal, type ModalOptions } from '../kit/modal';
import { caption, heading, text } from '../kit/text';
import type { Widget } from '../kit/widget';
import { COLORS } from '../theme';
import { sticker } from './art/sticker';
import { WEATHER_STICKERS } from './art/stickers';
import type { Page } from './Page';

/** From this many days before a payment that the till cannot meet, it is shown in red. */
const WORRY_DAYS = 1;

function cashAndLoan({ viewport: { language } }: Page, { loan, cash, day }: Run, size: number): [Widget, Widget] {
  const words = counterText[language];
  const payment = nextPayment(loan);
  const worried = payment !== null && payment.day - day <= WORRY_DAYS && cash < payment.amount;
  const due = payment
    ? `${words.due(payment.amount, payment.day)} · ${words.dueIn(payment.day - day)}`
    : words.debtFree;
  return [
    text(words.cash(cash), {
      key: 'cash',
      size,
      display: true,
      fit: true,
      color: cash < 0 ? COLORS.red : COLORS.green,
    }),
    text(cash < 0 ? words.inTheRed : due, {
      size: 12,
      textAlign: 'right',
      color: worried || cash < 0 ? COLORS.red : COLORS.muted,
    }),
  ];
}

function pauseButton(page: Page): Widget {
  return iconButton(Pause, commonText[page.viewport.language].pause, () => page.browse({ overlay: 'pause' }), {
    key: 'pause',
  });
}

/** @param width The room that it has. */
export function statusBar(page: Page, run: Run, width: number): Widget {
  const { language } = page.viewport;
  const words = counterText[language];
  const [weather] = run.forecast;
  const weatherName = namesText[language].weather[weather];
  const skin = { fill: COLORS.panel, radius: 18, border: 'rgba(255, 255, 255, 0.75)', shadow: true };
  const day = words.day(run.day);
  const place = hasCustomer(run) ? words.customerCount(run.slot + 1, CUSTOMERS_PER_DAY) : weatherName;
  const [cash, due] = cashAndLoan(page, run, width < 340 ? 15 : 19);
  if (width < 340) {
    return row({ key: 'status', unhurried: true, gap: 4, padding: [3, 3, 3, 10], skin }, [
      column({ flex: 1 }, [
        row({ gap: 4 }, [
          text(day, { size: 15, display: true, shrink: false }),
          caption(width < 280 && hasCustomer(run) ? `${run.slot + 1}/${CUSTOMERS_PER_DAY}` : place, {
            size: 12,
            shrink: false,
          }),
          column({ flex: 1, align: 'end' }, [cash]),
        ]),
        due,
      ]),
      pauseButton(page),
    ]);
  }
  return row({ key: 'status', unhurried: true, gap: 6, padding: [4, 5, 4, 8], skin }, [
    sticker(WEATHER_STICKERS[weather], 28, { twin: { role: 'img', label: weatherName } }),
    column({ shrink: false }, [text(day, { size: 17, display: true }), caption(place, { size: 12 })]),
    column({ flex: 1, align: 'end' }, [cash, due]),
    pauseButton(page),
  ]);
}

/** A modal that keeps the cash and the next payment in view. Without `onClose` it is a step of the day, and can pause. */
export function runModal(page: Page, run: Run | null, options: ModalOptions): Widget {
  const { viewport } = page;
  const { onClose } = options;
  const maxWidth = viewport.short && !options.actions ? 680 : viewport.short ? 540 : 460;
  if (!run) return modal(viewport, { maxWidth, ...options });
  const subheader = row(
    { gap: 8, justify: 'between', padding: [3, 10], skin: { fill: COLORS.cream, radius: 10 } },
    cashAndLoan(page, run, isCramped(viewport) ? 16 : 19),
  );
  const header = heading(options.title, { size: viewport.short ? 20 : 24, fit: true });
  const corner = onClose ? undefined : pauseButton(page);
  const onDismiss = onClose ?? ((): void => page.browse({ overlay: 'pause' }));
  return modal(viewport, { maxWidth, ...options, header, corner, subheader, onDismiss });
}
