import { type Drink, FAIR_TASTE_GAP, fitsTags } from './Bar';
import { barOf, conditionsOf } from './conditions';
import { idealDrink, type Serving } from './judge';
import { tasteGap } from './likeness';
import type { Menu } from './Menu';
import type { Tag, Taste, Want } from './menuTypes';
import { perkEffect } from './perks';
import { askingOf, orderOf } from './runQueries';
import type { Run } from './types';

/** `base` is that of a perfect drink: something that the order itself never said. */
export type Hint =
  | { readonly kind: 'shape'; readonly hot: boolean; readonly measures: number }
  | { readonly kind: 'bases'; readonly bases: readonly string[] }
  | { readonly kind: 'tags'; readonly tags: readonly Tag[]; readonly not: readonly Tag[]; readonly base: string }
  | { readonly kind: 'taste'; readonly taste: Partial<Taste>; readonly base: string }
  | ({ readonly kind: 'answer' } & Serving);

export function hintsLeft(menu: Menu, run: Run): number {
  return conditionsOf(menu, run).hints === 'none' ? 0 : Math.max(0, hintsFor(menu, run).length - run.visit.hints);
}

/** @param menu Without it, today's event is left out. */
export function hintCost(run: Run, menu?: Menu): number {
  const { today, perks } = run;
  if (menu && conditionsOf(menu, run).hints === 'free') return 0;
  return today.hints === 0 ? 2 - perkEffect(perks, 'hintPass') : 2 + 3 * today.hints;
}

function basesOf(menu: Menu, { cup }: Drink): string[] {
  return [...new Set(cup.filter((id) => menu.ingredient(id).category === 'base'))];
}

function cluesTo(menu: Menu, want: Want, ideal: Drink): Hint[] {
  const bases = basesOf(menu, ideal);
  const [base = ''] = bases;
  switch (want.policy) {
    case 'exact':
      return [
        { kind: 'shape', hot: ideal.tags.includes('hot'), measures: ideal.cup.length },
        { kind: 'bases', bases },
      ];
    case 'vibe':
      return [{ kind: 'tags', tags: want.tags, not: want.not ?? [], base }];
    case 'profile':
      return [{ kind: 'taste', taste: want.taste, base }];
    case 'surprise':
      return [];
  }
}

/**
 * Every hint on sale for the present customer, the last being the answer with its ingredients. A clue is left out if it
 * would rule nothing out, or leave the answer nothing to add, or if the order has named its drink already.
 */
function hintsFor(menu: Menu, run: Run): Hint[] {
  const asking = askingOf(menu, run);
  const bar = barOf(menu, run);
  const ideal = idealDrink(bar, asking);
  const isNamed = asking.want.policy === 'exact' && menu.line(orderOf(run)).difficulty === 1;
  const hints: Hint[] = [];
  let running = bar.drinks;
  for (const clue of isNamed ? [] : cluesTo(menu, asking.want, ideal)) {
    const left = running.filter((drink) => fitsHint(menu, drink, clue));
    if (left.length === running.length || left.length <= 1) continue;
    hints.push(clue);
    running = left;
  }
  return [...hints, { kind: 'answer', recipe: ideal.recipe.id, iced: ideal.iced }];
}

/** The hints bought for the present customer. */
export function hintsGiven(menu: Menu, run: Run): Hint[] {
  return hintsFor(menu, run).slice(0, run.visit.hints);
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
