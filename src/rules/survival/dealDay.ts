import { Random } from '../Random';
import { TERMS } from './difficulties';
import type { Menu } from './Menu';
import type { Order, OrderLine, Tier } from './menuTypes';
import { tierShares } from './tiers';
import { CUSTOMERS_PER_DAY, type Run } from './types';

/** How many orders the deck remembers. */
export const DECK_MEMORY = 40;
const SLOTS = Array.from({ length: CUSTOMERS_PER_DAY }, (_, slot) => slot);
/** Weights for what was dealt today, yesterday or earlier. None is 0, so the deck can never run out. */
const AGAIN = { customer: [0.001, 0.35], recipe: [0.2, 0.6], line: 0.06 };
/** The plain coffees keep this share of their weight with each piece. */
const PLAIN_FADE = 0.8;
const NEWEST_PIECE_BOOST = 2;

interface Card extends Order {
  readonly recipe: string | null;
  readonly weight: number;
}

type Day = Pick<Run, 'runSeed' | 'difficulty' | 'day' | 'equipment' | 'forecast' | 'orders'>;

function recipeOf({ want }: OrderLine): string | null {
  return want.policy === 'exact' ? want.recipe : null;
}

/** The lines of a tier that can be dealt today. Only what the equipment can make perfect is among them. */
function cardsOf(menu: Menu, { difficulty, day, equipment, forecast: [weather] }: Day, tier: Tier): Card[] {
  const terms = TERMS[difficulty];
  const bar = menu.bar(equipment);
  const barBefore = menu.bar(equipment.slice(0, -1));
  const cards: Card[] = [];
  for (const customer of menu.content.customers) {
    if (customer.tier !== tier) continue;
    customer.lines.forEach((line, index) => {
      const inSeason = day >= (line.firstDay ?? 1) && day <= (line.lastDay ?? Infinity);
      const [answer] = bar.answersTo(line.want);
      if (!answer || !inSeason || line.weather?.includes(weather) === false) return;
      const recipe = recipeOf(line);
      let weight = customer.weather[weather] * (line.weight ?? 1) * terms.lineWeights[line.difficulty];
      if (line.want.policy === 'profile') weight *= terms.profileWeight;
      if (recipe && answer.recipe.family === 'plain') weight *= PLAIN_FADE ** equipment.length;
      if (barBefore.answersTo(line.want).length === 0) weight *= NEWEST_PIECE_BOOST;
      cards.push({ customer: customer.id, line: index, recipe, weight });
    });
  }
  return cards;
}

/** The five slots take evenly spaced points of the tiers' shares, so that no day is all rich or all poor. */
function tiersOf({ runSeed, day, equipment }: Day): Tier[] {
  const random = Random.seeded(runSeed, 'tiers', day);
  const offset = random.float();
  const shares = tierShares(equipment.length);
  return random.shuffled(SLOTS).map((slot) => {
    let point = (slot + offset) / CUSTOMERS_PER_DAY;
    return shares.find(({ share }) => (point -= share) < 0)?.tier ?? 1;
  });
}

/** Today's five orders. They follow from the seed, the day and the slot, and from what was dealt before. */
export function dealDay(menu: Menu, day: Day): Order[] {
  const customers = new Map<string, number>();
  const recipes = new Map<string | null, number>();
  const remember = (order: Order, daysAgo: 0 | 1): void => {
    customers.set(order.customer, AGAIN.customer[daysAgo] ?? 1);
    const recipe = recipeOf(menu.line(order));
    if (recipe) recipes.set(recipe, AGAIN.recipe[daysAgo] ?? 1);
  };
  for (const order of day.orders.slice(-CUSTOMERS_PER_DAY)) remember(order, 1);
  const heard = new Set(day.orders.map((order) => menu.line(order)));

  const decks = new Map<Tier, Card[]>();
  return tiersOf(day).map((tier, slot) => {
    const deck = decks.get(tier) ?? cardsOf(menu, day, tier);
    decks.set(tier, deck);
    const { customer, line } = Random.seeded(day.runSeed, 'deck', day.day, slot).weighted(
      // Dear pieces bought first can draw a tier before any of its orders can be made.
      deck.length > 0 ? deck : cardsOf(menu, day, 1),
      (card) =>
        card.weight *
        (customers.get(card.customer) ?? 1) *
        (recipes.get(card.recipe) ?? 1) *
        (heard.has(menu.line(card)) ? AGAIN.line : 1),
    );
    remember({ customer, line }, 0);
    return { customer, line };
  });
}
