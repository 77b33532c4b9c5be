import { gameOver } from '../../gui/classic/gameOver';
import type { Viewport, Widget } from '../../gui/kit/widget';
import type { LeafNote } from '../../gui/myCafe/leavesLine';
import { childScope } from '../../platform/childScope';
import { type ClassicGame, type ClassicRecord, recordOf, recordScore } from '../../rules/classic/recordScore';
import { leavesFor } from '../../rules/myCafe/leaves';
import { payLeaves } from '../myCafe/payLeaves';
import { changeJourney } from '../seasons/journeySave';
import type { Exits, Services } from '../Services';
import { showResult } from '../shift/showResult';

export type RoundServices = Pick<Services, 'gui' | 'preferences' | 'save' | 'seed' | 'ads' | 'effects' | 'synth'>;

interface RoundOptions {
  playAgain(): void;
  /** The player has left the game over without a rescue. */
  onGivenUp?(): void;
  /** The record as a resumed game began. */
  readonly bestBefore?: number;
  /** The score at a resumed game's last game over, which paid for it. */
  readonly scorePaid?: number;
}

/** One game of either kind, from its first point to its game over: keeps the record and offers the rescue. */
export class ClassicRound {
  readonly exits: Exits;
  readonly record: ClassicRecord;
  private readonly scope: AbortController;
  readonly bestBefore: number;
  private score = 0;
  private scorePaid: number;
  /** What the game over that is about to show has paid. */
  private leaves: LeafNote | undefined;

  constructor(
    private readonly services: RoundServices,
    outer: Exits,
    private readonly game: ClassicGame,
    private readonly options: RoundOptions,
  ) {
    this.scope = childScope(outer.signal);
    this.exits = { ...outer, signal: this.scope.signal };
    this.record = recordOf(game, services.preferences.current.relaxedClock);
    this.bestBefore = options.bestBefore ?? services.save.data.journey.classicBests[this.record];
    this.scorePaid = options.scorePaid ?? 0;
  }

  get best(): number {
    return this.services.save.data.journey.classicBests[this.record];
  }

  /** A record is saved as it grows, so that leaving in mid-game does not lose it. Known orders set none. */
  scored(score: number): void {
    const { save, seed } = this.services;
    this.score = score;
    if (seed !== undefined || score <= this.best) return;
    changeJourney(save, { classicBests: { ...save.data.journey.classicBests, [this.record]: score } });
  }

  /** Pays for the points that no earlier game over has paid for. Known orders pay nothing. */
  pay(): void {
    const { save, seed } = this.services;
    if (seed !== undefined) return;
    const worth = (score: number): number =>
      leavesFor(this.game === 'tray' ? { mode: 'tray', score } : { mode: 'shift', sales: score });
    this.leaves ??= payLeaves(save, worth(this.score) - worth(this.scorePaid));
    this.scorePaid = this.score;
  }

  again(): void {
    this.scope.abort();
    this.services.effects.clear();
    this.options.onGivenUp?.();
    this.options.playAgain();
  }

  /** @param rescue Brings the game back; absent once that has been used. */
  end(rescue: (() => void) | undefined): void {
    const { ads, effects, synth, seed } = this.services;
    const shown = childScope(this.scope.signal);
    const outcome = recordScore(this.bestBefore, this.score);
    const isRanked = seed === undefined;
    this.pay();
    const { leaves } = this;
    this.leaves = undefined;
    const afterAd = async <T>(ad: Promise<T>, then: (answer: T) => void): Promise<void> => {
      const answer = await ad;
      if (!shown.signal.aborted) then(answer);
    };
    const onRescue = (): void =>
      void afterAd(ads.rewarded('classic_rescue'), (earned) => {
        if (!earned) return;
        shown.abort();
        effects.clear();
        rescue?.();
      });
    const onAgain = (): void => void afterAd(ads.interstitial(), () => this.again());
    const onHome = (): void => {
      this.options.onGivenUp?.();
      this.exits.goHome();
    };
    const view = (viewport: Viewport): Widget =>
      gameOver(viewport, {
        game: this.game,
        outcome: isRanked ? outcome : { ...outcome, best: this.best, isNewBest: false },
        isRanked,
        leaves,
        onRescue: rescue && onRescue,
        hasAds: ads.hasAds,
        onAgain,
        onHome,
      });
    showResult(this.services.gui, { view, onBack: onHome }, shown.signal);
    const celebrates = isRanked && outcome.isNewBest;
    synth.play(celebrates ? 'fanfare' : 'bell');
    if (celebrates) effects.confetti();
  }
}
