import type { Random } from '../Random';
import { distanceBetween } from '../room/footprint';
import type { Game, ServiceCommand } from './Game';
import type { Job } from './jobs';
import { matchOrders } from './orders';
import { plannerStyle } from './planner';
import { runErrand, type Style } from './runErrand';
import type { CommandSource } from './ServiceController';
import { type Errand, PLAYER } from './state';

export type ServiceBot = (random: Random) => CommandSource;

/** In ms before each action. */
const DELAY = { practised: 400, average: 700 };
const SLIP = 1 / 8;

function playing(style: Style): CommandSource {
  const errand: Errand = { place: null, route: [], pauseMs: 0 };
  return (game) => [runErrand(game, PLAYER, errand, style)].filter((command): command is ServiceCommand => !!command);
}

/** Takes no order, and starts no cup, while another is under way. */
function isOneAtATime({ use }: Job, game: Game): boolean {
  if (use.kind === 'takeOrder') return game.state.parties.every(({ phase }) => phase !== 'waiting');
  return (use.kind !== 'takeCup' && use.kind !== 'takeCake') || matchOrders(game).orderOf.size === 0;
}

/** A slip is a press on whatever is next to the right thing. */
function slipping(style: Style, random: Random): Style {
  return {
    ...style,
    choose(game, barista) {
      const meant = style.choose(game, barista);
      if (!meant || !random.chance(SLIP)) return meant;
      const from = meant.stand ?? meant;
      const nearest = game.floor.places
        .filter((place) => place !== meant)
        .sort((a, b) => distanceBetween(from, a) - distanceBetween(from, b));
      return random.pick(nearest.slice(0, 3));
    },
  };
}

export const SERVICE_BOTS = {
  planner: () => playing(plannerStyle(DELAY.practised)),
  average: (random) => playing(slipping(plannerStyle(DELAY.average), random)),
  single: () => playing(plannerStyle(DELAY.practised, isOneAtATime)),
  slob: () => playing(plannerStyle(DELAY.practised, ({ use }) => use.kind !== 'clear' && use.kind !== 'wash')),
  random: (random) => playing({ delayMs: DELAY.practised, choose: ({ floor }) => random.pick(floor.places) }),
} satisfies Record<string, ServiceBot>;
