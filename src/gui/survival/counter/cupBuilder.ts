import { Lock } from 'lucide';
import { MENU } from '../../../content/survival/menu';
import { barOf } from '../../../rules/survival/conditions';
import { cupCost, hasBase } from '../../../rules/survival/counterMoves';
import { CATEGORIES, type Category, type Ingredient } from '../../../rules/survival/menuTypes';
import type { Run } from '../../../rules/survival/types';
import { formatDollars } from '../../../text/formats';
import type { Language } from '../../../text/language';
import { counterText } from '../../../text/survival/counterText';
import { entryOf, namesIn } from '../../../text/survival/namesIn';
import { namesText } from '../../../text/survival/namesText';
import { column, grid, row } from '../../kit/boxes';
import { button } from '../../kit/button';
import { icon } from '../../kit/picture';
import { caption, chip, text } from '../../kit/text';
import type { Child, Widget } from '../../kit/widget';
import { COLORS, MIN_TOUCH_SIZE } from '../../theme';
import { sticker } from '../art/sticker';
import { INGREDIENT_STICKERS } from '../art/stickers';
import type { Page } from '../Page';
import { deskPanel, deskWidth } from './counterLayout';

const MAKE_WIDTH = 80;
/** Under this width of the desk, a tile's picture gives way to its name. */
const NARROW_DESK = 350;
const SMALL = { size: 12, textAlign: 'center', silent: true } as const;

export function shelfOf(category: Category): Ingredient[] {
  return MENU.content.ingredients.filter((ingredient) => ingredient.category === category);
}

export function openCategories(run: Run): Category[] {
  return CATEGORIES.filter((category) => shelfOf(category).some(({ id }) => barOf(MENU, run).stocks(id)));
}

/** The piece to buy, or that it is owned but out of order. */
function whyLocked(language: Language, run: Run, piece: string): string {
  return run.equipment.includes(piece) ? counterText[language].outOfOrder : namesIn(language).piece(piece);
}

function countBadge(count: number): Child {
  const style = { fill: COLORS.green, color: COLORS.white, padding: [0, 5] } as const;
  return count > 0 && chip(`×${count}`, { ...style, pin: { top: -3, right: -2 } });
}

function countIn({ visit }: Run, id: string): number {
  return visit.cup.filter((chosen) => chosen === id).length;
}

/** It is one line whatever it holds, so that Make never moves. The earliest ingredients fold into a count. */
function cupRow(page: Page, run: Run, width: number): Widget {
  const { language } = page.viewport;
  const words = counterText[language];
  const { cup } = run.visit;
  const kinds = [...new Set(cup)];
  const places = Math.floor((width - MAKE_WIDTH - 6) / (MIN_TOUCH_SIZE + 2));
  const folded = kinds.length > places ? kinds.slice(0, kinds.length - places + 1) : [];
  const more =
    folded.length > 0 &&
    column(
      { width: MIN_TOUCH_SIZE, twin: { role: 'img', label: folded.map(namesIn(language).ingredient).join(', ') } },
      [text(`+${folded.length}`, { size: 16, display: true, color: COLORS.muted, textAlign: 'center', silent: true })],
    );
  const chosen = kinds.slice(folded.length).map((ingredient) =>
    button(words.takeBack(namesIn(language).ingredient(ingredient)), () => page.send({ type: 'remove', ingredient }), {
      key: ingredient,
      width: MIN_TOUCH_SIZE,
      padding: [0, 0, 3, 0],
      content: () => [
        sticker(entryOf(INGREDIENT_STICKERS, ingredient), 30),
        countIn(run, ingredient) > 1 && countBadge(countIn(run, ingredient)),
      ],
    }),
  );
  const cost = cupCost(MENU, run);
  return row({ key: 'cup', gap: 4, align: 'stretch' }, [
    row(
      {
        flex: 1,
        gap: 2,
        padding: [0, 1],
        height: MIN_TOUCH_SIZE + 2,
        skin: { fill: COLORS.cream, radius: 16 },
        twin: { role: 'group', label: words.cup, live: true },
      },
      cup.length > 0 ? [more, ...chosen] : [caption(words.emptyCup, { flex: 1, textAlign: 'center' })],
    ),
    button(words.make, () => page.send({ type: 'confirm' }), {
      key: 'make',
      tone: 'gold',
      width: MAKE_WIDTH,
      row: false,
      gap: 0,
      padding: [0, 2, 3, 2],
      disabled: !hasBase(MENU, cup),
      content: (color) => [
        text(words.make, { size: 18, display: true, color, silent: true }),
        cup.length > 0 && text(formatDollars(-cost), { ...SMALL, color, silent: false }),
      ],
    }),
  ]);
}

