import { Random } from '../../Random';
import { isOnBoard, linesOf, type PlacedTile, type Tile, TILE_COLORS } from '../board';
import { checkTrayConfig } from './checkTrayConfig';
import { dealHand } from './dealHand';
import { drop, fits, legalMoves, removeLines, tilesAt } from './placement';
import type { TrayConfig, TrayEvent, TrayMove, TrayRefusal, TrayState, TrayStatus, TrayStep } from './types';

const POINTS = { tilePlaced: 10, line: 100, gem: 50 };
const RESCUE_MOVES = 5;
const RESCUE_LINES = 3;

const countGems = (tiles: readonly PlacedTile[]): number => tiles.filter(({ gem }) => gem).length;

/** The share of the goal reached, from 0 to 1. An endless game stays at 0. */
export function trayProgress(state: TrayState): number {
  const { goal } = state.config;
  return goal ? Math.min(1, state[goal.kind] / goal.target) : 0;
}

function statusOf(state: TrayState): TrayStatus {
  if (trayProgress(state) === 1) return 'won';
  if (state.movesLeft === 0) return 'outOfMoves';
  return legalMoves(state).length === 0 ? 'stuck' : 'playing';
}

function settle(state: TrayState, events: readonly TrayEvent[]): TrayStep {
  const status = statusOf(state);
  return {
    state: { ...state, status },
    events: status === 'playing' ? events : [...events, { type: 'ended', status }],
  };
}

function refuse(state: TrayState, reason: TrayRefusal): TrayStep {
  return { state, events: [{ type: 'refused', reason }] };
}

function withNewHand(state: TrayState): TrayState {
  const random = new Random(state.random);
  return { ...state, hand: dealHand(state.config, random), random: random.state };
}

function tileOfMark(mark: string, random: Random): Tile | null {
  if (mark === '.') return null;
  return { color: /\d/.test(mark) ? Number(mark) : random.int(0, TILE_COLORS - 1), gem: mark === '*' };
}

export function startTray(config: TrayConfig, seed: number | string): TrayState {
  const fault = checkTrayConfig(config);
  if (fault) throw new RangeError(`The ice tray's ${fault}.`);
  const random = Random.seeded(seed, 'tray');
  const marks = config.layout?.join('') ?? '.'.repeat(config.size ** 2);
  const state: TrayState = {
    config,
    cells: [...marks].map((mark) => tileOfMark(mark, random)),
    hand: dealHand(config, random, config.firstHand),
    status: 'playing',
    movesMade: 0,
    movesLeft: config.moveLimit,
    rescuesLeft: config.rescues ?? 0,
    score: 0,
    lines: 0,
    gems: 0,
    combo: 0,
    bestCombo: 0,
    random: random.state,
  };
  return settle(state, []).state;
}

export function placePiece(state: TrayState, move: TrayMove): TrayStep {
  const { size } = state.config;
  const piece = state.hand[move.slot];
  if (state.status !== 'playing') return refuse(state, 'gameOver');
  if (!piece) return refuse(state, 'emptySlot');
  if (!isOnBoard(move, size) || !fits(state.cells, size, piece, move)) return refuse(state, 'doesNotFit');

  const { cells, removed, lines } = drop(state.cells, size, piece, move);
  const gems = countGems(removed);
  const combo = lines > 0 ? state.combo + 1 : 0;
  const placePoints = piece.length * POINTS.tilePlaced;
  // Lines cleared together pay 1, 3, 6 ... times a line, and the combo multiplies that.
  const clearPoints = ((lines * (lines + 1)) / 2) * POINTS.line * combo + gems * POINTS.gem;
  const events: TrayEvent[] = [{ type: 'placed', slot: move.slot, tiles: tilesAt(piece, move), points: placePoints }];
  if (lines > 0) events.push({ type: 'cleared', tiles: removed, lines, gems, combo, points: clearPoints });

  const next: TrayState = {
    ...state,
    cells,
    hand: state.hand.with(move.slot, null),
    movesMade: state.movesMade + 1,
    movesLeft: state.movesLeft === null ? null : state.movesLeft - 1,
    score: state.score + placePoints + clearPoints,
    lines: state.lines + lines,
    gems: state.gems + gems,
    combo,
    bestCombo: Math.max(state.bestCombo, combo),
  };
  return next.hand.some(Boolean) ? settle(next, events) : settle(withNewHand(next), [...events, { type: 'dealt' }]);
}

export function canRescueTray({ status, rescuesLeft }: TrayState): boolean {
  return (status === 'stuck' || status === 'outOfMoves') && rescuesLeft > 0;
}

/** Melts the fullest lines, for no points, until the hand has room again. Their gems still count. */
function melt(start: TrayState): { state: TrayState; melted: PlacedTile[] } {
  const { size } = start.config;
  const melted: PlacedTile[] = [];
  let state = start;
  for (let count = 0; count < RESCUE_LINES || legalMoves(state).length === 0; count++) {
    const fill = (line: readonly number[]): number => line.filter((index) => state.cells[index]).length;
    const fullest = linesOf(size).reduce((best, line) => (fill(line) > fill(best) ? line : best));
    const { cells, removed } = removeLines(state.cells, size, [fullest]);
    melted.push(...removed);
    state = { ...state, cells, gems: state.gems + countGems(removed) };
  }
  return { state, melted };
}

/** Brings a lost game back: more moves if they ran out, and room on the board if no piece fits. */
export function rescueTray(lost: TrayState): TrayStep {
  if (!canRescueTray(lost)) return refuse(lost, lost.rescuesLeft > 0 ? 'nothingToRescue' : 'noRescueLeft');
  const extraMoves = lost.movesLeft === 0 ? RESCUE_MOVES : 0;
  const { state, melted } = legalMoves(lost).length === 0 ? melt(lost) : { state: lost, melted: [] };
  return settle({ ...state, movesLeft: extraMoves || state.movesLeft, rescuesLeft: state.rescuesLeft - 1, combo: 0 }, [
    { type: 'rescued', tiles: melted, extraMoves },
  ]);
}
