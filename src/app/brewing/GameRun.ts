import type { Pour } from '../../content/pours';
import { gamePanel, type GamePanelModel } from '../../gui/brewing/gamePanel';
import { centreOf } from '../../gui/engine/rects';
import type { Screen } from '../../gui/Gui';
import { CONFIRM_KEYS } from '../../gui/kit/keys';
import type { Viewport, Widget } from '../../gui/kit/widget';
import { childScope } from '../../platform/childScope';
import { LONGEST_STEP_MS } from '../../platform/FrameClock';
import type { KeyPress } from '../../platform/input/events';
import { onInterruption } from '../../platform/onInterruption';
import type { LatteArtPour } from '../../rules/brewing/latte/types';
import { hasBegun, isMastered, skippedResult } from '../../rules/brewing/mastery';
import { PlayClock } from '../../rules/brewing/PlayClock';
import type { BrewingAids, GameKind, GameResult, PlannedGame, UnfinishedGame } from '../../rules/brewing/types';
import { gamesText } from '../../text/brewing/games';
import type { Localized } from '../../text/language';
import type { Services } from '../Services';
import { LatteGame } from './games/LatteGame';
import { MatchGame } from './games/MatchGame';
import type { GameContext, GameServices, Minigame } from './games/Minigame';
import { RhythmGame } from './games/RhythmGame';
import { SteamGame } from './games/SteamGame';
import { TimingGame } from './games/TimingGame';
import { TrayGame } from './games/TrayGame';
import { leanOverCup } from './leanOverCup';

const GAMES: Readonly<Record<GameKind, new (context: GameContext) => Minigame>> = {
  rhythm: RhythmGame,
  steam: SteamGame,
  timing: TimingGame,
  tray: TrayGame,
  match: MatchGame,
  latteArt: LatteGame,
};
const SKIP_KEYS = ['KeyK', 'PadRB'];
const RUN_UP_MS = 800;
/** What a stall of a second or more counts for. */
const STALL_MS = 100;
const GRADE_MS = { usual: 650, latteArt: 1300 };
const GRADE_SOUNDS = { perfect: 'star', good: 'success', off: 'failure' } as const;

export type RunServices = GameServices & Pick<Services, 'save'>;

export interface GameOutcome {
  readonly result: GameResult;
  /** Latte art only. */
  readonly art?: LatteArtPour;
}

export interface GameRequest {
  readonly game: PlannedGame;
  readonly aids: BrewingAids;
  readonly ingredient: { readonly name: Localized; readonly pour: Pour };
  /** Where the game was left. */
  readonly unfinished?: UnfinishedGame | undefined;
  /** Offers a good grade for one press, until the player has had a go. */
  readonly maySkip?: boolean;
  /** Called after every move, so that leaving neither wipes a miss nor loses a hit. */
  onProgress?(unfinished: UnfinishedGame): void;
  /** Called as soon as the grade is known and before it shows, so that a reload cannot take it back. */
  onGraded?(outcome: GameOutcome): void;
}

/** One game from its explanation to its grade: the panel, the clock, and every way of being paused. */
export class GameRun {
  private readonly scope: AbortController;
  private readonly clock: PlayClock;
  /** A run-up takes the clock back, which must not be saved as less time played. */
  private playedMs: number;
  private readonly screen: Screen;
  private readonly game: Minigame;
  private waiting: GamePanelModel['waiting'];
  private result: GameResult | null = null;
  private recorded: GameOutcome | null = null;
  private gradeLeftMs = 0;
  private lastFrame = performance.now();

  constructor(
    private readonly services: RunServices,
    private readonly request: GameRequest,
    parent: AbortSignal,
    private readonly onEnded: (outcome: GameOutcome) => void,
  ) {
    const { game, aids, ingredient, unfinished } = request;
    this.playedMs = unfinished?.atMs ?? 0;
    this.clock = new PlayClock(this.playedMs);
    this.scope = childScope(parent);
    const { signal } = this.scope;
    this.waiting = services.save.data.brewing.explained.includes(game.kind) ? null : 'explanation';
    this.screen = services.gui.show({ view: (viewport) => this.view(viewport), onKey: (key) => this.key(key) }, signal);
    // The cup and the ingredient's source come together before the first drop.
    if (game.kind !== 'latteArt') services.cafe.cup.preview(ingredient.pour, 0);
    this.game = new GAMES[game.kind]({
      services,
      game,
      aids,
      signal,
      clock: this.clock,
      pour: ingredient.pour,
      earlier: unfinished?.play,
      refresh: () => this.screen.refresh(),
      keep: () => this.keep(),
      record: (result) => this.record({ result }),
      finish: (result, art) => this.finish({ result, art }),
    });
    if (unfinished && this.game.isTimed) this.waiting ??= 'pause';
    if (!this.waiting) this.clock.run(this.lastFrame);

    services.frames.each((ms, now) => this.frame(ms, now), signal);
    leanOverCup(services, game.kind, signal);
    onInterruption(() => this.interrupt(), signal);
    window.addEventListener('blur', () => this.interrupt(), { signal });
  }

