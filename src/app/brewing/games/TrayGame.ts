import { puzzleCounters, type PlayAreaSpace } from '../../../gui/brewing/gamePanel';
import { BREWING_TILES } from '../../../gui/brewing/playAreaPaints';
import type { Viewport, Widget } from '../../../gui/kit/widget';
import { TRAY_ANIMATION_MS } from '../../../gui/puzzles/stampTray';
import type { KeyPress } from '../../../platform/input/events';
import { dealBrewingTray } from '../../../rules/brewing/dealBrewingTray';
import { trayResult } from '../../../rules/brewing/puzzleResults';
import type { GamePlay } from '../../../rules/brewing/types';
import { replayTray } from '../../../rules/puzzles/tray/replayTray';
import { trayProgress } from '../../../rules/puzzles/tray/trayGame';
import type { TrayStep } from '../../../rules/puzzles/tray/types';
import { TrayPlay } from '../TrayPlay';
import type { GameContext, Minigame } from './Minigame';

export class TrayGame implements Minigame {
  readonly isTimed = false;
  private readonly tray: TrayPlay;

  constructor(private readonly context: GameContext) {
    const { services, game, aids, earlier, refresh, signal } = context;
    const dealt = dealBrewingTray(game.seed, aids);
    const moves = earlier?.kind === 'tray' ? earlier.moves : [];
    const resumed = replayTray(dealt, moves);
    const from = resumed?.status === 'playing' ? { state: resumed, moves } : { state: dealt };
    const onStep = (step: TrayStep): void => this.onStep(step);
    this.tray = new TrayPlay(services, { ...from, look: BREWING_TILES, gain: 'gems', refresh, onStep }, signal);
  }

  get play(): GamePlay {
    return { kind: 'tray', moves: this.tray.moves };
  }

  playArea(viewport: Viewport, { width, maxHeight }: PlayAreaSpace): Widget {
    return this.tray.widget(viewport, width, maxHeight);
  }

  counters(viewport: Viewport): Widget[] {
    const { gems, config, movesLeft } = this.tray.state;
    return puzzleCounters(viewport, 'ice', gems, config.goal?.target ?? 0, movesLeft ?? 0);
  }

  key(key: KeyPress): boolean {
    return this.tray.key(key);
  }

  private onStep({ state }: TrayStep): void {
    const { services, pour, keep, record, finish, signal } = this.context;
    services.cafe.cup.preview(pour, trayProgress(state));
    if (state.status === 'playing') return keep();
    record(trayResult(state));
    services.frames.after(TRAY_ANIMATION_MS / 2, () => finish(trayResult(state)), signal);
  }
}
