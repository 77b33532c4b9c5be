import { Pause, X } from 'lucide';
import { hasCustomer, nextPayment } from '../../rules/survival/runQueries';
import { CUSTOMERS_PER_DAY, type Run } from '../../rules/survival/types';
import { commonText } from '../../text/common';
import { counterText } from '../../text/survival/counterText';
import { namesText } from '../../text/survival/namesText';
import { column, row } from '../kit/boxes';
import { iconButton } from '../kit/button';
import { modal, type ModalOptions } from '../kit/modal';
import { caption, heading, text } from '../kit/text';
import type { Widget } from '../kit/widget';
import { COLORS } from '../theme';
import { sticker } from './art/sticker';
import { WEATHER_STICKERS } from './art/stickers';
import type { Page } from './Page';

/** From this many days before a payment that the till cannot meet, it is shown in red. */
const WORRY_DAYS = 1;

function cashAndLoan({ viewport: { language } }: Page, { loan, cash, day }: Run): Widget[] {
  const words = counterText[language];
  const payment = nextPayment(loan);
  const worried = payment !== null && payment.day - day <= WORRY_DAYS && cash < payment.amount;
  const due = payment
    ? `${words.due(payment.amount, payment.day)} · ${words.dueIn(payment.day - day)}`
    : words.debtFree;
  return [
    text(words.cash(cash), {
      key: 'cash',
      size: 19,
      display: true,
      fit: true,
      color: cash < 0 ? COLORS.red : COLORS.green,
    }),
    text(due, { size: 12, textAlign: 'right', color: worried ? COLORS.red : COLORS.muted }),
  ];
}

function pauseButton(page: Page): Widget {
  return iconButton(Pause, commonText[page.viewport.language].pause, () => page.browse({ overlay: 'pause' }), {
    key: 'pause',
  });
}

export function statusBar(page: Page, run: Run): Widget {
  const { language } = page.viewport;
  const words = counterText[language];
  const [weather] = run.forecast;
  const weatherName = namesText[language].weather[weather];
  const skin = { fill: COLORS.panel, radius: 18, border: 'rgba(255, 255, 255, 0.75)', shadow: true };
  return row({ key: 'status', gap: 6, padding: [4, 5, 4, 8], skin }, [
    sticker(WEATHER_STICKERS[weather], 28, { twin: { role: 'img', label: weatherName } }),
    column({ shrink: false }, [
      text(words.day(run.day), { size: 17, display: true }),
      caption(hasCustomer(run) ? words.customerCount(run.slot + 1, CUSTOMERS_PER_DAY) : weatherName, { size: 12 }),
    ]),
    column({ flex: 1, align: 'end' }, cashAndLoan(page, run)),
    pauseButton(page),
  ]);
}

/** A modal that keeps the cash and the next payment in view. Without `onClose` it is a step of the day, and can pause. */
export function runModal(page: Page, run: Run | null, options: ModalOptions): Widget {
  const { viewport } = page;
  const { title, onClose } = options;
  if (!run) return modal(viewport, options);
  const money = row(
    { gap: 8, justify: 'between', padding: [3, 10], skin: { fill: COLORS.cream, radius: 10 } },
    cashAndLoan(page, run),
  );
  const header = column({ gap: 6 }, [
    row({ gap: 8 }, [
      heading(title, { size: 24, flex: 1, fit: true }),
      viewport.short && money,
      onClose ? iconButton(X, commonText[viewport.language].close, onClose, { key: 'close' }) : pauseButton(page),
    ]),
    !viewport.short && money,
  ]);
  const onDismiss = onClose ?? ((): void => page.browse({ overlay: 'pause' }));
  return modal(viewport, { maxWidth: viewport.short ? 680 : 460, ...options, header, onDismiss });
}
