import { dealBrewingMatch } from '../../../rules/brewing/dealBrewingMatch';
import { dealBrewingTray } from '../../../rules/brewing/dealBrewingTray';
import { latteResult } from '../../../rules/brewing/latte/latteResult';
import { scoreLatte } from '../../../rules/brewing/latte/scoreLatte';
import { performStep, pourPresses } from '../../../rules/brewing/latte/performStep';
import { dealLatte } from '../../../rules/brewing/latte/templates';
import { matchResult, trayResult } from '../../../rules/brewing/puzzleResults';
import { advanceRhythm, dealRhythm, rhythmResult, tapRhythm } from '../../../rules/brewing/rhythm';
import { dealSteam, releaseSteam } from '../../../rules/brewing/steam';
import { dealTiming, pressTiming, TIMING_LIMIT_MS, timingResult } from '../../../rules/brewing/timing';
import type { BrewingAids, GameKind, GameResult } from '../../../rules/brewing/types';
import { swapTiles } from '../../../rules/puzzles/match/matchGame';
import { rankSwaps } from '../../../rules/puzzles/match/rankSwaps';
import { rankTrayMoves } from '../../../rules/puzzles/tray/rankTrayMoves';
import { placePiece } from '../../../rules/puzzles/tray/trayGame';
import { Random } from '../../../rules/Random';
import { pourByHand } from './pourByHand';
import { drawError, type Skill } from './skills';

interface Turn {
  readonly seed: string;
  readonly skill: Skill;
  readonly aids: BrewingAids;
  readonly random: Random;
}

function choose<Move>(ranked: readonly Move[], { skill, random }: Turn): Move {
  return random.pick(random.chance(skill.blunder) ? ranked : ranked.slice(0, 1));
}

const BOTS: Readonly<Record<GameKind, (turn: Turn) => GameResult | null>> = {
  rhythm({ seed, skill, random }) {
    let state = dealRhythm(seed);
    const taps = state.notes.map((due) => due + drawError(skill.timingMs, random)).sort((a, b) => a - b);
    for (const atMs of taps) state = tapRhythm(state, atMs).state;
    return rhythmResult(advanceRhythm(state, Infinity).state);
  },
  steam({ seed, skill, aids, random }) {
    const gauge = dealSteam(seed, aids);
    return releaseSteam(gauge, gauge.sweetMs + drawError(skill.timingMs, random));
  },
  timing({ seed, skill, random }) {
    let state = dealTiming(seed);
    for (const { at, speed } of state.targets) {
      state = pressTiming(
        state,
        state.leavesMs + Math.abs(at - state.from) / speed + drawError(skill.timingMs, random),
      );
    }
    return timingResult(state, TIMING_LIMIT_MS);
  },
  tray(turn) {
    let state = dealBrewingTray(turn.seed, turn.aids);
    while (state.status === 'playing') state = placePiece(state, choose(rankTrayMoves(state), turn)).state;
    return trayResult(state);
  },
  match(turn) {
    let state = dealBrewingMatch(turn.seed, turn.aids);
    while (state.status === 'playing') state = swapTiles(state, choose(rankSwaps(state), turn)).state;
    return matchResult(state);
  },
  latteArt({ seed, skill, aids, random }) {
    const { steps } = dealLatte(seed);
    const made = pourPresses(pourByHand(steps, skill, random));
    return latteResult(scoreLatte(made.patches, pourPresses(steps.map(performStep)).patches), aids);
  },
};

/** Plays one deal through the real rules. The bot's errors depend on the seed alone, so aids can be compared. */
export function playByBot(kind: GameKind, seed: string, skill: Skill, aids: BrewingAids): GameResult {
  const result = BOTS[kind]({ seed, skill, aids, random: Random.seeded(seed, 'bot') });
  if (!result) throw new Error(`The bot left ${kind} unfinished on seed ${seed}.`);
  return result;
}
