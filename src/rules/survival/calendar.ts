import { Random } from '../Random';
import { dailyIncome } from './loan';
import type { Menu } from './Menu';
import type { Booking, StreetEvent } from './menuTypes';
import { piecePrice } from './shop';
import type { Run } from './types';

/** An event is announced this many days ahead, so that there are three evenings to shop for it. */
const NOTICE_DAYS = 3;
/** Days from one event to the next. */
const GAP = [2, 4] as const;
/** A piece is within reach if it costs no more than this many days' income. */
const REACH_DAYS = 5;
const WEIGHTS = { tempting: 12, usual: 1, outOfReach: 0.1 };
/** A café is likely to buy this many of the cheapest pieces before an event, without being tempted. */
const NEXT_ANYWAY = 2;
/** Dollars. */
const ROUNDED_TO = 10;

/** An event is likeliest when it rewards a piece that is within reach, and is not simply next by price. */
function weightOf(menu: Menu, run: Run, { choices }: StreetEvent): number {
  const lacking = menu.content.equipment.filter(({ id }) => !run.equipment.includes(id));
  const key = lacking.find(({ id }) => choices.some(({ needs }) => needs === id));
  if (!key) return WEIGHTS.usual;
  if (lacking.filter(({ basePrice }) => basePrice < key.basePrice).length < NEXT_ANYWAY) return WEIGHTS.usual;
  const price = piecePrice(menu, { equipment: run.equipment, perks: {} }, key.id);
  return price <= REACH_DAYS * dailyIncome(menu, run) ? WEIGHTS.tempting : WEIGHTS.outOfReach;
}

function dayAfter(menu: Menu, { runSeed }: Run, last: Booking): number {
  return last.day + Math.max(menu.event(last.id).days, Random.seeded(runSeed, 'gap', last.day).int(...GAP));
}

/** This morning's calendar. What is announced never changes, and no event comes again while another could. */
export function calendarFor(menu: Menu, run: Run): readonly Booking[] {
  const { calendar = [], equipment } = run;
  const day = run.day + NOTICE_DAYS;
  const last = calendar.at(-1);
  const possible = (menu.content.events ?? []).filter(({ befalls }) => !befalls || equipment.includes(befalls));
  if (possible.length === 0 || (last && dayAfter(menu, run, last) > day)) return calendar;

  const unseen = possible.filter(({ id }) => !calendar.some((booking) => booking.id === id));
  const { id } =
    unseen.length > 0
      ? Random.seeded(run.runSeed, 'event', day).weighted(unseen, (event) => weightOf(menu, run, event))
      : (calendar[0] as Booking);
  const stake = Math.round(dailyIncome(menu, run) / ROUNDED_TO) * ROUNDED_TO;
  return [...calendar.filter((booking) => booking.id !== id), { id, day, stake }];
}

/** The events announced for the days after today, soonest first. */
export function comingEvents({ calendar = [], day }: Run): Booking[] {
  return calendar.filter((booking) => booking.day > day);
}
