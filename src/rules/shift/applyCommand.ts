import { Random, type RandomState } from '../Random';
import { drawOrder } from './drawOrder';
import { goalOf } from './goalOf';
import { patienceFor } from './patienceFor';
import { recipeFor } from './recipeFor';
import type { Order, ShiftCommand, ShiftConfig, ShiftEvent, ShiftRefusal, ShiftState, ShiftStep } from './types';

/** In shift lengths. Without a cap, a player who serves faster than the bonus would never finish. */
export const MAX_OVERTIME = 2;

export function readyState(config: ShiftConfig, random: RandomState): ShiftState {
  return {
    phase: 'ready',
    elapsedMs: 0,
    sales: 0,
    reputation: config.startingReputation,
    combo: 0,
    bestCombo: 0,
    served: 0,
    misses: 0,
    cup: [],
    order: null,
    lastServeAtMs: null,
    bench: config.ingredients,
    walkouts: 0,
    bonusMs: 0,
    orderedAtMs: 0,
    shownAtMs: 0,
    rescued: false,
    random,
  };
}

export function canRescue(config: ShiftConfig, state: ShiftState): boolean {
  return config.endless !== undefined && state.phase === 'ended' && !state.rescued;
}

function refuse(state: ShiftState, reason: ShiftRefusal): ShiftStep {
  return { state, events: [{ type: 'refused', reason }] };
}

function withNextOrder(config: ShiftConfig, { state, events }: ShiftStep, lastServed?: Order): ShiftStep {
  const random = new Random(state.random);
  const order = drawOrder(config, state, random, lastServed);
  return {
    state: { ...state, order, orderedAtMs: state.elapsedMs, shownAtMs: state.elapsedMs, random: random.state },
    events: [...events, { type: 'ordered', order }],
  };
}

function withEnd(config: ShiftConfig, { state, events }: ShiftStep): ShiftStep {
  const { progress, target } = goalOf(config, state);
  return {
    state: { ...state, phase: 'ended', cup: [], order: null },
    events: [...events, { type: 'ended', won: !config.endless && progress >= target }],
  };
}

/** What a miss and a walkout have in common. Either may end the shift. */
function withSetback(config: ShiftConfig, { state, events }: ShiftStep): ShiftStep {
  const reputation = Math.max(0, state.reputation - config.missPenalty);
  const step = { state: { ...state, reputation, combo: 0, cup: [] }, events };
  return config.suddenDeath || (config.endless && reputation === 0) ? withEnd(config, step) : step;
}

function withShuffledBench({ state, events }: ShiftStep): ShiftStep {
  const random = new Random(state.random);
  const shuffled = random.shuffled(state.bench);
  const bench = shuffled.every((id, index) => id === state.bench[index]) ? shuffled.reverse() : shuffled;
  return { state: { ...state, bench, random: random.state }, events: [...events, { type: 'shuffled' }] };
}

function start(config: ShiftConfig, state: ShiftState): ShiftStep {
  if (state.phase === 'running' || state.phase === 'paused') return refuse(state, 'alreadyRunning');
  const fresh: ShiftState = { ...readyState(config, state.random), phase: 'running' };
  return withNextOrder(config, { state: fresh, events: [{ type: 'started' }] });
}

function rescue(config: ShiftConfig, state: ShiftState): ShiftStep {
  if (!config.endless || !canRescue(config, state)) return refuse(state, 'noRescue');
  const revived: ShiftState = {
    ...state,
    phase: 'running',
    reputation: config.endless.rescueReputation,
    rescued: true,
  };
  return withNextOrder(config, { state: revived, events: [{ type: 'rescued' }] });
}

/** Stops at each walkout on the way, so that one long tick and many short ones end alike. */
function tick(config: ShiftConfig, from: ShiftState, ms: number): ShiftStep {
  if (!Number.isFinite(ms) || ms < 0) throw new RangeError(`A tick needs a finite time of 0 ms or more, not ${ms}.`);
  const closingMs = config.durationMs + from.bonusMs;
  const untilMs = Math.min(from.elapsedMs + ms, closingMs);
  let step: ShiftStep = { state: from, events: [] };
  while (step.state.phase === 'running' && step.state.order) {
    const { state, events } = step;
    const { order } = step.state;
    const leavesAtMs = state.orderedAtMs + patienceFor(config, order);
    if (leavesAtMs > untilMs || leavesAtMs >= closingMs) {
      step = { state: { ...state, elapsedMs: untilMs }, events };
      return untilMs < closingMs ? step : withEnd(config, step);
    }
    step = withSetback(config, {
      state: { ...state, elapsedMs: leavesAtMs, walkouts: state.walkouts + 1 },
      events: [...events, { type: 'left', order }],
    });
    if (step.state.phase === 'running') step = withNextOrder(config, step);
  }
  return step;
}

