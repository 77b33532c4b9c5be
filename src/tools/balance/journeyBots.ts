import { RUSH } from '../../content/rush';
import { legalMoves } from '../../rules/puzzles/tray/placement';
import { rankTrayMoves } from '../../rules/puzzles/tray/rankTrayMoves';
import { placePiece, startTray } from '../../rules/puzzles/tray/trayGame';
import type { TrayConfig, TrayMove, TrayState } from '../../rules/puzzles/tray/types';
import type { Random } from '../../rules/Random';
import { ShiftController } from '../../rules/shift/ShiftController';
import type { Order, ShiftConfig, ShiftState } from '../../rules/shift/types';

/** A model of a casual player, estimated and not measured on people. Times are in ms. */
const PLAYER = {
  /** Each run is one player, whose times are all scaled by a factor from this range. */
  pace: [0.8, 1.5],
  readMs: 900,
  /** For each doubling of the menu. */
  choiceMs: 200,
  pressMs: 430,
  serveMs: 420,
  recoverMs: 700,
  slipChance: 0.04,
  /** Where one miss costs the stage or the combo, people slow down and check. */
  careful: { time: 1.12, slips: 0.45 },
  /** The chance of overlooking the best tray move, and how far down the ranking the choice then falls. */
  tray: { oversight: [0.2, 0.5], depth: 5 },
} as const;

/** What each complication adds to an order: thinking time, and the chance of a wrong cup. */
function burdenOf(config: ShiftConfig, order: Order): { ms: number; slip: number } {
  const burdens: [applies: unknown, ms: number, slip: number][] = [
    [!RUSH.menu.some(({ id }) => id === order.drink), 450, 0.03],
    [order.clue !== undefined, 2000, 0.12],
    [order.echo, 450, 0.07],
    [order.says, 800, 0.12],
    [order.request, 750, 0.07],
    [order.changed, 400, 0.08],
    [config.fadeMs, 100, 0.05],
    [config.layered, 400, 0.06],
    [config.shuffleEvery, 900, 0.04],
  ];
  const borne = burdens.filter(([applies]) => applies);
  return { ms: borne.reduce((sum, [, ms]) => sum + ms, 0), slip: borne.reduce((sum, [, , slip]) => sum + slip, 0) };
}

/** Plays a shift to its end through the controller's commands. */
export function playShift(config: ShiftConfig, random: Random): ShiftState {
  const shift = new ShiftController(config, random.int(0, 2 ** 30));
  const care = config.suddenDeath || config.goal?.kind === 'combo' ? PLAYER.careful : { time: 1, slips: 1 };
  const pace = random.float(...PLAYER.pace) * care.time;

  /** Spends the time, and says whether the order is still the one being made. */
  const spend = (ms: number, order: Order): boolean => {
    shift.dispatch({ type: 'tick', ms: Math.round(ms * pace * random.float(0.7, 1.3)) });
    return shift.state.order === order;
  };

  const attempt = (order: Order): void => {
    const burden = burdenOf(config, order);
    if (!spend(PLAYER.readMs + PLAYER.choiceMs * Math.log2(config.menu.length) + burden.ms, order)) return;
    if (shift.state.cup.length > 0) {
      if (!spend(PLAYER.pressMs, order)) return;
      shift.dispatch({ type: 'empty' });
    }
    const { wanted } = shift;
    const slips = random.chance((PLAYER.slipChance + burden.slip) * care.slips);
    const wrong = config.ingredients.filter((id) => !wanted.includes(id));
    for (const ingredient of slips ? wanted.with(-1, random.pick(wrong)) : wanted) {
      if (!spend(PLAYER.pressMs, order)) return;
      shift.dispatch({ type: 'toggle', ingredient });
    }
    if (!spend(PLAYER.serveMs, order)) return;
    shift.dispatch({ type: 'serve' });
    if (slips) spend(PLAYER.recoverMs, order);
  };

  shift.dispatch({ type: 'start' });
  while (shift.state.order) attempt(shift.state.order);
  return shift.state;
}

/** Whether each piece left in the hand would still have a place. The next hand stays unseen. */
function leavesRoom(tray: TrayState, move: TrayMove): boolean {
  const places = legalMoves(placePiece(tray, move).state);
  return tray.hand.every((piece, slot) => !piece || slot === move.slot || places.some((place) => place.slot === slot));
}

/** Looks one move ahead, minds the rest of the hand, and often settles for a move that is only good. */
export function playTray(config: TrayConfig, random: Random): TrayState {
  let tray = startTray(config, random.int(0, 2 ** 30));
  const oversight = random.float(...PLAYER.tray.oversight);
  while (tray.status === 'playing') {
    const now = tray;
    const ranked = rankTrayMoves(now);
    const firstThought = random.pick(ranked.slice(0, random.chance(oversight) ? PLAYER.tray.depth : 1));
    tray = placePiece(now, [firstThought, ...ranked].find((move) => leavesRoom(now, move)) ?? firstThought).state;
  }
  return tray;
}
