import { PRACTICE_CUPS } from '../../content/practiceCups';
import { practiceBar, practiceMenu, practiceResult } from '../../gui/brewing/practiceScreens';
import type { ScreenOptions } from '../../gui/engine/ScreenStack';
import { stepsWithin } from '../../platform/childScope';
import { freshSeed } from '../../platform/freshSeed';
import { LatteSurface } from '../../rules/brewing/latte/LatteSurface';
import { type GameKind, type GameResult, NO_AIDS } from '../../rules/brewing/types';
import type { Exits, Services } from '../Services';
import { type GameOutcome, GameRun, type RunServices } from './GameRun';
import { leanOverCup } from './leanOverCup';

type PracticeServices = RunServices & Pick<Services, 'seed'>;

/** The games are no easier than in a new café, but the milk is good enough for an A. */
const PRACTICE_AIDS = { ...NO_AIDS, premiumSteamer: true };

/** Any of the six games, as often as wanted, with nothing at stake but a streak. */
class Practice {
  private readonly nextStep: () => AbortSignal;
  private kind: GameKind = 'rhythm';
  private round = 0;
  private streak = 0;
  private isNewBest = false;

  constructor(
    private readonly services: PracticeServices,
    private readonly exits: Exits,
  ) {
    this.nextStep = stepsWithin(exits.signal);
  }

  showMenu(): void {
    const { gui, save, cafe } = this.services;
    const signal = this.nextStep();
    cafe.cup.clear();
    this.round = this.streak = 0;
    const model = {
      perfects: save.data.brewing.perfects,
      bestStreaks: save.data.brewing.bestStreaks,
      lastPlayed: this.kind,
      onPick: (kind: GameKind) => this.play(kind),
      onClose: this.exits.goHome,
    };
    gui.show({ view: (viewport) => practiceMenu(viewport, model) }, signal);
  }

  private play(kind: GameKind): void {
    const { gui, cafe, seed } = this.services;
    const signal = this.nextStep();
    const { holds, handling, ...ingredient } = PRACTICE_CUPS[kind];
    this.kind = kind;
    cafe.cup.clear();
    cafe.cup.plan([...holds, ingredient.pour]);
    cafe.cup.show(holds);
    gui.show(this.bar(), signal);
    const game = { kind, handling, seed: `${seed ?? freshSeed()}/${this.round++}` };
    const onGraded = ({ result }: GameOutcome): void => this.count(result);
    const request = { game, ingredient, aids: PRACTICE_AIDS, onGraded };
    new GameRun(this.services, request, signal, (outcome) => this.showResult(outcome));
  }

  private count({ kind, grade }: GameResult): void {
    const { save, seed } = this.services;
    const { brewing } = save.data;
    this.streak = grade === 'perfect' ? this.streak + 1 : 0;
    // A fixed seed repeats its deals, so it sets no record.
    this.isNewBest = seed === undefined && this.streak > (brewing.bestStreaks[kind] ?? 0);
    const bestStreaks = { ...brewing.bestStreaks, [kind]: this.streak };
    if (this.isNewBest) save.update({ brewing: { ...brewing, bestStreaks } });
  }

  private showResult({ result, art }: GameOutcome): void {
    const { gui } = this.services;
    const signal = this.nextStep();
    const model = {
      result,
      isNewBest: this.isNewBest,
      art: art ? new LatteSurface(art).patches : null,
      onAgain: () => this.play(this.kind),
      onMenu: () => this.showMenu(),
    };
    gui.show(this.bar(), signal);
    gui.show({ view: (viewport) => practiceResult(viewport, model) }, signal);
    leanOverCup(this.services, this.kind, signal);
  }

  private bar(): ScreenOptions {
    return {
      view: (viewport) => practiceBar(viewport, this.streak, () => this.showMenu()),
      onKey: ({ code, down, repeat }) => {
        const leaves = down && !repeat && (code === 'Escape' || code === 'PadStart');
        if (leaves) this.showMenu();
        return leaves;
      },
    };
  }
}

export function enterPractice(services: PracticeServices, exits: Exits): void {
  services.cafe.showView('counter');
  new Practice(services, exits).showMenu();
}
