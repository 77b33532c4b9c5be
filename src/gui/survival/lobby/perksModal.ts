import { Handshake, Lightbulb, PiggyBank, Puzzle, Search, Stamp, Umbrella, Wind, type IconNode } from 'lucide';
import { PERK_IDS, perkPrice, PERKS, type PerkId } from '../../../rules/survival/perks';
import { eveningText } from '../../../text/survival/eveningText';
import { lobbyText } from '../../../text/survival/lobbyText';
import { column, row } from '../../kit/boxes';
import { modal } from '../../kit/modal';
import { icon } from '../../kit/picture';
import { caption, text } from '../../kit/text';
import type { Widget } from '../../kit/widget';
import { COLORS } from '../../theme';
import { sticker } from '../art/sticker';
import { GOLDEN_BEAN } from '../art/stickers';
import type { Page } from '../Page';
import { wareCard } from '../wareCard';

const ICONS: Readonly<Record<PerkId, IconNode>> = {
  piggyBank: PiggyBank,
  graceStamp: Stamp,
  hintPass: Lightbulb,
  insurance: Umbrella,
  supplier: Handshake,
  bargainEye: Search,
  steamWrist: Wind,
  puzzleSense: Puzzle,
};

const GAME_PERKS: readonly PerkId[] = ['steamWrist', 'puzzleSense'];

function perkCard(page: Page, perk: PerkId): Widget {
  const { language } = page.viewport;
  const words = lobbyText[language];
  const { name, effect } = words.perkTexts[perk];
  const { prices, step } = PERKS[perk];
  const level = page.legacy.perks[perk] ?? 0;
  const price = perkPrice(page.legacy.perks, perk);
  const pips = prices.map((_, index) => ({
    width: 16,
    height: 6,
    skin: { fill: index < level ? COLORS.gold : COLORS.line, radius: 3 },
  }));
  return wareCard({
    id: perk,
    art: column(
      { width: 40, height: 40, align: 'center', justify: 'center', skin: { fill: COLORS.sage, radius: 20 } },
      [icon(ICONS[perk], { size: 22 })],
    ),
    name,
    lines: [
      level > 0 && caption(words.perkNow(effect(level * step)), { size: 12, color: COLORS.green }),
      price !== null && caption(level > 0 ? words.perkNext(effect((level + 1) * step)) : effect(step), { size: 12 }),
      page.skipsGames &&
        GAME_PERKS.includes(perk) &&
        caption(eveningText[language].needsGames, { size: 12, color: COLORS.red }),
      row({ gap: 3, margin: [2, 0], twin: { role: 'img', label: words.level(level, prices.length) } }, pips),
    ],
    offer:
      price === null
        ? words.topLevel
        : {
            label: eveningText[language].buy(name),
            price: String(price),
            coin: sticker(GOLDEN_BEAN, 18),
            affordable: price <= page.legacy.beans,
            buy: () => page.send({ type: 'buyPerk', perk }),
          },
  });
}

export function perksModal(page: Page): Widget {
  const words = lobbyText[page.viewport.language];
  return modal(page.viewport, {
    key: 'perks',
    title: words.perks,
    maxWidth: page.viewport.short ? 600 : undefined,
    onClose: page.closeOverlay,
    body: [
      caption(words.perksNote),
      column(
        { gap: 6 },
        PERK_IDS.map((perk) => perkCard(page, perk)),
      ),
    ],
    subheader: row(
      {
        gap: 6,
        justify: 'center',
        padding: 6,
        skin: { fill: COLORS.cream, radius: 12 },
        twin: { role: 'group', live: true },
      },
      [
        sticker(GOLDEN_BEAN, 24),
        text(words.beans(page.legacy.beans), { size: 18, display: true, color: COLORS.goldText }),
      ],
    ),
  });
}
