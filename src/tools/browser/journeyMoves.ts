import type { Season } from '../../content/seasons/types';
import { placePiece } from '../../rules/puzzles/tray/trayGame';
import type { TrayMove, TrayState } from '../../rules/puzzles/tray/types';
import { readSeasons } from '../build/seasonsIndex';
import { dragTrayMove } from './brewingMoves';
import type { GameDriver } from './GameDriver';

export function shippedSeason(id: string): Season {
  const season = readSeasons().seasons.find((known) => known.id === id);
  if (!season) throw new Error(`public/seasons has no sound pack "${id}".`);
  return season;
}

/** A save in which the stages before this one are cleared, and the tutorials done unless `journey` says otherwise. */
export function saveAtStage(season: string, stage: number, journey: object = {}): object {
  const stars = Array.from({ length: stage - 1 }, (_, index) => [3, 2, 3, 1][index % 4]);
  return {
    version: 1,
    settings: {},
    journey: { season, played: [{ season, stars }], tutorialDone: true, trayTutorialDone: true, ...journey },
  };
}

/**
 * Plays a tray on screen and its twin here, until it ends or `choose` gives no move.
 * @param start What the game's seed deals.
 */
export async function playTrayOut(
  game: GameDriver,
  start: TrayState,
  choose: (state: TrayState) => TrayMove | undefined,
): Promise<TrayState> {
  const move = start.status === 'playing' && choose(start);
  if (!move) return start;
  await dragTrayMove(game, start, move);
  return playTrayOut(game, placePiece(start, move).state, choose);
}
