import type { Pour } from '../../../content/pours';
import type { PlayAreaSpace } from '../../../gui/brewing/gamePanel';
import type { Viewport, Widget } from '../../../gui/kit/widget';
import type { KeyPress, PointerTouch } from '../../../platform/input/events';
import type { LatteArtPour } from '../../../rules/brewing/latte/types';
import type { PlayClock } from '../../../rules/brewing/PlayClock';
import type { BrewingAids, GamePlay, GameResult, PlannedGame } from '../../../rules/brewing/types';
import type { Services } from '../../Services';
import type { TrayServices } from '../TrayPlay';

export type GameServices = TrayServices & Pick<Services, 'cafe'>;

/** What a game is played with. */
export interface GameContext {
  readonly services: GameServices;
  readonly game: PlannedGame;
  readonly aids: BrewingAids;
  /** The ingredient on its way into the cup. */
  readonly pour: Pour;
  /** Stands still before the start, in a pause and after the end. */
  readonly clock: PlayClock;
  readonly signal: AbortSignal;
  /** What was done in this game before it was left. */
  readonly earlier: GamePlay | undefined;
  refresh(): void;
  /** Saves `Minigame.play`. Call it after anything that bears on the grade. */
  keep(): void;
  /** Makes the grade final at once, for a game that has an animation to play out before it can `finish`. */
  record(result: GameResult): void;
  finish(result: GameResult, art?: LatteArtPour): void;
}

/** One of the six games. It gets frames and input only while the clock runs. */
export interface Minigame {
  /** Whether time counts, so that after an interruption it must wait for the player. */
  readonly isTimed: boolean;
  readonly play?: GamePlay;
  /** A move is under way that `play` does not tell of. */
  readonly isHeld?: boolean;
  playArea(viewport: Viewport, room: PlayAreaSpace): Widget;
  counters?(viewport: Viewport): Widget[];
  /** Stands in for the game's usual hint. */
  hint?(viewport: Viewport, usual: string): string;
  /** @param now On the clock that input events use. */
  advance?(ms: number, now: number): void;
  /** @returns Whether the key was used. */
  key(key: KeyPress): boolean;
  /** Gets a press anywhere below the top bar. */
  pointer?(touch: PointerTouch): void;
  /** Whatever is held must be let go without being judged. */
  interrupt?(): void;
}
