import { latteArtBonus, tipMultiplier } from '../brewing/rewards';
import { Random } from '../Random';
import { judge, type Bucket } from './judge';
import { priceOf, type Menu } from './Menu';
import { perkEffect } from './perks';
import { askingOf, orderOf } from './runQueries';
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

/** What the customer at the counter makes of the cup. */
export function receiptFor(menu: Menu, run: Run, legacy: Legacy): Receipt {
  const { visit } = run;
  const order = orderOf(run);
  const { tier, generosity } = menu.customer(order.customer);
  const { want, difficulty } = menu.line(order);
  const judgement = judge(menu, askingOf(menu, run), visit.cup);
  const { bucket, made, wanted, byTheBook } = judgement;
  const recipe = menu.recipe((want.policy === 'exact' || want.policy === 'profile' ? wanted : made).recipe);

  const price = priceOf(recipe);
  const paid = Math.round(price * SHARES[bucket].price);
  const draw = Random.seeded(run.runSeed, 'tip', run.day, run.slot).float(...tipRange(run.luck));
  const rate = TIER_RULES[tier].tipRate * tipFactor(run.equipment, recipe) * generosity * LINE_BONUS[difficulty];
  const fullTip = price * rate * tipMultiplier(visit.games) * draw;
  const cover = bucket === 'bad' && !run.today.insured ? perkEffect(run.perks, 'insurance') : 0;
  return {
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
