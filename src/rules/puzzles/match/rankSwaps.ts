import { findMatches, matchingSwaps, swapped } from './findMatches';
import { type MatchState, PRIZE, type Swap } from './types';

const PRIZE_WORTH = 10;

/** The swaps that match, best first: most prizes, then most tiles. It sees only what the player sees. */
export function rankSwaps({ cells, config: { size } }: MatchState): Swap[] {
  return matchingSwaps(cells, size)
    .map((swap) => {
      const after = swapped(cells, size, swap);
      const worth = findMatches(after, size).reduce(
        (sum, index) => sum + (after[index] === PRIZE ? PRIZE_WORTH : 1),
        0,
      );
      return { swap, worth };
    })
    .sort((a, b) => b.worth - a.worth)
    .map(({ swap }) => swap);
}