function toggle(state: ShiftState, order: Order, ingredient: string): ShiftStep {
  if (!state.bench.includes(ingredient)) return refuse(state, 'unknownIngredient');
  if (state.cup.includes(ingredient)) {
    const cup = state.cup.filter((chosen) => chosen !== ingredient);
    return { state: { ...state, cup }, events: [{ type: 'removed', ingredient }] };
  }
  const added: ShiftStep = {
    state: { ...state, cup: [...state.cup, ingredient] },
    events: [{ type: 'added', ingredient }],
  };
  if (order.changesTo === undefined) return added;

  const changed: Order = { ticket: order.ticket, guest: order.guest, drink: order.changesTo, changed: true };
  return {
    state: { ...added.state, order: changed, orderedAtMs: state.elapsedMs, shownAtMs: state.elapsedMs },
    events: [...added.events, { type: 'changed', order: changed }],
  };
}

function satisfies(config: ShiftConfig, cup: readonly string[], order: Order): boolean {
  const recipe = recipeFor(config, order);
  return (
    recipe.length === cup.length && recipe.every((id, index) => (config.layered ? cup[index] === id : cup.includes(id)))
  );
}

function serve(config: ShiftConfig, state: ShiftState, order: Order): ShiftStep {
  // A press meant for a guest who has just walked out is as much a slip as a double tap.
  const lastHandoverMs = Math.max(state.lastServeAtMs ?? -Infinity, order.ticket > 1 ? state.orderedAtMs : -Infinity);
  if (state.cup.length === 0 && state.elapsedMs - lastHandoverMs <= config.doubleTapMs)
    return refuse(state, 'doubleTap');

  const handedOver: ShiftState = { ...state, cup: [], lastServeAtMs: state.elapsedMs };
  const drink = config.menu.find(({ id }) => id === order.drink);
  if (!drink || !satisfies(config, state.cup, order)) {
    return withSetback(config, {
      state: { ...handedOver, misses: state.misses + 1, shownAtMs: state.elapsedMs },
      events: [{ type: 'missed', order }],
    });
  }

  const gain = drink.price + config.comboBonus * state.combo;
  const combo = state.combo + 1;
  const served = state.served + 1;
  const events: ShiftEvent[] = [{ type: 'served', order, gain, combo }];
  let sales = state.sales + gain;
  if (served === config.mission.serves) {
    sales += config.mission.bonus;
    events.push({ type: 'missionCompleted', bonus: config.mission.bonus });
  }
  const bonusMs = Math.min(state.bonusMs + (config.overtimeMs ?? 0), config.durationMs * MAX_OVERTIME);
  if (bonusMs > state.bonusMs) events.push({ type: 'overtime', ms: bonusMs - state.bonusMs });
  const bestCombo = Math.max(state.bestCombo, combo);
  const paid: ShiftStep = { state: { ...handedOver, sales, combo, bestCombo, served, bonusMs }, events };
  const shuffles = config.shuffleEvery !== undefined && served % config.shuffleEvery === 0;
  return withNextOrder(config, shuffles ? withShuffledBench(paid) : paid, order);
}

/** The whole shift as a reducer: no clock, no chance and no I/O of its own. */
export function applyCommand(config: ShiftConfig, state: ShiftState, command: ShiftCommand): ShiftStep {
  if (command.type === 'start') return start(config, state);
  if (command.type === 'rescue') return rescue(config, state);
  if (command.type === 'tick') return tick(config, state, command.ms);
  if (command.type === 'resume') {
    if (state.phase !== 'paused') return refuse(state, 'notPaused');
    return { state: { ...state, phase: 'running' }, events: [{ type: 'resumed' }] };
  }
  if (state.phase !== 'running' || !state.order) return refuse(state, 'notRunning');
  switch (command.type) {
    case 'toggle':
      return toggle(state, state.order, command.ingredient);
    case 'empty':
      return { state: { ...state, cup: [] }, events: [{ type: 'emptied' }] };
    case 'serve':
      return serve(config, state, state.order);
    case 'pause':
      return { state: { ...state, phase: 'paused' }, events: [{ type: 'paused' }] };
  }
}
