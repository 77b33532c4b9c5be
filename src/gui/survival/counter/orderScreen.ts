import { BookOpen, CloudRain, Dices, Heart, type IconNode, Lightbulb, Pin, Scale, TriangleAlert } from 'lucide';
import { MENU } from '../../../content/survival/menu';
import { conditionsOf } from '../../../rules/survival/conditions';
import { cupCost } from '../../../rules/survival/counterMoves';
import { type Hint, hintCost, hintsGiven, hintsLeft } from '../../../rules/survival/hints';
import { orderOf } from '../../../rules/survival/runQueries';
import type { Run } from '../../../rules/survival/types';
import { formatDollars } from '../../../text/formats';
import type { Language } from '../../../text/language';
import { counterText } from '../../../text/survival/counterText';
import { effectText } from '../../../text/survival/effectText';
import { namesIn } from '../../../text/survival/namesIn';
import { readLine } from '../../../text/survival/readLine';
import { column, row } from '../../kit/boxes';
import { button, iconButton } from '../../kit/button';
import { icon } from '../../kit/picture';
import { chip, text } from '../../kit/text';
import type { Widget } from '../../kit/widget';
import { COLORS } from '../../theme';
import type { Page } from '../Page';
import { counterLayout, framingOf, hasStrip, type Speech } from './counterLayout';
import { cupBuilder } from './cupBuilder';
import { greetingOf } from './guestWords';
import { tasteLine, tasteMeters } from './tasteMeters';

function hintWords(language: Language, hint: Hint): string {
  const words = counterText[language];
  const names = namesIn(language);
  switch (hint.kind) {
    case 'shape':
      return words.shapeHint(hint.hot, hint.measures);
    case 'bases':
      return words.basesHint(hint.bases.map(names.ingredient).join(' + '));
    case 'tags':
      return `${words.tagsHint(hint.tags.map(names.tag).join(', '), hint.not.map(names.tag).join(', '))} · ${words.baseHint(names.ingredient(hint.base))}`;
    case 'taste':
      return `${tasteLine(language, hint.taste)} · ${words.baseHint(names.ingredient(hint.base))}`;
    case 'answer': {
      const { cup } = MENU.drink(hint);
      return words.answerHint(
        cup.length > 1 ? `${names.drink(hint)} = ${names.ingredients(cup, ' + ')}` : names.drink(hint),
      );
    }
  }
}

function note(shape: IconNode, words: string, color: string, size = 13): Widget {
  return row({ gap: 4, align: 'start' }, [
    icon(shape, { size: 14, color, margin: [1, 0] }),
    text(words, { size, color, flex: 1 }),
  ]);
}

function wouldOverdraw(run: Run): boolean {
  return run.cash >= 0 && cupCost(MENU, run) > run.cash;
}

function speechOf(
  { viewport: { language }, browsing: { noted }, legacy }: Page,
  run: Run,
  hints: readonly Hint[],
): Speech {
  const names = namesIn(language);
  const order = orderOf(run);
  const line = MENU.line(order);
  // An answer makes the hints before it needless, and the space is short.
  const shown = hints.at(-1)?.kind === 'answer' ? hints.slice(-1) : hints;
  const words = counterText[language];
  const greeting = greetingOf(language, run, legacy);
  const { wager } = conditionsOf(MENU, run);
  return {
    speaker: MENU.customer(order.customer).name[language],
    words: readLine(line[language]).spoken,
    opener:
      greeting && note(greeting.isFond ? Heart : CloudRain, `${greeting.words} [${greeting.lastCup}]`, COLORS.muted),
    badge: order.isScene
      ? chip(words.story, { fill: COLORS.paleGold, color: COLORS.goldText })
      : chip(words.policies[line.want.policy]),
    footer: note(Scale, order.recalled ? words.recalledInBook : words.judging[line.want.policy], COLORS.green, 12),
    notes: [
      wouldOverdraw(run) && note(TriangleAlert, words.wouldOverdraw, COLORS.red),
      shown.length > 0 && note(Lightbulb, shown.map((hint) => hintWords(language, hint)).join(' · '), COLORS.goldText),
      noted !== null &&
        note(Pin, `${names.recipe(noted)}: ${names.ingredients(MENU.recipe(noted).ingredients, ' + ')}`, COLORS.green),
      wager && note(Dices, effectText[language].wagerSoFar(run.today.perfect ?? 0, wager.perfect), COLORS.goldText, 12),
    ],
  };
}

function tools(page: Page, run: Run): Widget {
  const words = counterText[page.viewport.language];
  const cost = hintCost(run, MENU);
  const hasMore = hintsLeft(MENU, run) > 0;
  const style = { size: 14, gap: 4, padding: [4, 8, 7, 8], skin: { shadow: true } } as const;
  const { viewport } = page;
  const strip = hasStrip(viewport);
  // Beside the meters on a small phone, there is room for little more than the icons.
  const isTight = strip && framingOf(viewport) === 'upright' && viewport.width < 420;
  const label = hasMore ? words.hint(cost) : words.noHints;
  const openBook = (): void => page.browse({ overlay: 'book' });
  const share = strip && framingOf(viewport) === 'sideways' ? { flex: 1 } : { shrink: false };
  return column({ key: 'tools', gap: strip ? 4 : 6, row: strip, shrink: false, ownSheet: true }, [
    button(label, () => page.send({ type: 'hint' }), {
      ...style,
      ...share,
      key: 'hint',
      offer: run.visit.hints,
      icon: Lightbulb,
      disabled: !hasMore || cost > Math.max(0, run.cash),
      ...(isTight && {
        gap: 0,
        padding: [4, 5, 7, 3],
        content: (color) => [
          icon(Lightbulb, { color, size: 17 }),
          hasMore && text(formatDollars(cost), { size: 14, color, silent: true }),
        ],
      }),
    }),
    isTight
      ? iconButton(BookOpen, words.book, openBook, { key: 'book', skin: style.skin })
      : button(words.book, openBook, { ...style, ...share, key: 'book', icon: BookOpen }),
  ]);
}

export function orderScreen(page: Page, run: Run): Widget {
  const hints = hintsGiven(MENU, run);
  const target = hints.find((hint) => hint.kind === 'taste')?.taste;
  return counterLayout(page, run, {
    speech: speechOf(page, run, hints),
    left: tasteMeters(page.viewport.language, MENU.tasteOf(run.visit.cup), target, hasStrip(page.viewport)),
    right: tools(page, run),
    desk: cupBuilder(page, run),
  });
}
