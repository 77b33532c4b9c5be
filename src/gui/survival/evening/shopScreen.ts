import { BookOpen } from 'lucide';
import { MENU } from '../../../content/survival/menu';
import { CRAVINGS } from '../../../rules/survival/conditions';
import { dailyIncome } from '../../../rules/survival/loan';
import { forecastIncome, type Reason, reasonsFor } from '../../../rules/survival/outlook';
import { nextPayment, owed } from '../../../rules/survival/runQueries';
import { LUCK, LUCK_IDS, type LuckId, piecePrice, prospectsOf } from '../../../rules/survival/shop';
import { type Fittings, tipRange } from '../../../rules/survival/tips';
import type { Run, RunCommand } from '../../../rules/survival/types';
import { formatDollars } from '../../../text/formats';
import type { Language } from '../../../text/language';
import { counterText } from '../../../text/survival/counterText';
import { describeChoice, describeCraze } from '../../../text/survival/effectText';
import { eveningText } from '../../../text/survival/eveningText';
import { eventText } from '../../../text/survival/eventText';
import { entryOf, namesIn } from '../../../text/survival/namesIn';
import { namesText } from '../../../text/survival/namesText';
import { storyText } from '../../../text/survival/storyText';
import { column, row } from '../../kit/boxes';
import { button, iconButton, primaryButton } from '../../kit/button';
import { caption } from '../../kit/text';
import type { Child, Widget } from '../../kit/widget';
import { COLORS } from '../../theme';
import { sticker } from '../art/sticker';
import { LUCK_STICKERS, PIECE_STICKERS, WEATHER_STICKERS } from '../art/stickers';
import { comingNotices } from '../eventNotices';
import type { Browsing, Page } from '../Page';
import { runModal } from '../statusBar';
import { type Ware, wareCard } from '../wareCard';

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

/** What the purchase would add to a faultless day in the forecast's weather. */
function worthLine(language: Language, run: Run, after: Fittings, price: number): Child {
  const words = eveningText[language];
  const gain = Math.round(forecastIncome(MENU, run, after) - forecastIncome(MENU, run, run));
  return gain > 0 && line(`${words.earns(gain)}, ${words.paysBack(Math.ceil(price / gain))}`, COLORS.ink);
}

function reasonLine(language: Language, reason: Reason): Widget {
  const words = eveningText[language];
  const why =
    reason.kind === 'event'
      ? words.forEvent(
          reason.booking.day,
          entryOf(eventText[language], reason.booking.id).title,
          describeChoice(language, reason.booking, reason.choice),
        )
      : words.forWeather(
          namesText[language].weather[reason.weather],
          reason.days,
          describeCraze(language, CRAVINGS[reason.weather]),
          reason.drinks,
        );
  const fill = reason.kind === 'event' ? COLORS.paleGold : COLORS.sage;
  return caption(why, { size: 12, color: COLORS.ink, padding: [2, 6], margin: [1, 0], skin: { fill, radius: 8 } });
}

function forecastRow(language: Language, { forecast: [, ...coming] }: Run): Widget {
  const days = coming.map((weather, index) =>
    row({ flex: 1, gap: 4, padding: [3, 6], skin: { fill: COLORS.cream, radius: 12 } }, [
      sticker(WEATHER_STICKERS[weather], 26, { twin: { role: 'img', label: namesText[language].weather[weather] } }),
      column({ flex: 1 }, [
        line(storyText[language].forecastDays[index + 1] ?? ''),
        line(describeCraze(language, CRAVINGS[weather]), COLORS.ink),
      ]),
    ]),
  );
  return row({ gap: 6, align: 'stretch' }, days);
}

function offerOf(page: Page, run: Run, name: string, price: number, command: RunCommand): Ware['offer'] {
  const label = eveningText[page.viewport.language].buy(name);
  return { label, price: formatDollars(price), affordable: price <= run.cash, buy: () => page.send(command) };
}

function pieceCard(page: Page, run: Run, piece: string, reasons: readonly Reason[]): Widget {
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
      ...reasons.map((reason) => reasonLine(page.viewport.language, reason)),
      worthLine(page.viewport.language, run, { ...run, equipment: [...run.equipment, piece] }, price),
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

function tipPercents({ luck }: Fittings): [number, number] {
  const [low, high] = tipRange(luck);
  return [Math.round(low * 100), Math.round(high * 100)];
}

function luckCard(page: Page, run: Run, item: LuckId): Widget {
  const words = eveningText[page.viewport.language];
  const { name, about } = words.luck[item];
  const { price, luck } = LUCK[item];
  const owned = run.luck.includes(item);
  const after = { ...run, luck: [...run.luck, item] };
  return wareCard({
    id: item,
    art: sticker(LUCK_STICKERS[item], 40),
    name,
    lines: [
      line(
        owned ? words.luckPoints(luck) : `${words.luckPoints(luck)} · ${words.tipsBecome(...tipPercents(after))}`,
        COLORS.green,
      ),
      !owned && worthLine(page.viewport.language, run, after, price),
      line(about),
      !owned && riskLine(page, run, price),
    ],
    offer: owned ? words.owned : offerOf(page, run, name, price, { type: 'buyLuck', item }),
  });
}

function wares(page: Page, run: Run): Widget[] {
  const words = eveningText[page.viewport.language];
  if (page.browsing.shopTab === 'luck') {
    return [caption(words.luckNote(...tipPercents(run))), ...LUCK_IDS.map((item) => luckCard(page, run, item))];
  }
  // What was just bought stays where it was, so that a second tap cannot land on the next piece.
  const isOld = (id: string): boolean => run.equipment.slice(0, page.browsing.piecesBefore).includes(id);
  const pieces = MENU.content.equipment
    .map(({ id }) => {
      const reasons = reasonsFor(MENU, run, id);
      return { id, reasons, place: isOld(id) ? 2 : reasons.some(({ kind }) => kind === 'event') ? 0 : 1 };
    })
    .sort((a, b) => a.place - b.place);
  const { language } = page.viewport;
  const asOpened = { ...run, equipment: run.equipment.filter(isOld) };
  return [
    forecastRow(language, run),
    ...comingNotices(language, asOpened),
    ...pieces.map(({ id, reasons }) => pieceCard(page, run, id, reasons)),
    caption(words.shopNote),
  ];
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
