import { type GameOutcome, type GameRequest, GameRun, type RunParts } from './GameRun';

/**
 * Plays one game on the cup, and settles once its grade has been shown. The ingredient is then previewed in full,
 * for the caller's next `cup.show` to take over. With `assist` it gives `null` at once, which counts as neutral.
 * If `signal` aborts first it never settles.
 */
export function playGame(
  parts: RunParts,
  request: GameRequest & { readonly assist: boolean },
  signal: AbortSignal,
): Promise<GameOutcome | null> {
  return new Promise((resolve) => (request.assist ? resolve(null) : new GameRun(parts, request, signal, resolve)));
}