function categoryTab(page: Page, run: Run, category: Category, isNarrow: boolean): Widget {
  const { language } = page.viewport;
  const label = namesText[language].categories[category];
  const lacking = openCategories(run).includes(category) ? undefined : shelfOf(category)[0]?.needs;
  const count = run.visit.cup.filter((id) => MENU.ingredient(id).category === category).length;
  return button(label, () => page.browse({ category }), {
    key: category,
    tone: 'soft',
    grow: 1,
    shrink: false,
    row: false,
    gap: 0,
    padding: [1, 1, 4, 1],
    selected: page.browsing.category === category,
    disabled: lacking !== undefined,
    content: (color) => [
      row({ gap: 1 }, [
        lacking !== undefined && icon(Lock, { size: 10, color }),
        text(label, { ...SMALL, size: lacking || isNarrow ? 12 : 14, color }),
      ]),
      lacking !== undefined && !isNarrow && text(whyLocked(language, run, lacking), { ...SMALL, color, silent: false }),
      countBadge(count),
    ],
  });
}

function ingredientTile(
  page: Page,
  run: Run,
  { id, cost, needs = '', category }: Ingredient,
  index: number,
  isNarrow: boolean,
): Widget {
  const { language, device } = page.viewport;
  const names = namesIn(language);
  const stocked = barOf(MENU, run).stocks(id);
  const roomy = category !== 'base';
  const art = sticker(entryOf(INGREDIENT_STICKERS, id), roomy ? (isNarrow ? 36 : 44) : isNarrow ? 22 : 28, {
    faded: !stocked,
  });
  const price = `${formatDollars(cost)}${device === 'keyboard' ? `  [${index + 1}]` : ''}`;
  return button(names.ingredient(id), () => page.send({ type: 'add', ingredient: id }), {
    key: id,
    gap: roomy ? 6 : 2,
    padding: [1, 1, 4, roomy ? 6 : 3],
    disabled: !stocked,
    autofocus: index === 0 && category === 'base',
    content: (color) => [
      (stocked || roomy) && art,
      column({ flex: 1, align: stocked || roomy ? 'start' : 'center' }, [
        text(names.ingredient(id), { size: roomy ? 15 : 13, color, fit: true, silent: true }),
        stocked
          ? text(price, { size: 12, color: COLORS.goldText })
          : row({ gap: 2 }, [
              icon(Lock, { size: 10, color }),
              text(whyLocked(language, run, needs), { size: 12, color }),
            ]),
      ]),
      countBadge(countIn(run, id)),
    ],
  });
}

export function cupBuilder(page: Page, run: Run): Widget {
  const { category } = page.browsing;
  const width = deskWidth(page.viewport);
  const isNarrow = width < NARROW_DESK;
  const [padding, gap] = page.viewport.height < (page.viewport.short ? 300 : 520) ? [5, 3] : [7, 5];
  // Three rows of bases. The other categories fill the same space, so that the panel never moves under a finger.
  const shelf = grid(
    { key: category, columns: category === 'base' ? 3 : 2, gap, height: 3 * MIN_TOUCH_SIZE + 2 * gap },
    shelfOf(category).map((ingredient, index) => ingredientTile(page, run, ingredient, index, isNarrow)),
  );
  return deskPanel(
    'builder',
    [
      row(
        { key: 'categories', gap: 3, align: 'stretch' },
        CATEGORIES.map((each) => categoryTab(page, run, each, isNarrow)),
      ),
      { ...shelf, children: shelf.children?.map((line) => ({ ...line, flex: 1 })) },
      cupRow(page, run, width - 2 * padding),
    ],
    { padding, gap, shrink: false },
  );
}
