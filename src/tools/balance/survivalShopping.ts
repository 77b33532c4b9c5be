import type { Random } from '../../rules/Random';
import { dailyIncome } from '../../rules/survival/loan';
import type { Menu } from '../../rules/survival/Menu';
import { owed } from '../../rules/survival/runQueries';
import { LUCK, LUCK_IDS, piecePrice } from '../../rules/survival/shop';
import type { Fittings } from '../../rules/survival/tips';
import type { Run, RunCommand } from '../../rules/survival/types';

/** A plan must meet each payment on this share of the expected income. */
const CAUTION = 0.75;
/** Dollars kept back against a bad day. */
const FLOAT = 3;

interface Offer {
  readonly command: RunCommand;
  readonly price: number;
  readonly after: Fittings;
}

/** The cheapest piece and the cheapest charm that the café lacks. */
function offersFor(menu: Menu, run: Run, mostPieces: number): Offer[] {
  const { equipment, luck } = run;
  const piece = menu.content.equipment.find(({ id }) => !equipment.includes(id))?.id;
  const item = LUCK_IDS.find((id) => !luck.includes(id));
  const offers: Offer[] = [];
  if (piece && equipment.length < mostPieces) {
    const after = { equipment: [...equipment, piece], luck };
    offers.push({ command: { type: 'buyPiece', piece }, price: piecePrice(menu, run, piece), after });
  }
  if (item) {
    offers.push({
      command: { type: 'buyLuck', item },
      price: LUCK[item].price,
      after: { equipment, luck: [...luck, item] },
    });
  }
  return offers;
}

function meetsNextPayment({ loan, day }: Run, cash: number, income: number): boolean {
  const next = loan.payments[loan.made];
  return !next || cash + income * CAUTION * (next.day - day) >= next.amount;
}

/**
 * Pays off the loan if it can. Otherwise it aims at whatever gains most by the last payment for each dollar, and buys
 * that once the next payment is safe. `skill` is the share of `dailyIncome` that the bot has been earning.
 */
export function planPurchase(menu: Menu, run: Run, skill: number, mostPieces: number): RunCommand {
  if (run.cash >= owed(run.loan)) return { type: 'payOff' };
  const daysLeft = (run.loan.payments.at(-1)?.day ?? 0) - run.day;
  const income = dailyIncome(menu, run);
  const [best] = offersFor(menu, run, mostPieces)
    .map((offer) => {
      const incomeAfter = skill * dailyIncome(menu, offer.after);
      return { ...offer, incomeAfter, worth: ((incomeAfter - skill * income) * daysLeft) / offer.price };
    })
    .sort((a, b) => b.worth - a.worth);
  const isWise = best && best.worth > 1 && meetsNextPayment(run, run.cash - best.price, best.incomeAfter);
  return isWise && run.cash >= best.price + FLOAT ? best.command : { type: 'next' };
}

export function randomPurchase(menu: Menu, run: Run, random: Random): RunCommand {
  const affordable = menu.content.equipment.filter(
    ({ id }) => !run.equipment.includes(id) && piecePrice(menu, run, id) <= run.cash,
  );
  return affordable.length > 0 && random.chance(0.5)
    ? { type: 'buyPiece', piece: random.pick(affordable).id }
    : { type: 'next' };
}
