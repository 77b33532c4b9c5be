export const CLASSIC_GAMES = ['shift', 'tray'] as const;
export type ClassicGame = (typeof CLASSIC_GAMES)[number];

export type ClassicBests = Readonly<Record<ClassicGame, number>>;

export type ClassicRecord = ClassicGame | 'relaxedShift';

/** A shift on the relaxed clock is easier, so its record is kept apart. The tray has no clock. */
export function recordOf(game: ClassicGame, relaxedClock: boolean): ClassicRecord {
  return game === 'shift' && relaxedClock ? 'relaxedShift' : game;
}

export interface ClassicOutcome {
  readonly score: number;
  readonly best: number;
  readonly isNewBest: boolean;
}

/** @param bestBefore The best when the game began, so that a record set before a rescue still counts as new after it. */
export function recordScore(bestBefore: number, score: number): ClassicOutcome {
  return { score, best: Math.max(bestBefore, score), isNewBest: score > bestBefore };
}
