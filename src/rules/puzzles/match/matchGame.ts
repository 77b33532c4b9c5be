import { Random } from '../../Random';
import { isOnBoard } from '../board';
import { collapse, findMatches, matchingSwaps, swapped } from './findMatches';
import {
  type MatchCells,
  type MatchConfig,
  type MatchEvent,
  type MatchRefusal,
  type MatchState,
  type MatchStep,
  PRIZE,
  type Swap,
} from './types';

/** A board with no match on it and at least one to make. */
function dealCells({ size, kinds }: MatchConfig, random: Random): MatchCells {
  for (;;) {
    const cells: number[] = [];
    while (cells.length < size * size) {
      const kind = random.int(0, kinds - 1);
      const endsRun = (step: number): boolean => cells.at(-step) === kind && cells.at(-2 * step) === kind;
      if (!endsRun(1) && !endsRun(size)) cells.push(kind);
    }
    if (matchingSwaps(cells, size).length > 0) return cells;
  }
}

export function startMatch(config: MatchConfig, seed: string): MatchState {
  const random = Random.seeded(seed, 'match');
  const cells = dealCells(config, random);
  return { config, cells, collected: 0, movesLeft: config.moveLimit, status: 'playing', random: random.state };
}

function refusalOf({ status, cells, config: { size } }: MatchState, swap: Swap): MatchRefusal | null {
  const { from, to } = swap;
  if (status !== 'playing') return 'gameOver';
  const apart = Math.abs(from.row - to.row) + Math.abs(from.column - to.column);
  if (!isOnBoard(from, size) || !isOnBoard(to, size) || apart !== 1) return 'notNeighbours';
  return findMatches(swapped(cells, size, swap), size).length === 0 ? 'noMatch' : null;
}

/** A swap that matches nothing is refused, and costs no move. */
export function swapTiles(state: MatchState, swap: Swap): MatchStep {
  const reason = refusalOf(state, swap);
  if (reason) return { state, events: [{ type: 'refused', reason }] };

  const { config } = state;
  const random = new Random(state.random);
  let cells = swapped(state.cells, config.size, swap);
  let { collected } = state;
  const events: MatchEvent[] = [{ type: 'swapped', swap, cells }];
  for (let cascade = 1; ; cascade++) {
    const indices = findMatches(cells, config.size);
    if (indices.length === 0) break;
    const prizes = indices.filter((index) => cells[index] === PRIZE).length;
    const fall = collapse(cells, config.size, indices, () => random.int(0, config.kinds - 1));
    events.push({ type: 'cleared', indices, prizes, cascade }, { type: 'fell', ...fall });
    collected += prizes;
    cells = fall.cells;
  }

  const movesLeft = state.movesLeft - 1;
  const status = collected >= config.goal ? 'won' : movesLeft === 0 ? 'outOfMoves' : 'playing';
  if (status === 'playing' && matchingSwaps(cells, config.size).length === 0) {
    cells = dealCells(config, random);
    events.push({ type: 'shuffled', cells });
  }
  return { state: { config, cells, collected, movesLeft, status, random: random.state }, events };
}
