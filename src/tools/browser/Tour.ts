import type { Language } from '../../text/language';
import type { GameDriver, OpenOptions } from './GameDriver';

export interface Camera {
  readonly language: Language;
  /** Opens the game on the home screen, at this run's size, language and quality. */
  open(options?: OpenOptions): Promise<GameDriver>;
  shoot(game: GameDriver, screen: string, settleMs?: number): Promise<void>;
}

/** Walks through a mode's screens for `npm run shots`. Each file in `src/tools/shots/` exports one as `tour`. */
export type Tour = (camera: Camera) => Promise<void>;
