import type { Random } from '../Random';
import type { Drink, Order, OrderRequest, ShiftConfig, ShiftState } from './types';

/** Nobody asks to leave out what is not there, to add what is, or for an empty cup. */
export function requestFits({ kind, ingredient }: OrderRequest, { recipe }: Pick<Drink, 'recipe'>): boolean {
  return kind === 'extra' ? !recipe.includes(ingredient) : recipe.includes(ingredient) && recipe.length > 1;
}

/** At most one twist words an order, so that a ticket never holds two riddles at once. */
function wording(config: ShiftConfig, drink: Drink, random: Random): Partial<Order> {
  const { opposites, requests, fickleChance, clues } = config;
  const says = opposites?.pairs.find((pair) => pair.includes(drink.id))?.find((id) => id !== drink.id);
  if (opposites && says !== undefined && random.chance(opposites.chance)) return { says };

  const fitting = requests?.options.filter((request) => requestFits(request, drink)) ?? [];
  if (requests && fitting.length > 0 && random.chance(requests.chance)) return { request: random.pick(fitting) };

  const others = config.menu.filter(({ id }) => id !== drink.id);
  if (fickleChance && others.length > 0 && random.chance(fickleChance)) return { changesTo: random.pick(others).id };

  const clueCount = clues?.counts[drink.id] ?? 0;
  if (clues && clueCount > 0 && random.chance(clues.chance)) return { clue: random.int(0, clueCount - 1) };
  return {};
}

/** @param lastServed The order that was just handed over, if this guest saw one. */
export function drawOrder(config: ShiftConfig, state: ShiftState, random: Random, lastServed?: Order): Order {
  const ticket = state.served + state.walkouts + 1;
  const guest = random.pick(config.guests);
  if (lastServed && !lastServed.echo && config.echoChance && random.chance(config.echoChance)) {
    const { drink, request } = lastServed;
    return { ticket, guest, drink, echo: true, ...(request && { request }) };
  }
  const drink = random.pick(config.menu);
  return { ticket, guest, drink: drink.id, ...wording(config, drink, random) };
}
