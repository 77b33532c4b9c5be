import { Check, Lock } from 'lucide';
import { MENU } from '../../../content/survival/menu';
import type { Bar } from '../../../rules/survival/Bar';
import { workingEquipment } from '../../../rules/survival/conditions';
import { fitsHint, hintsGiven } from '../../../rules/survival/hints';
import { priceOf } from '../../../rules/survival/Menu';
import { FAMILIES, type Family, type Recipe } from '../../../rules/survival/menuTypes';
import { orderOf } from '../../../rules/survival/runQueries';
import type { Run } from '../../../rules/survival/types';
import { formatDollars } from '../../../text/formats';
import { counterText } from '../../../text/survival/counterText';
import { lobbyText } from '../../../text/survival/lobbyText';
import { namesIn } from '../../../text/survival/namesIn';
import { namesText } from '../../../text/survival/namesText';
import { readLine } from '../../../text/survival/readLine';
import { card, column, row, scroll } from '../../kit/boxes';
import { button } from '../../kit/button';
import { icon } from '../../kit/picture';
import { caption, chip, heading, text } from '../../kit/text';
import type { Child, Widget } from '../../kit/widget';
import { COLORS } from '../../theme';
import { drinkPicture } from '../art/drinkPicture';
import { recalledAs } from '../counter/guestWords';
import { tasteLine } from '../counter/tasteMeters';
import type { Page } from '../Page';
import { runModal } from '../statusBar';

function entry(page: Page, recipe: Recipe, remark: Child, faded: boolean): Child[] {
  const { language } = page.viewport;
  const names = namesIn(language);
  const found = page.legacy.recipes.includes(recipe.id);
  return [
    column({ width: 48, align: 'center' }, [
      drinkPicture(recipe.ingredients, 48, faded),
      text(formatDollars(priceOf(recipe)), { size: 14, display: true, color: COLORS.goldText }),
    ]),
    column({ flex: 1, gap: 1 }, [
      row({ gap: 4, wrap: true }, [
        text(names.recipe(recipe.id), { size: 17, display: true, color: faded ? COLORS.muted : COLORS.ink }),
        found && icon(Check, { size: 15, color: COLORS.leaf, twin: { role: 'img', label: lobbyText[language].found } }),
        remark,
      ]),
      text(names.ingredients(recipe.ingredients, ' + '), { size: 13, color: COLORS.green }),
      text(names.aboutRecipe(recipe.id), { size: 13 }),
      caption(recipe.tags.map((tag) => `#${names.tag(tag)}`).join(' '), { size: 12, color: COLORS.goldText }),
      caption(tasteLine(language, MENU.tasteOf(recipe.ingredients)), { size: 12 }),
    ]),
  ];
}

const ENTRY = { row: true, align: 'center', gap: 6, padding: [7, 8, 9, 4] } as const;

function lockedCard(page: Page, recipe: Recipe, equipment: readonly string[]): Widget {
  const { language } = page.viewport;
  const names = namesIn(language);
  const lacking = MENU.needsOf(recipe).filter((piece) => !equipment.includes(piece));
  const needs = caption(counterText[language].needs(lacking.map(names.piece).join(', ')), { size: 12 });
  const style = { ...ENTRY, key: recipe.id, skin: { fill: COLORS.cream } };
  if (page.legacy.recipes.includes(recipe.id)) return card(style, entry(page, recipe, needs, false));
  return card({ ...style, padding: [5, 10] }, [
    icon(Lock, { size: 16, color: COLORS.muted }),
    column({ flex: 1 }, [text(names.recipe(recipe.id), { size: 14 }), needs]),
  ]);
}

/** While a cup is being chosen, an entry can be noted down, and the hints strike out what they rule out. */
function openCards(page: Page, run: Run | null, { recipes, drinks }: Bar): Child[] {
  const { language } = page.viewport;
  const words = lobbyText[language];
  const choosing = run?.phase === 'choosing' ? run : null;
  const hints = choosing ? hintsGiven(MENU, choosing) : [];
  const fitting = drinks.filter((drink) => hints.every((hint) => fitsHint(MENU, drink, hint)));
  const fits = (recipe: Recipe): boolean => fitting.some((drink) => drink.recipe === recipe);
  const wantsSurprise = choosing && MENU.line(orderOf(choosing)).want.policy === 'surprise';

  const order = choosing && orderOf(choosing);

  const cardOf = (recipe: Recipe): Widget => {
    const warning = !fits(recipe)
      ? words.ruledOut
      : wantsSurprise && choosing.served.includes(recipe.id)
        ? words.servedLately
        : null;
    const recalled = order?.recalled?.recipe === recipe.id ? recalledAs(language, order) : null;
    const content = entry(
      page,
      recipe,
      recalled !== null
        ? chip(recalled, { fill: COLORS.paleGold, color: COLORS.goldText, padding: [1, 7] })
        : warning !== null && chip(warning, { fill: COLORS.cream, color: COLORS.muted, padding: [1, 7] }),
      !fits(recipe),
    );
    if (!choosing)
      return card({ ...ENTRY, key: recipe.id, skin: { fill: COLORS.white, border: COLORS.line } }, content);
    const label = words.pin(namesIn(language).recipe(recipe.id));
    return button(label, () => page.browse({ noted: recipe.id, overlay: null }), {
      ...ENTRY,
      key: recipe.id,
      content: () => content,
    });
  };
  // The drink that the order calls back to comes first.
  const source = recipes.filter(({ id }) => id === order?.recalled?.recipe);
  const others = recipes.filter((recipe) => !source.includes(recipe));
  const section = (family: Family): Child[] => {
    const members = others.filter((recipe) => recipe.family === family);
    return members.length > 0
      ? [heading(namesText[language].families[family], { size: 17 }), ...members.map(cardOf)]
      : [];
  };
  if (hints.length === 0) return [...source.map(cardOf), ...FAMILIES.flatMap(section)];
  return [...source, ...others.toSorted((a, b) => Number(fits(b)) - Number(fits(a)))].map(cardOf);
}

export function recipeBook(page: Page, run: Run | null): Widget {
  const { language } = page.viewport;
  const words = lobbyText[language];
  const equipment = run?.phase === 'choosing' ? workingEquipment(MENU, run) : (run?.equipment ?? []);
  const bar = MENU.bar(equipment);
  const open = bar.recipes;
  const locked = MENU.content.recipes.filter((recipe) => !open.includes(recipe));
  const order = run?.phase === 'choosing' && readLine(MENU.line(orderOf(run))[language]).spoken;
  return runModal(page, run, {
    key: 'book',
    title: words.bookTitle,
    height: 780,
    onClose: page.closeOverlay,
    body: [
      column({ gap: 6 }, [
        caption(
          order
            ? words.bookHelp
            : words.bookCount(open.length, page.legacy.recipes.length, MENU.content.recipes.length),
        ),
        ...openCards(page, run, bar),
        locked.length > 0 && heading(words.lockedRecipes, { size: 17, color: COLORS.muted }),
        ...locked.map((recipe) => lockedCard(page, recipe, equipment)),
      ]),
    ],
    actions: order
      ? [card({ padding: [6, 10], shrink: true }, [scroll({}, [text(`“${order}”`, { size: 13 })])])]
      : undefined,
  });
}
