import { distanceBetween, distanceToFootprint } from '../room/footprint';
import type { Game, ServiceEvent } from './Game';
import { dishOf, matchOrders } from './orders';
import { PUDDLE_RADIUS } from './pace';
import { lengthOf, type TablePlace } from './ServiceFloor';
import { isWaiting, type Item, type Party, type PartyPhase, TICK_MS, type Walkout } from './state';
import { inHundreds } from './terms';

/** Metres a second, and the ms that it takes to come in and sit down, and to get round a puddle. */
const GUEST_SPEED = 2;
const [SETTLING_MS, WADING_MS] = [1500, 2000];
/** The patience that a party gets back for each delivery that leaves something owed. */
const REASSURANCE = 0.2;
const CRITIC = { patience: 0.7, tip: 8 };
const [TAKEAWAY_MS, DRINKING_UP_MS] = [800, 3000];
const STUDENTS_RENT = 20_000;

function isCalmed({ terms, floor, state }: Game, table: number | null): boolean {
  const place = table === null ? undefined : floor.tables[table];
  if (!place || !terms.features.has('plants')) return false;
  return floor.plants.some(
    (plant) => (state.plants[plant.index] ?? 0) > state.now && distanceBetween(plant, place) <= terms.plantMetres,
  );
}

/** On the first day nobody minds waiting, and nobody else comes, until the first drink has been served. */
export function isLearning({ terms, state }: Game): boolean {
  const [first] = state.parties;
  return terms.day === 1 && first?.id === 0 && first.phase !== 'drinking';
}

function allowanceOf(game: Game, { phase, kind, size, table }: Party): number {
  const { doorMs, callMs, orderMs, itemMs, patience, plantCalm } = game.terms;
  const ms = phase === 'door' ? doorMs : phase === 'calling' ? callMs : orderMs + itemMs * size;
  return ms * patience * (kind === 'critic' ? CRITIC.patience : 1) * (isCalmed(game, table) ? plantCalm : 1);
}

function enter({ state }: Game, party: Party, phase: PartyPhase, lastsMs = 0): void {
  Object.assign(party, { phase, since: state.now, until: state.now + lastsMs, patience: 1 });
}

export function takeOrder(game: Game, party: Party): ServiceEvent[] {
  enter(game, party, 'waiting');
  return [{ type: 'ordered', party }];
}

export function isFresh({ state, terms }: Game, item: Item): boolean {
  return item.kind === 'cake' || state.now - item.madeAt <= terms.freshMs;
}

export function serve(game: Game, party: Party, items: readonly Item[]): ServiceEvent[] {
  const { terms, state } = game;
  const usualShare = terms.speedTip * party.patience + (isCalmed(game, party.table) ? terms.plantTip : 0);
  let earned = 0;
  for (const item of items) {
    const { id = '', price = 0 } = dishOf(terms, item) ?? {};
    party.owed.splice(party.owed.indexOf(id), 1);
    party.bill += price;
    earned += price * (usualShare + (isFresh(game, item) ? terms.freshTip : 0));
  }
  state.tables[party.table ?? 0]?.push(...items);
  const isTogether = ++party.deliveries === 1 && party.owed.length === 0 && items.length > 1;
  if (isTogether) earned += party.bill * terms.togetherTip;
  const tip = inHundreds(earned * (party.kind === 'critic' ? CRITIC.tip : 1));
  party.tip += tip;
  party.patience = Math.min(1, party.patience + REASSURANCE);
  const untilClosing = Math.max(terms.drinkMs, terms.dayMs - state.clock);
  const stayMs = party.kind === 'takeaway' ? TAKEAWAY_MS : party.kind === 'students' ? untilClosing : terms.drinkMs;
  if (party.owed.length === 0) enter(game, party, 'drinking', stayMs);
  return [{ type: 'served', party, tip, isTogether }];
}

function fits({ floor }: Game, table: TablePlace, { kind, size }: Party): boolean {
  return kind === 'takeaway' ? table === floor.counter : table.seats.length >= size;
}

