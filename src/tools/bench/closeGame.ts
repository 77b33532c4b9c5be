import type { GameDriver } from '../browser/GameDriver';

/** Figures from a game that logged an error are not to be trusted. */
export async function closeGame(game: GameDriver): Promise<void> {
  await game.close();
  if (game.problems.length > 0) throw new Error(`The game reported: ${game.problems.join('\n')}`);
}
