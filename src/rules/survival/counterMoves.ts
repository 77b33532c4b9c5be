import type { GameResult } from '../brewing/types';
import { booked } from './booked';
import { barOf } from './conditions';
import { hintCost, hintsLeft } from './hints';
import { SURPRISE_MEMORY } from './judge';
import type { Menu } from './Menu';
import { CATEGORIES } from './menuTypes';
import { perkEffect } from './perks';
import { receiptFor } from './receiptFor';
import { withLatest } from './remarks';
import { orderOf, takesArt } from './runQueries';
import { afterScene } from './stories';
import type { Acquaintance, ArtStrokes, Legacy, Move, Receipt, Run, Visit } from './types';

/** Measures. The largest recipe over ice takes six. */
const CUP_SIZE = 7;

function withVisit(run: Run, change: Partial<Visit>): Run {
  return { ...run, visit: { ...run.visit, ...change } };
}

export function buyHint(menu: Menu, run: Run): Move {
  if (hintsLeft(menu, run) <= 0) return 'noMoreHints';
  const cost = hintCost(run, menu);
  if (cost > Math.max(0, run.cash)) return 'cannotAfford';
  const hinted = withVisit(booked(run, 'hints', cost), { hints: run.visit.hints + 1 });
  return {
    run: { ...hinted, today: { ...run.today, hints: run.today.hints + 1 } },
    events: [{ type: 'hinted', cost }],
  };
}

export function addIngredient(menu: Menu, run: Run, ingredient: string): Move {
  if (!menu.content.ingredients.some(({ id }) => id === ingredient)) return 'unknownItem';
  if (!barOf(menu, run).stocks(ingredient)) return 'locked';
  if (run.visit.cup.length >= CUP_SIZE) return 'cupFull';
  return { run: withVisit(run, { cup: [...run.visit.cup, ingredient] }), events: [{ type: 'added', ingredient }] };
}

export function removeIngredient(run: Run, ingredient: string): Move {
  if (!run.visit.cup.includes(ingredient)) return 'notInCup';
  const cup = run.visit.cup.toSpliced(run.visit.cup.lastIndexOf(ingredient), 1);
  return { run: withVisit(run, { cup }), events: [{ type: 'removed', ingredient }] };
}

export function hasBase(menu: Menu, cup: readonly string[]): boolean {
  return cup.some((id) => menu.ingredient(id).category === 'base');
}

export function confirmCup(menu: Menu, run: Run): Move {
  if (!hasBase(menu, run.visit.cup)) return 'noBase';
  const categoryOf = (id: string): number => CATEGORIES.indexOf(menu.ingredient(id).category);
  const cup = run.visit.cup.toSorted((a, b) => categoryOf(a) - categoryOf(b));
  return { run: { ...withVisit(run, { cup }), phase: 'pouring' }, events: [{ type: 'confirmed' }] };
}

/** Dollars for each measure in the cup. */
export function pourCosts(menu: Menu, { visit, perks }: Run): number[] {
  return visit.cup.map((id, index) => menu.ingredient(id).cost - (index < perkEffect(perks, 'supplier') ? 1 : 0));
}

export function cupCost(menu: Menu, run: Run): number {
  return pourCosts(menu, run).reduce((sum, cost) => sum + cost, 0);
}

function gamesWith({ games }: Visit, result: GameResult | null): readonly GameResult[] {
  return result ? [...games, result] : games;
}

/** Cash may go below zero here: only the day's end bankrupts. */
export function pour(menu: Menu, run: Run, result: GameResult | null): Move {
  const { cup, poured, spent } = run.visit;
  const [ingredient, cost] = [cup[poured], pourCosts(menu, run)[poured]];
  if (ingredient === undefined || cost === undefined || result?.kind === 'latteArt') return 'outOfTurn';
  const change = { poured: poured + 1, spent: spent + cost, games: gamesWith(run.visit, result) };
  return { run: withVisit(booked(run, 'ingredients', cost), change), events: [{ type: 'poured', ingredient, cost }] };
}

export function drawArt(menu: Menu, run: Run, result: GameResult | null, art: ArtStrokes): Move {
  const { cup, poured } = run.visit;
  if (!takesArt(menu, run)) return 'notOffered';
  if (poured < cup.length || run.visit.art || (result && result.kind !== 'latteArt')) return 'outOfTurn';
  return { run: withVisit(run, { art, games: gamesWith(run.visit, result) }), events: [{ type: 'artDrawn' }] };
}

function collected(legacy: Legacy, customer: string, { judgement, discovered, remark }: Receipt): Legacy {
  const { bucket, made } = judgement;
  const known = legacy.customers[customer] ?? { visits: 0, perfect: 0 };
  const acquaintance: Acquaintance = {
    ...known,
    visits: known.visits + 1,
    last: { ...made, bucket },
    ...(bucket === 'perfect' && { perfect: known.perfect + 1, usual: made }),
  };
  return {
    ...legacy,
    ...(remark && { said: withLatest(legacy.said, remark) }),
    recipes: discovered ? [...legacy.recipes, judgement.made.recipe] : legacy.recipes,
    customers: { ...legacy.customers, [customer]: acquaintance },
  };
}

export function serve(menu: Menu, run: Run, legacy: Legacy): Move {
  if (run.visit.poured < run.visit.cup.length) return 'outOfTurn';
  const receipt = receiptFor(menu, run, legacy);
  const { judgement, paid, tip, artBonus, insurance, discovered } = receipt;
  const order = orderOf(run);
  const perfect = Number(judgement.bucket === 'perfect');
  const sold = booked(booked(run, 'sales', paid), 'tips', tip);
  return {
    run: {
      ...withVisit(booked(booked(sold, 'art', artBonus), 'insurance', insurance), { receipt }),
      phase: 'result',
      served: [...run.served, judgement.made.recipe].slice(-SURPRISE_MEMORY),
      today: { ...run.today, insured: run.today.insured || insurance > 0, perfect: (run.today.perfect ?? 0) + perfect },
      perfectServes: run.perfectServes + perfect,
      discoveries: run.discoveries + Number(discovered),
    },
    legacy: afterScene(menu, collected(legacy, order.customer, receipt), order, receipt.turn),
    events: [{ type: 'served', receipt }],
  };
}

export function canBoostTip({ visit, today }: Run): boolean {
  return !today.boosted && (visit.receipt?.tip ?? 0) > 0;
}

export function boostTip(run: Run): Move {
  const { receipt } = run.visit;
  if (!receipt || !canBoostTip(run)) return 'notOffered';
  const boosted = withVisit(booked(run, 'tips', receipt.tip), {
    receipt: { ...receipt, tip: receipt.tip * 2, boosted: true },
  });
  return {
    run: { ...boosted, today: { ...run.today, boosted: true } },
    events: [{ type: 'tipBoosted', gain: receipt.tip }],
  };
}