/** The smallest table that will do. Equal ones take turns, so that the whole room is used. */
function seat(game: Game, party: Party, vacant: Set<TablePlace>): ServiceEvent[] {
  const { floor, state, terms } = game;
  const free = [...vacant].filter((table) => fits(game, table, party) && !state.tables[table.index]?.length);
  const fewest = Math.min(...free.map(({ seats }) => seats.length));
  const smallest = free.filter(({ seats }) => seats.length === fewest);
  const table = smallest[(party.id + terms.day - 1) % smallest.length];
  if (!table) return [];
  const way = party.kind === 'takeaway' ? [table] : floor.route(floor.door, table);
  const puddles = state.puddles.filter((puddle) =>
    way.some((corner, index) => distanceToFootprint(puddle, [way[index - 1] ?? floor.door, corner]) < PUDDLE_RADIUS),
  );
  const walkMs = (1000 * lengthOf(floor.door, way)) / GUEST_SPEED + WADING_MS * puddles.length;
  party.table = table.index;
  vacant.delete(table);
  enter(game, party, 'coming', Math.round(walkMs) + SETTLING_MS);
  return [{ type: 'seated', party }];
}

function causeOf(game: Game, party: Party, vacant: ReadonlySet<TablePlace>): Walkout['cause'] {
  if (party.phase === 'calling') return 'notAsked';
  if (party.phase === 'door') return [...vacant].some((table) => fits(game, table, party)) ? 'dirtyTable' : 'noTable';
  const lacksCup = matchOrders(game).unstarted.some((order) => order.party === party && order.dish.recipe.length > 0);
  return lacksCup && game.state.cleanCups === 0 ? 'noCups' : 'notServed';
}

/** A takeaway is tipped into the guest's own flask, and its cup handed back. */
function leave({ state, terms }: Game, party: Party): void {
  state.parties = state.parties.filter((other) => other !== party);
  if (party.table === null) return;
  const cups = (state.tables[party.table] ?? []).filter(({ kind }) => kind === 'cup');
  const isTidy = Math.floor((party.id + 1) * terms.tidyShare) > Math.floor(party.id * terms.tidyShare);
  const areReturned = isTidy || party.kind === 'takeaway';
  state.tables[party.table] = areReturned ? [] : cups.map((cup) => ({ ...cup, kind: 'dirty', holds: [] }));
  // On the first day, before washing has been taught, they are washed too.
  if (terms.day === 1 && areReturned) state.cleanCups += cups.length;
  else if (areReturned) state.sink.cups += cups.length;
}

function pay(game: Game, party: Party): ServiceEvent[] {
  const { state } = game;
  if (party.kind === 'students') party.bill += STUDENTS_RENT;
  state.sales += party.bill;
  state.tips += party.tip;
  state.partiesServed++;
  leave(game, party);
  return [{ type: 'paid', party }];
}

function tickParty(game: Game, party: Party, vacant: Set<TablePlace>): ServiceEvent[] {
  const { state, terms } = game;
  const seated = party.phase === 'door' ? seat(game, party, vacant) : [];
  if (seated.length > 0) return seated;
  if (isWaiting(party)) {
    if (!isLearning(game)) party.patience = Math.max(0, party.patience - TICK_MS / allowanceOf(game, party));
    if (party.patience > 0) return [];
    const { table, owed, since } = party;
    const walkout = { cause: causeOf(game, party, vacant), table, owed, waitedMs: state.now - since };
    state.walkouts.push(walkout);
    leave(game, party);
    return [{ type: 'walkedOut', party, walkout }];
  }
  if (state.now < party.until) return [];
  if (party.phase === 'drinking') return pay(game, party);
  if (terms.features.has('orderPads') || party.kind === 'takeaway') return takeOrder(game, party);
  enter(game, party, 'calling');
  return [{ type: 'called', party }];
}

/** Brings in whoever is due, and moves every party on by one tick. */
export function tickParties(game: Game): ServiceEvent[] {
  const { state } = game;
  const events: ServiceEvent[] = [];
  for (let [party] = state.expected; party && party.since <= state.clock; [party] = state.expected) {
    state.expected.shift();
    state.parties.push(party);
    enter(game, party, 'door');
    events.push({ type: 'arrived', party });
  }
  const taken = new Set(state.parties.map(({ table }) => table));
  const vacant = new Set(
    game.floor.tables.filter((table) => !taken.has(table.index) && !game.floor.isRainedOff(table, game.terms)),
  );
  // The last guests drink up, rather than keep the player standing.
  if (state.expected.length === 0 && state.parties.every(({ phase }) => phase === 'drinking'))
    for (const party of state.parties) party.until = Math.min(party.until, state.now + DRINKING_UP_MS);
  for (const party of state.parties) events.push(...tickParty(game, party, vacant));
  return events;
}
