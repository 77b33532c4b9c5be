import { BookOpen } from 'lucide';
import { MENU } from '../../../content/survival/menu';
import { dailyIncome } from '../../../rules/survival/loan';
import { nextPayment, owed } from '../../../rules/survival/runQueries';
import { LUCK, LUCK_IDS, piecePrice, prospectsOf, type LuckId } from '../../../rules/survival/shop';
import { tipRange } from '../../../rules/survival/tips';
import type { Run, RunCommand } from '../../../rules/survival/types';
import { formatDollars } from '../../../text/formats';
import { counterText } from '../../../text/survival/counterText';
import { eveningText } from '../../../text/survival/eveningText';
import { entryOf, namesIn } from '../../../text/survival/namesIn';
import { column, row } from '../../kit/boxes';
import { button, iconButton, primaryButton } from '../../kit/button';
import { caption } from '../../kit/text';
import type { Child, Widget } from '../../kit/widget';
import { COLORS } from '../../theme';
import { sticker } from '../art/sticker';
import { LUCK_STICKERS, PIECE_STICKERS } from '../art/stickers';
import type { Browsing, Page } from '../Page';
import { runModal } from '../statusBar';
import { wareCard, type Ware } from '../wareCard';

/** The warning supposes that the player earns this share of a faultless day. */
const LIKELY_SHARE = 0.75;

function line(words: string, color: string = COLORS.muted): Widget {
  return caption(words, { size: 12, color });
}

function riskLine(page: Page, run: Run, price: number): Child {
  const payment = nextPayment(run.loan);
  if (!payment || price > run.cash) return null;
  const expected = run.cash - price + LIKELY_SHARE * dailyIncome(MENU, run) * (payment.day - run.day);
  return expected < payment.amount && line(eveningText[page.viewport.language].risksPayment, COLORS.red);
}

function offerOf(page: Page, run: Run, name: string, price: number, command: RunCommand): Ware['offer'] {
  const label = eveningText[page.viewport.language].buy(name);
  return { label, price: formatDollars(price), affordable: price <= run.cash, buy: () => page.send(command) };
}

function pieceCard(page: Page, run: Run, piece: string): Widget {
  const words = eveningText[page.viewport.language];
  const names = namesIn(page.viewport.language);
  const ware = { id: piece, art: sticker(entryOf(PIECE_STICKERS, piece), 40), name: names.piece(piece) };
  const gives = line(entryOf(words.pieces, piece), COLORS.ink);
  if (run.equipment.includes(piece)) return wareCard({ ...ware, lines: [gives], offer: words.owned });
  const price = piecePrice(MENU, run, piece);
  const { now, later, alsoNeeds } = prospectsOf(MENU, run.equipment, piece);
  return wareCard({
    ...ware,
    lines: [
      gives,
      now.length > 0 && line(words.opensNow(now.map(({ id }) => names.recipe(id)).join(', ')), COLORS.green),
      later.length > 0 && line(words.opensLater(later.length, alsoNeeds.map(names.piece))),
      piece === 'premiumSteamer' &&
        !run.equipment.includes('steamWand') &&
        line(words.uselessWithout(names.piece('steamWand')), COLORS.red),
      piece === 'premiumSteamer' && page.skipsGames && line(words.needsGames, COLORS.red),
      riskLine(page, run, price),
    ],
    offer: offerOf(page, run, ware.name, price, { type: 'buyPiece', piece }),
  });
}

function luckCard(page: Page, run: Run, item: LuckId): Widget {
  const words = eveningText[page.viewport.language];
  const { name, about } = words.luck[item];
  const { price, luck } = LUCK[item];
  const owned = run.luck.includes(item);
  return wareCard({
    id: item,
    art: sticker(LUCK_STICKERS[item], 40),
    name,
    lines: [line(words.luckPoints(luck), COLORS.green), line(about), !owned && riskLine(page, run, price)],
    offer: owned ? words.owned : offerOf(page, run, name, price, { type: 'buyLuck', item }),
  });
}

function wares(page: Page, run: Run): Widget[] {
  const words = eveningText[page.viewport.language];
  if (page.browsing.shopTab === 'luck') {
    const [low, high] = tipRange(run.luck);
    return [
      caption(words.luckNote(Math.round(low * 100), Math.round(high * 100))),
      ...LUCK_IDS.map((item) => luckCard(page, run, item)),
    ];
  }
  // What was just bought stays where it was, so that a second tap cannot land on the next piece.
  const isOld = (id: string): boolean => run.equipment.slice(0, page.browsing.piecesBefore).includes(id);
  const pieces = MENU.content.equipment.map(({ id }) => id).sort((a, b) => Number(isOld(a)) - Number(isOld(b)));
  return [caption(words.shopNote), ...pieces.map((piece) => pieceCard(page, run, piece))];
}

export function shopScreen(page: Page, run: Run): Widget {
  const { language } = page.viewport;
  const words = eveningText[language];
  const debt = owed(run.loan);
  const tab = (shopTab: Browsing['shopTab'], label: string): Widget =>
    button(label, () => page.browse({ shopTab }), {
      key: shopTab,
      flex: 1,
      tone: 'soft',
      padding: [4, 4, 7, 4],
      ...(page.viewport.short && { size: 14 }),
      selected: page.browsing.shopTab === shopTab,
    });
  return runModal(page, run, {
    key: 'shop',
    title: words.shopTitle,
    height: 720,
    tabs: row({ gap: 6 }, [tab('equipment', words.equipmentTab), tab('luck', words.luckTab)]),
    body: [column({ gap: 6 }, wares(page, run))],
    actions: [
      debt > 0 &&
        debt <= run.cash &&
        button(words.payOff(debt), () => page.send({ type: 'payOff' }), { key: 'payOff', tone: 'gold', size: 18 }),
      row({ key: 'leave', gap: 8, align: 'stretch' }, [
        iconButton(BookOpen, counterText[language].book, () => page.browse({ overlay: 'book' }), {
          width: page.viewport.short ? 44 : 54,
        }),
        primaryButton(words.nextDay, () => page.send({ type: 'next' }), {
          flex: 1,
        }),
      ]),
    ],
  });
}
