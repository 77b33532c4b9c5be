import type { PlayAreaSpace } from '../../../gui/brewing/gamePanel';
import { startOf } from '../../../gui/brewing/latte/guideSprites';
import { lattePlayArea } from '../../../gui/brewing/latte/lattePlayArea';
import { CONFIRM_KEYS, stepOfKey } from '../../../gui/kit/keys';
import type { Point, Viewport, Widget } from '../../../gui/kit/widget';
import type { KeyPress, PointerTouch } from '../../../platform/input/events';
import { KeyedPitcher } from '../../../rules/brewing/latte/KeyedPitcher';
import { A_MARK, latteResult } from '../../../rules/brewing/latte/latteResult';
import { LatteSurface } from '../../../rules/brewing/latte/LatteSurface';
import { performStep, pourPresses } from '../../../rules/brewing/latte/performStep';
import { type LatteScorer, scorerFor } from '../../../rules/brewing/latte/scoreLatte';
import { Stream } from '../../../rules/brewing/latte/Stream';
import { dealLatte, type LatteDeal } from '../../../rules/brewing/latte/templates';
import type { Patch, PourSample, PourStep } from '../../../rules/brewing/latte/types';
import type { GamePlay, GameResult } from '../../../rules/brewing/types';
import { gamesText } from '../../../text/brewing/games';
import { PourOnCup } from '../PourOnCup';
import { showPatches } from '../showLatteArt';
import type { GameContext, Minigame } from './Minigame';

const POUR_SOUND_MS = 300;
/** By then the end of a pour has been painted on the panel and on the cup. */
const SCORE_AFTER_MS = 160;
/** By then the grade has been painted. */
const SHADE_AFTER_MS = 100;
/** A press this far out, in cup radii, is on the cup's rim and still counts. */
const RIM = 1.15;

interface Press {
  /** The pointer id or key code that tips the pitcher. */
  readonly by: number | string;
  readonly stream: Stream;
  last: PourSample;
}

export class LatteGame implements Minigame {
  readonly isTimed = false;
  private readonly deal: LatteDeal;
  private readonly wanted: readonly Patch[];
  private readonly scoreOf: LatteScorer;
  private readonly keyed = new KeyedPitcher();
  private readonly onCup: PourOnCup;
  private surface: LatteSurface;
  private press: Press | null = null;
  private version = 0;
  private scored: { readonly version: number; readonly score: number } | undefined;
  private stillMs = 0;
  private pouredMs = 0;
  private result: GameResult | null = null;

  constructor(private readonly context: GameContext) {
    this.deal = dealLatte(context.game.seed, context.game.template);
    this.wanted = pourPresses(this.deal.steps.map(performStep)).patches;
    this.scoreOf = scorerFor(this.wanted);
    this.surface = new LatteSurface(context.earlier?.kind === 'latteArt' ? context.earlier.pour : []);
    this.onCup = new PourOnCup(context.services.cafe.cup);
    this.settle();
  }

  get play(): GamePlay {
    return { kind: 'latteArt', pour: this.surface.pour.map((stroke) => [...stroke]) };
  }

  playArea({ device, language }: Viewport, { width, maxHeight }: PlayAreaSpace): Widget {
    const { surface, wanted, version, result, press, step } = this;
    const usesKeys = device === 'keyboard' || device === 'pad';
    const spout = (): Point => this.press?.last ?? this.keyed.at;
    const model = {
      template: this.deal.template,
      hasBegun: this.context.clock.hasRun,
      isPouring: press !== null,
      spout: !result && (press || usesKeys) ? spout : null,
      onTouch: this.touch.bind(this),
      onUndo: () => this.undo(),
      onDone: () => this.done(),
    };
    return lattePlayArea(width, maxHeight, { ...model, surface, wanted, version, result, step }, gamesText[language]);
  }

  hint({ device, language }: Viewport, usual: string): string {
    const words = gamesText[language];
    const { result, step } = this;
    const keys = device === 'keyboard' || device === 'pad' ? `\n${usual}` : '';
    if (result) {
      const verdict = result.rank === 'B' && result.score >= A_MARK ? words.needsSteamer : words.grades[result.grade];
      return `${words.score(result.score)} · ${verdict}${keys}`;
    }
    return (
      (step ? words.step(this.pressesMade + 1, this.deal.steps.length, words.steps[step.kind]) : words.allPoured) + keys
    );
  }

