import type { PlayAreaSpace } from '../../../gui/brewing/gamePanel';
import { paintRhythmScenery, RING, stampRhythm } from '../../../gui/brewing/stampRhythm';
import type { Verdict } from '../../../gui/brewing/playAreaSprites';
import type { Viewport, Widget } from '../../../gui/kit/widget';
import { CONFIRM_KEYS } from '../../../gui/kit/keys';
import type { KeyPress, PointerTouch } from '../../../platform/input/events';
import {
  advanceRhythm,
  dealRhythm,
  type RhythmEvent,
  rhythmResult,
  type RhythmState,
  type RhythmStep,
  tapRhythm,
} from '../../../rules/brewing/rhythm';
import type { GamePlay } from '../../../rules/brewing/types';
import { gamesText } from '../../../text/brewing/games';
import type { GameContext, Minigame } from './Minigame';
import { celebrateHit, LATE_INPUT_MS, timedPlayArea } from './timedPlayArea';

/** The drips climb a pentatonic scale, in semitones, so that a clean run plays a little tune. */
const SCALE = [-5, -3, 0, 2, 4, 7, 9];
/** The last drop gets to land before the grade covers it. */
const LANDING_MS = 220;

export class RhythmGame implements Minigame {
  readonly isTimed = true;
  private state: RhythmState;
  private verdict: Verdict | null = null;
  private nowMs = 0;
  private beat = -1;
  /** After a pause the music is replayed up to here, and tapping along with it is free. */
  private pausedAtMs = 0;

  constructor(private readonly context: GameContext) {
    const { game, earlier, clock } = context;
    this.state = dealRhythm(game.seed);
    if (earlier?.kind !== 'rhythm') return;
    const hits = this.state.notes.map((_, note) => earlier.hits[note] ?? null);
    this.state = { ...this.state, hits, strays: earlier.strays };
    this.nowMs = this.pausedAtMs = clock.at(0);
  }

  get play(): GamePlay {
    return { kind: 'rhythm', hits: this.state.hits, strays: this.state.strays };
  }

  playArea(viewport: Viewport, room: PlayAreaSpace): Widget {
    const { clock, pour, services } = this.context;
    return timedPlayArea(viewport, room, {
      isLive: clock.isRunning,
      paintScenery: paintRhythmScenery,
      stamp: (stamper) => {
        const { state, nowMs, verdict } = this;
        stampRhythm(stamper, { state, nowMs, verdict, color: pour.colour, isCalm: services.gui.reducedMotion });
      },
    });
  }

  advance(_: number, now: number): void {
    this.nowMs = this.context.clock.at(now);
    const beat = Math.floor(this.nowMs / this.state.beatMs);
    if (beat !== this.beat) this.context.services.synth.play('tick', -7);
    this.beat = beat;
    this.apply(advanceRhythm(this.state, this.nowMs - LATE_INPUT_MS), this.nowMs);
    const result = rhythmResult(this.state);
    if (result && this.nowMs >= (this.verdict?.atMs ?? 0) + LANDING_MS) this.context.finish(result);
  }

  key({ code, down, repeat, timeStamp }: KeyPress): boolean {
    if (!CONFIRM_KEYS.includes(code)) return false;
    if (down && !repeat) this.tap(timeStamp);
    return true;
  }

  pointer({ phase, timeStamp }: PointerTouch): void {
    if (phase === 'down') this.tap(timeStamp);
  }

  interrupt(): void {
    this.pausedAtMs = Math.max(this.pausedAtMs, this.nowMs);
  }

  private tap(timeStamp: number): void {
    const atMs = this.context.clock.at(timeStamp);
    const step = tapRhythm(this.state, atMs);
    if (atMs >= this.pausedAtMs || step.events.some(({ type }) => type === 'hit')) this.apply(step, atMs);
  }

  private apply({ state, events }: RhythmStep, atMs: number): void {
    this.state = state;
    if (events.length > 0) this.context.keep();
    for (const event of events) this.show(event, atMs);
  }

  private show(event: RhythmEvent, atMs: number): void {
    const { services, pour } = this.context;
    const words = gamesText[services.gui.viewport.language];
    if (event.type !== 'hit') {
      this.verdict = { grade: 'off', words: event.type === 'missed' ? words.missed : words.early, atMs };
      return services.synth.play('tick', -19);
    }
    const { grade, errorMs, note } = event;
    this.verdict = {
      grade,
      atMs,
      words: grade === 'perfect' ? words.grades.perfect : errorMs < 0 ? words.early : words.late,
    };
    services.synth.play('drip', SCALE[note]);
    services.cafe.cup.drip(pour);
    services.cafe.cup.preview(pour, (note + 1) / this.state.notes.length);
    celebrateHit(this.context, grade, RING);
  }
}
