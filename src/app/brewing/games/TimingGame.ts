import type { PlayAreaSpace } from '../../../gui/brewing/gamePanel';
import { paintTimingScenery, pointOnTrack, stampTiming } from '../../../gui/brewing/stampTiming';
import type { Verdict } from '../../../gui/brewing/playAreaSprites';
import type { Viewport, Widget } from '../../../gui/kit/widget';
import { CONFIRM_KEYS } from '../../../gui/kit/keys';
import type { KeyPress, PointerTouch } from '../../../platform/input/events';
import { dealTiming, pressTiming, timingResult, type TimingState } from '../../../rules/brewing/timing';
import type { GamePlay } from '../../../rules/brewing/types';
import { gamesText } from '../../../text/brewing/games';
import type { GameContext, Minigame } from './Minigame';
import { celebrateHit, LATE_INPUT_MS, timedPlayArea } from './timedPlayArea';

export class TimingGame implements Minigame {
  readonly isTimed = true;
  private state: TimingState;
  private verdict: Verdict | null = null;
  private nowMs = 0;

  constructor(private readonly context: GameContext) {
    const { game, earlier, clock } = context;
    this.state = { ...dealTiming(game.seed), ...(earlier?.kind === 'timing' && earlier) };
    this.nowMs = clock.at(0);
  }

  get play(): GamePlay {
    const { hits, from, leavesMs } = this.state;
    return { kind: 'timing', hits, from, leavesMs };
  }

  playArea(viewport: Viewport, room: PlayAreaSpace): Widget {
    const { clock, pour } = this.context;
    return timedPlayArea(viewport, room, {
      isLive: clock.isRunning,
      paintScenery: paintTimingScenery,
      stamp: (stamper) =>
        stampTiming(stamper, { state: this.state, nowMs: this.nowMs, verdict: this.verdict, color: pour.colour }),
    });
  }

  advance(_: number, now: number): void {
    this.nowMs = this.context.clock.at(now);
    const result = timingResult(this.state, this.nowMs - LATE_INPUT_MS);
    if (result && this.nowMs >= this.state.leavesMs) this.context.finish(result);
  }

  key({ code, down, repeat, timeStamp }: KeyPress): boolean {
    if (!CONFIRM_KEYS.includes(code)) return false;
    if (down && !repeat) this.press(timeStamp);
    return true;
  }

  pointer({ phase, timeStamp }: PointerTouch): void {
    if (phase === 'down') this.press(timeStamp);
  }

  private press(timeStamp: number): void {
    const { clock, services, pour } = this.context;
    const atMs = clock.at(timeStamp);
    const stop = this.state.hits.length;
    this.state = pressTiming(this.state, atMs);
    const grade = this.state.hits[stop];
    if (!grade) return;
    this.context.keep();
    this.verdict = { grade, atMs, words: gamesText[services.gui.viewport.language].grades[grade] };
    services.synth.play(grade === 'off' ? 'tick' : 'pop', grade === 'off' ? -19 : stop * 4);
    if (pour.form === 'syrup') services.cafe.cup.drip(pour);
    services.cafe.cup.preview(pour, (stop + 1) / this.state.targets.length);
    celebrateHit(this.context, grade, pointOnTrack(this.state.from));
  }
}