  advance(ms: number, now: number): void {
    this.steer(now);
    this.press?.stream.restUntil(now);
    this.onCup.follow(this.surface, ms);
    this.stillMs = this.press ? 0 : this.stillMs + ms;
    // Between pours, so that Done has only to show it.
    if (this.stillMs > SCORE_AFTER_MS) this.score();
    if (!this.press) return;
    const soundsAt = (pouredMs: number): number => Math.floor(pouredMs / POUR_SOUND_MS);
    if (soundsAt(this.pouredMs + ms) > soundsAt(this.pouredMs)) this.context.services.synth.play('pour', -8);
    this.pouredMs += ms;
    if (this.surface.milkLeft === 0) this.lift();
  }

  key({ code, down, repeat, timeStamp }: KeyPress): boolean {
    this.steer(timeStamp);
    const step = stepOfKey(code);
    // Enter is also a gamepad's A. It pours while there are steps to follow, and only then presses Done.
    const pours = code === 'Space' || (CONFIRM_KEYS.includes(code) && this.step !== undefined);
    if (step) this.keyed.hold(step.row < 0 ? 'up' : step.row > 0 ? 'down' : step.column < 0 ? 'left' : 'right', down);
    else if (!down && this.press?.by === code) this.lift();
    else if (!down || repeat) return pours;
    else if (pours) this.tip(code, { ...this.keyed.at, atMs: timeStamp });
    else if (code === 'Backspace' || code === 'PadX') this.undo();
    else if (code === 'PadY') this.done();
    else return false;
    return true;
  }

  interrupt(): void {
    this.lift();
    this.keyed.letGo();
  }

  private get pressesMade(): number {
    return this.surface.pour.length - (this.press ? 1 : 0);
  }

  private get step(): PourStep | undefined {
    return this.result || this.surface.milkLeft === 0 ? undefined : this.deal.steps[this.pressesMade];
  }

  private touch(phase: PointerTouch['phase'], pointerId: number, sample: PourSample): void {
    if (phase === 'down' && Math.hypot(sample.x, sample.y) <= RIM) this.tip(pointerId, sample);
    if (this.press?.by !== pointerId) return;
    if (phase === 'move' || phase === 'up') this.moveTo(sample);
    if (phase === 'up' || phase === 'cancel') this.lift();
  }

  private steer(now: number): void {
    const samples = this.keyed.advanceTo(now);
    if (this.keyed.isPouring) for (const sample of samples) this.moveTo(sample);
  }

  private tip(by: Press['by'], sample: PourSample): void {
    if (this.press || this.result || this.surface.milkLeft === 0) return;
    this.press = { by, stream: new Stream(this.surface, sample), last: sample };
    this.keyed.isPouring = typeof by === 'string';
    this.pouredMs = 0;
    this.context.services.synth.play('drip', -10);
    this.context.services.haptics.pulse('light');
    this.context.refresh();
  }

  private moveTo(sample: PourSample): void {
    if (!this.press) return;
    this.press.stream.moveTo(sample);
    this.press.last = sample;
  }

  private lift(): void {
    if (!this.press) return;
    this.press.stream.end(this.press.last);
    this.press = null;
    this.settle();
    this.context.keep();
  }

  private undo(): void {
    if (this.press || this.result) return;
    this.surface = new LatteSurface(this.surface.pour.slice(0, -1));
    this.settle();
    this.context.keep();
  }

  /** Between presses. Keys are clumsy for aiming, so their pitcher moves itself to where the next step starts. */
  private settle(): void {
    this.keyed.letGo();
    if (this.step) this.keyed.placeAt(startOf(this.step));
    this.version++;
    this.onCup.catchUp();
    this.context.refresh();
  }

  private done(): void {
    if (this.result) return;
    this.lift();
    const { services, aids, signal } = this.context;
    this.result = latteResult(this.score(), aids);
    this.context.finish(this.result, this.surface.pour);
    // The cup shows the pour plainly already.
    services.frames.after(SHADE_AFTER_MS, () => showPatches(services.cafe.cup, this.surface.patches), signal);
  }

  private score(): number {
    const { version, surface } = this;
    if (this.scored?.version !== version) this.scored = { version, score: this.scoreOf(surface.patches) };
    return this.scored.score;
  }
}
