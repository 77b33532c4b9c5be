import { rankSwaps } from '../puzzles/match/rankSwaps';
import { startMatch, swapTiles } from '../puzzles/match/matchGame';
import type { MatchConfig, MatchState } from '../puzzles/match/types';
import type { BrewingAids } from './types';

const CONFIG: MatchConfig = { size: 5, kinds: 4, goal: 10, moveLimit: 5 };
const GOAL_WITH_PERK = 8;
const FEWEST_MOVES = 3;

/** A board that is won by always taking the best swap in sight, so the player never needs to know what will fall. */
export function dealBrewingMatch(seed: string, { puzzlePerk }: BrewingAids): MatchState {
  for (let attempt = 0; ; attempt++) {
    const dealt = startMatch(CONFIG, `${seed}/${attempt}`);
    let state = dealt;
    while (state.status === 'playing') {
      const [best] = rankSwaps(state);
      if (!best) break;
      state = swapTiles(state, best).state;
    }
    if (state.status === 'won' && CONFIG.moveLimit - state.movesLeft >= FEWEST_MOVES) {
      return puzzlePerk ? { ...dealt, config: { ...CONFIG, goal: GOAL_WITH_PERK } } : dealt;
    }
  }
}