  private view(viewport: Viewport): Widget {
    const { game, request, waiting, result } = this;
    const { device, language } = viewport;
    const hints = gamesText[language].hints[request.game.kind];
    const usual =
      device === 'keyboard' || device === 'pad' ? hints.keys(device === 'pad' ? 'A' : 'Space') : hints.pointer;
    return gamePanel(viewport, {
      kind: request.game.kind,
      ingredientName: request.ingredient.name[language],
      waiting,
      result,
      hint: game.hint?.(viewport, usual) ?? usual,
      counters: game.counters?.(viewport) ?? [],
      playArea: (room) => game.playArea(viewport, room),
      onGo: () => this.go(),
      isMastered: this.request.maySkip,
      onSkip: this.canSkip ? () => this.skip() : undefined,
      onPointer: game.pointer && ((touch) => this.clock.isRunning && game.pointer?.(touch)),
    });
  }

  private key(key: KeyPress): boolean {
    // A press too many must not reach whatever has the focus behind the grade.
    if (this.result) return CONFIRM_KEYS.includes(key.code);
    if (key.down && !key.repeat && SKIP_KEYS.includes(key.code) && this.canSkip) {
      this.skip();
      return true;
    }
    // Held keys are reported as lifted when the window loses the focus, and that must not judge a hold.
    if (!key.down && key.source === 'keyboard' && !document.hasFocus()) this.interrupt();
    return this.clock.isRunning && this.game.key(key);
  }

  private frame(ms: number, now: number): void {
    if (this.services.gui.hasModal) this.stop();
    else if (this.result) this.showGrade(ms);
    else if (!this.waiting) {
      if (!this.clock.isRunning) this.resume();
      else if (now - this.lastFrame > LONGEST_STEP_MS) {
        this.clock.stop(this.lastFrame + STALL_MS);
        this.clock.run(now);
      }
      this.game.advance?.(ms, now);
    }
    this.lastFrame = now;
  }

  private go(): void {
    const { save } = this.services;
    const { brewing } = save.data;
    const explained = [...new Set([...brewing.explained, this.request.game.kind])];
    if (this.waiting === 'explanation') save.update({ brewing: { ...brewing, explained } });
    this.waiting = null;
    this.resume();
  }

  private get canSkip(): boolean {
    return this.request.maySkip === true && !this.recorded && !this.game.isHeld && !hasBegun(this.game.play);
  }

  private skip(): void {
    if (!this.canSkip) return;
    const outcome = { result: skippedResult(this.request.game.kind) };
    this.record(outcome);
    this.services.synth.play(GRADE_SOUNDS.good);
    this.scope.abort();
    this.onEnded(outcome);
  }

  private countPerfect(kind: GameKind): void {
    const { save, effects, gui } = this.services;
    const { brewing } = save.data;
    if (isMastered(brewing.perfects, kind)) return;
    const perfects = { ...brewing.perfects, [kind]: (brewing.perfects?.[kind] ?? 0) + 1 };
    save.update({ brewing: { ...brewing, perfects } });
    const words = gamesText[gui.viewport.language];
    if (isMastered(perfects, kind)) effects.toast(words.mastered(words.names[kind]), 'gold');
  }

  private resume(): void {
    this.lastFrame = performance.now();
    this.clock.run(this.lastFrame, RUN_UP_MS);
    this.screen.refresh();
  }

  private stop(): void {
    if (!this.clock.isRunning) return;
    this.clock.stop(this.lastFrame);
    this.game.interrupt?.();
    this.keep();
    this.screen.refresh();
  }

  private keep(): void {
    const { play } = this.game;
    this.playedMs = Math.max(this.playedMs, this.clock.at(this.lastFrame));
    if (play && !this.recorded) this.request.onProgress?.({ atMs: Math.round(this.playedMs), play });
    if (this.request.maySkip) this.screen.refresh();
  }

  private interrupt(): void {
    if (this.game.isTimed && this.clock.isRunning) this.waiting = 'pause';
    this.stop();
  }

  /** Not called behind a dialog, which the next screen would otherwise open on top of. */
  private showGrade(ms: number): void {
    this.gradeLeftMs -= ms;
    if (this.gradeLeftMs > 0 || !this.recorded) return;
    this.scope.abort();
    this.onEnded(this.recorded);
  }

  private record(outcome: GameOutcome): void {
    if (this.recorded) return;
    this.recorded = outcome;
    // However it went, the whole ingredient goes in: a grade changes the tip, never the drink.
    if (outcome.result.kind !== 'latteArt') this.services.cafe.cup.preview(this.request.ingredient.pour, 1);
    this.request.onGraded?.(outcome);
    if (outcome.result.grade === 'perfect') this.countPerfect(outcome.result.kind);
  }

  private finish(outcome: GameOutcome): void {
    const { gui, synth, effects, haptics } = this.services;
    const { result } = outcome;
    this.record(outcome);
    this.result = result;
    this.clock.stop(this.lastFrame);
    this.screen.refresh();

    synth.play(GRADE_SOUNDS[result.grade]);
    haptics.pulse(result.grade === 'perfect' ? 'medium' : 'light');
    const playArea = gui.rectOf('playArea');
    if (playArea && result.grade === 'perfect') effects.sparks(centreOf(playArea), '#FFD75E', 16);
    this.gradeLeftMs = result.rank ? GRADE_MS.latteArt : GRADE_MS.usual;
  }
}
