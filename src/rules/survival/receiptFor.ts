import { latteArtBonus, tipMultiplier } from '../brewing/rewards';
import { Random } from '../Random';
import { barOf, conditionsOf, crazesOf, crazeTips } from './conditions';
import { type Bucket, judge, type Judgement } from './judge';
import { type Menu, priceOf } from './Menu';
import type { Serving } from './menuTypes';
import { perkEffect } from './perks';
import { MOODS, nextRemark, remarksFor } from './remarks';
import { askingOf, orderOf } from './runQueries';
import { hasReply, turnOf } from './stories';
import { TIER_RULES } from './tiers';
import { tipFactor, tipRange } from './tips';
import type { Legacy, Receipt, Run } from './types';

const SHARES: Readonly<Record<Bucket, { readonly price: number; readonly tip: number }>> = {
  perfect: { price: 1, tip: 1 },
  great: { price: 1, tip: 0.6 },
  good: { price: 1, tip: 0.25 },
  not_bad: { price: 0.5, tip: 0 },
  bad: { price: 0, tip: 0 },
};
/** An order that was harder to read tips better. */
const LINE_BONUS = { 1: 0.9, 2: 1, 3: 1.15 };

function paidFor(menu: Menu, run: Run, { made, wanted }: Judgement): Serving {
  const { policy } = menu.line(orderOf(run)).want;
  return policy === 'exact' || policy === 'profile' ? wanted : made;
}

/** What today's weather and event multiply the tip for this cup by. */
export function dayFactor(menu: Menu, run: Run, judgement: Judgement): number {
  const { tags } = menu.drink(paidFor(menu, run, judgement));
  const conditions = conditionsOf(menu, run);
  return (conditions.tips ?? 1) * crazeTips(crazesOf(run.forecast[0], conditions), tags);
}

/** What the customer at the counter makes of the cup. */
export function receiptFor(menu: Menu, run: Run, legacy: Legacy): Receipt {
  const { visit } = run;
  const order = orderOf(run);
  const customer = menu.customer(order.customer);
  const { tier, generosity } = customer;
  const { difficulty } = menu.line(order);
  const judgement = judge(menu, askingOf(menu, run), visit.cup);
  const { bucket, made, byTheBook } = judgement;
  const recipe = menu.recipe(paidFor(menu, run, judgement).recipe);

  const price = priceOf(recipe);
  const paid = Math.round(price * SHARES[bucket].price);
  const draw = Random.seeded(run.runSeed, 'tip', run.day, run.slot).float(...tipRange(run.luck));
  const rate = TIER_RULES[tier].tipRate * tipFactor(run.equipment, recipe) * generosity * LINE_BONUS[difficulty];
  const fullTip = price * rate * tipMultiplier(visit.games) * draw * dayFactor(menu, run, judgement);
  const cover = bucket === 'bad' && !run.today.insured ? perkEffect(run.perks, 'insurance') : 0;
  const turn = turnOf(menu, barOf(menu, run), order, visit.cup, bucket);
  const remarks = remarksFor(customer, menu.content.asides, MOODS[bucket]);
  return {
    ...(turn && { turn }),
    ...(!hasReply(order, turn) && { remark: nextRemark(remarks, legacy.said) }),
    judgement,
    price,
    paid,
    tip: Math.ceil(fullTip * SHARES[bucket].tip),
    artBonus: latteArtBonus(visit.games, paid),
    insurance: Math.round((price * cover) / 100),
    boosted: false,
    discovered: byTheBook && !legacy.recipes.includes(made.recipe),
  };
}
