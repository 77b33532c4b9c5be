import { puzzleCounters, type StageRoom } from '../../../gui/brewing/gamePanel';
import { BREWING_TILES } from '../../../gui/brewing/stagePaints';
import type { Viewport, Widget } from '../../../gui/kit/widget';
import { TRAY_ANIMATION_MS } from '../../../gui/puzzles/stampTray';
import type { KeyPress } from '../../../platform/input/events';
import { dealBrewingTray } from '../../../rules/brewing/dealBrewingTray';
import { trayResult } from '../../../rules/brewing/puzzleResults';
import { trayProgress } from '../../../rules/puzzles/tray/trayGame';
import type { TrayStep } from '../../../rules/puzzles/tray/types';
import { TrayPlay } from '../TrayPlay';
import type { Bench, Minigame } from './Minigame';

export class TrayGame implements Minigame {
  readonly isTimed = false;
  private readonly play: TrayPlay;

  constructor(private readonly bench: Bench) {
    const { parts, game, aids, refresh, signal } = bench;
    const state = dealBrewingTray(game.seed, aids);
    const onStep = (step: TrayStep): void => this.onStep(step);
    this.play = new TrayPlay(parts, { state, look: BREWING_TILES, gain: 'gems', refresh, onStep }, signal);
  }

  stage(viewport: Viewport, { width, maxHeight }: StageRoom): Widget {
    return this.play.widget(viewport, width, maxHeight);
  }

  counters(viewport: Viewport): Widget[] {
    const { gems, config, movesLeft } = this.play.state;
    return puzzleCounters(viewport, 'ice', gems, config.goal?.target ?? 0, movesLeft ?? 0);
  }

  key(key: KeyPress): boolean {
    return this.play.key(key);
  }

  private onStep({ state }: TrayStep): void {
    const { parts, pour, record, finish, signal } = this.bench;
    parts.cafe.cup.preview(pour, trayProgress(state));
    if (state.status === 'playing') return;
    record(trayResult(state));
    parts.frames.after(TRAY_ANIMATION_MS / 2, () => finish(trayResult(state)), signal);
  }
}
