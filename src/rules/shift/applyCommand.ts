import { Random, type RandomState } from '../Random';
import type { Order, ShiftCommand, ShiftConfig, ShiftEvent, ShiftRefusal, ShiftState, ShiftStep } from './types';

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
    random,
  };
}

function refuse(state: ShiftState, reason: ShiftRefusal): ShiftStep {
  return { state, events: [{ type: 'refused', reason }] };
}

function withNextOrder(config: ShiftConfig, state: ShiftState, events: readonly ShiftEvent[]): ShiftStep {
  const random = new Random(state.random);
  const order: Order = {
    ticket: (state.order?.ticket ?? 0) + 1,
    guest: random.pick(config.guests),
    drink: random.pick(config.menu).id,
  };
  return { state: { ...state, order, random: random.state }, events: [...events, { type: 'ordered', order }] };
}

function start(config: ShiftConfig, state: ShiftState): ShiftStep {
  if (state.phase === 'running' || state.phase === 'paused') return refuse(state, 'alreadyRunning');
  return withNextOrder(config, { ...readyState(config, state.random), phase: 'running' }, [{ type: 'started' }]);
}

function tick(config: ShiftConfig, state: ShiftState, ms: number): ShiftStep {
  if (!Number.isFinite(ms) || ms < 0) throw new RangeError(`A tick needs a finite time of 0 ms or more, not ${ms}.`);
  if (state.phase !== 'running') return { state, events: [] };
  const elapsedMs = state.elapsedMs + ms;
  if (elapsedMs < config.durationMs) return { state: { ...state, elapsedMs }, events: [] };
  return {
    state: { ...state, phase: 'ended', elapsedMs: config.durationMs, cup: [], order: null },
    events: [{ type: 'ended', won: state.sales >= config.salesGoal }],
  };
}

function toggle(config: ShiftConfig, state: ShiftState, ingredient: string): ShiftStep {
  if (!config.ingredients.includes(ingredient)) return refuse(state, 'unknownIngredient');
  if (!state.cup.includes(ingredient)) {
    return { state: { ...state, cup: [...state.cup, ingredient] }, events: [{ type: 'added', ingredient }] };
  }
  const cup = state.cup.filter((chosen) => chosen !== ingredient);
  return { state: { ...state, cup }, events: [{ type: 'removed', ingredient }] };
}

function serve(config: ShiftConfig, state: ShiftState, order: Order): ShiftStep {
  const justServed = state.lastServeAtMs !== null && state.elapsedMs - state.lastServeAtMs <= config.doubleTapMs;
  if (state.cup.length === 0 && justServed) return refuse(state, 'doubleTap');

  const handedOver: ShiftState = { ...state, cup: [], lastServeAtMs: state.elapsedMs };
  const drink = config.menu.find(({ id }) => id === order.drink);
  if (drink?.recipe.length !== state.cup.length || !drink.recipe.every((id) => state.cup.includes(id))) {
    const reputation = Math.max(0, state.reputation - config.missPenalty);
    return {
      state: { ...handedOver, reputation, combo: 0, misses: state.misses + 1 },
      events: [{ type: 'missed', order }],
    };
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
  const bestCombo = Math.max(state.bestCombo, combo);
  return withNextOrder(config, { ...handedOver, sales, combo, bestCombo, served }, events);
}

/** The whole shift as a reducer: no clock, no chance and no I/O of its own. */
export function applyCommand(config: ShiftConfig, state: ShiftState, command: ShiftCommand): ShiftStep {
  if (command.type === 'start') return start(config, state);
  if (command.type === 'tick') return tick(config, state, command.ms);
  if (command.type === 'resume') {
    if (state.phase !== 'paused') return refuse(state, 'notPaused');
    return { state: { ...state, phase: 'running' }, events: [{ type: 'resumed' }] };
  }
  if (state.phase !== 'running' || !state.order) return refuse(state, 'notRunning');
  switch (command.type) {
    case 'toggle':
      return toggle(config, state, command.ingredient);
    case 'empty':
      return { state: { ...state, cup: [] }, events: [{ type: 'emptied' }] };
    case 'serve':
      return serve(config, state, state.order);
    case 'pause':
      return { state: { ...state, phase: 'paused' }, events: [{ type: 'paused' }] };
  }
}
