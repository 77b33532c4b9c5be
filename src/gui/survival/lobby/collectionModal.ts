import { KEEPSAKE_IDS } from '../../../content/keepsakeIds';
import type { CustomerScript } from '../../../content/survival/CustomerScript';
import { MENU } from '../../../content/survival/menu';
import { type Tier, TIERS } from '../../../rules/survival/menuTypes';
import { TIER_RULES } from '../../../rules/survival/tiers';
import type { Run } from '../../../rules/survival/types';
import { keepsakeName } from '../../../text/myCafe/offeringName';
import { lobbyText } from '../../../text/survival/lobbyText';
import { namesIn } from '../../../text/survival/namesIn';
import { namesText } from '../../../text/survival/namesText';
import { card, column, row } from '../../kit/boxes';
import { caption, chip, heading, text } from '../../kit/text';
import type { Child, Widget } from '../../kit/widget';
import { COLORS } from '../../theme';
import { portrait, silhouette } from '../art/portrait';
import type { Page } from '../Page';
import { runModal } from '../statusBar';

function customerCard(
  { viewport: { language }, legacy }: Page,
  { id, look, name, about, story }: CustomerScript,
): Child {
  const words = lobbyText[language];
  const met = legacy.customers[id];
  const usual = MENU.content.recipes.some((recipe) => recipe.id === met?.usual?.recipe) && met?.usual;
  const tale =
    story &&
    (legacy.keepsakes?.includes(story.keepsake)
      ? words.keepsake(keepsakeName(story.keepsake, language))
      : words.storyNote[legacy.stories?.[id] ? 'begun' : 'waiting']);
  return (
    met &&
    card(
      { key: id, row: true, align: 'center', gap: 8, padding: 8, skin: { fill: COLORS.white, border: COLORS.line } },
      [
        portrait(look, 56),
        column({ flex: 1, gap: 1 }, [
          text(name[language], { size: 17, display: true }),
          text(about[language], { size: 13 }),
          caption(words.visits(met.visits, met.perfect), { size: 12, color: COLORS.goldText }),
          usual && caption(words.usual(namesIn(language).drink(usual)), { size: 12, color: COLORS.green }),
          tale !== undefined && chip(tale, { alignSelf: 'start', fill: COLORS.paleGold, color: COLORS.goldText }),
        ]),
      ],
    )
  );
}

function tierSection(page: Page, tier: Tier): Widget {
  const { language } = page.viewport;
  const words = lobbyText[language];
  const customers = MENU.content.customers.filter((customer) => customer.tier === tier);
  const strangers = customers.filter(({ id }) => !page.legacy.customers[id]);
  return column({ gap: 6 }, [
    row({ justify: 'between' }, [
      heading(namesText[language].tiers[tier], { size: 18 }),
      caption(words.comesWith(TIER_RULES[tier].from), { size: 12 }),
    ]),
    ...customers.map((customer) => customerCard(page, customer)),
    strangers.length > 0 &&
      row(
        { wrap: true, gap: 4, twin: { role: 'img', label: `${words.stranger}: ${strangers.length}` } },
        strangers.map(() => silhouette(40)),
      ),
  ]);
}

export function collectionModal(page: Page, run: Run | null): Widget {
  const words = lobbyText[page.viewport.language];
  const { customers } = MENU.content;
  const met = customers.filter(({ id }) => page.legacy.customers[id]).length;
  const kept = KEEPSAKE_IDS.filter((id) => page.legacy.keepsakes?.includes(id)).length;
  return runModal(page, run, {
    key: 'collection',
    title: words.collection,
    onClose: page.closeOverlay,
    body: [
      caption(`${words.met(met, customers.length)} · ${words.keepsakes(kept, KEEPSAKE_IDS.length)}`),
      ...TIERS.map((tier) => tierSection(page, tier)),
    ],
  });
}
