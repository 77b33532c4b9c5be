import { linesOf } from '../board';
import { drop, legalMoves } from './placement';
import type { TrayCells, TrayMove, TrayState } from './types';

const WORTH = { line: 30, gem: 40, nearlyFullLine: 4, nearlyFreeGem: 14, edge: -1.5 };

/** Borders between a filled and an empty cell. Fewer of them leave room for large pieces. */
function countEdges(cells: TrayCells, line: readonly number[]): number {
  let edges = 0;
  let wasFilled = true;
  for (const index of line) {
    const filled = cells[index] !== null;
    if (filled !== wasFilled) edges++;
    wasFilled = filled;
  }
  return wasFilled ? edges : edges + 1;
}

function worthOfBoard(cells: TrayCells, size: number, wantsGems: boolean): number {
  let worth = 0;
  for (const line of linesOf(size)) {
    let tiles = 0;
    let gems = 0;
    for (const index of line) {
      if (cells[index]) tiles++;
      if (wantsGems && cells[index]?.gem) gems++;
    }
    const fill = tiles / size;
    worth += fill * fill * (WORTH.nearlyFullLine + gems * WORTH.nearlyFreeGem) + countEdges(cells, line) * WORTH.edge;
  }
  return worth;
}

/** Every legal move, best first, looking one move ahead. A bot errs like a person by sometimes taking a later one. */
export function rankTrayMoves(state: TrayState): TrayMove[] {
  const { size, goal } = state.config;
  const wantsGems = goal?.kind === 'gems';
  return legalMoves(state)
    .map((move) => {
      const { cells, removed, lines } = drop(state.cells, size, state.hand[move.slot] ?? [], move);
      const gems = wantsGems ? removed.filter(({ gem }) => gem).length : 0;
      return { move, worth: lines * WORTH.line + gems * WORTH.gem + worthOfBoard(cells, size, wantsGems) };
    })
    .sort((a, b) => b.worth - a.worth)
    .map(({ move }) => move);
}
