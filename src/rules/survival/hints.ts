import { FAIR_TASTE_GAP, fitsTags, type Drink } from './Bar';
import { idealDrink, type Serving } from './judge';
import { tasteGap } from './likeness';
import type { Menu } from './Menu';
import type { Policy, Tag, Taste } from './menuTypes';
import { perkEffect } from './perks';
import { askingOf, orderOf } from './runQueries';
import type { Run } from './types';

export type Hint =
  | { readonly kind: 'shape'; readonly hot: boolean; readonly measures: number }
  | { readonly kind: 'bases'; readonly bases: readonly string[] }
  | { readonly kind: 'tags'; readonly tags: readonly Tag[]; readonly not: readonly Tag[] }
  | { readonly kind: 'taste'; readonly taste: Partial<Taste> }
  | ({ readonly kind: 'answer' } & Serving);

const HINT_COUNTS: Readonly<Record<Policy, number>> = { exact: 3, vibe: 2, profile: 2, surprise: 1 };

export function hintsLeft(menu: Menu, run: Run): number {
  return HINT_COUNTS[menu.line(orderOf(run)).want.policy] - run.visit.hints;
}

export function hintCost({ today, perks }: Run): number {
  return today.hints === 0 ? 2 - perkEffect(perks, 'hintPass') : 2 + 3 * today.hints;
}

function basesOf(menu: Menu, { cup }: Drink): string[] {
  return [...new Set(cup.filter((id) => menu.ingredient(id).category === 'base'))];
}

/** The hints bought for the present customer. Each says more than the one before, and the last is an answer. */
export function hintsGiven(menu: Menu, run: Run): Hint[] {
  const asking = askingOf(menu, run);
  const { want } = asking;
  const ideal = idealDrink(menu.bar(run.equipment), asking);
  const hints: Hint[] = [];
  if (want.policy === 'exact') {
    hints.push({ kind: 'shape', hot: ideal.tags.includes('hot'), measures: ideal.cup.length });
    hints.push({ kind: 'bases', bases: basesOf(menu, ideal) });
  }
  if (want.policy === 'vibe') hints.push({ kind: 'tags', tags: want.tags, not: want.not ?? [] });
  if (want.policy === 'profile') hints.push({ kind: 'taste', taste: want.taste });
  hints.push({ kind: 'answer', recipe: ideal.recipe.id, iced: ideal.iced });
  return hints.slice(0, run.visit.hints);
}

/** Whether a hint leaves the drink in the running. The recipe book strikes out the others. */
export function fitsHint(menu: Menu, drink: Drink, hint: Hint): boolean {
  switch (hint.kind) {
    case 'shape':
      return drink.tags.includes('hot') === hint.hot && drink.cup.length === hint.measures;
    case 'bases':
      return basesOf(menu, drink).join() === hint.bases.join();
    case 'tags':
      return fitsTags(drink, hint);
    case 'taste':
      return !drink.iced && tasteGap(drink.taste, hint.taste) <= FAIR_TASTE_GAP;
    case 'answer':
      return drink.recipe.id === hint.recipe && drink.iced === hint.iced;
  }
}
