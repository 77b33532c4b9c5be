import type { PlayAreaSpace } from '../../../gui/brewing/gamePanel';
import { paintSteamScenery, stampSteam } from '../../../gui/brewing/stampSteam';
import { CONFIRM_KEYS } from '../../../gui/kit/keys';
import type { Viewport, Widget } from '../../../gui/kit/widget';
import type { KeyPress, PointerTouch } from '../../../platform/input/events';
import { dealSteam, releaseSteam, type SteamGauge, steamLevel } from '../../../rules/brewing/steam';
import type { GameContext, Minigame } from './Minigame';
import { LATE_INPUT_MS, timedPlayArea } from './timedPlayArea';

const HISS_MS = 170;

export class SteamGame implements Minigame {
  /** Nothing happens until the player presses, and an interrupted hold starts again. */
  readonly isTimed = false;
  private readonly gauge: SteamGauge;
  /** The key code or pointer id that holds the valve open. */
  private hold: { readonly by: string | number; readonly sinceMs: number } | null = null;
  private heldMs = 0;

  constructor(private readonly context: GameContext) {
    this.gauge = dealSteam(context.game.seed, context.aids);
  }

  get isHeld(): boolean {
    return this.hold !== null;
  }

  playArea(viewport: Viewport, room: PlayAreaSpace): Widget {
    const { pour, services } = this.context;
    const { gauge } = this;
    return timedPlayArea(viewport, room, {
      isLive: this.hold !== null,
      paintScenery: (context) => paintSteamScenery(context, gauge),
      stamp: (stamper) => {
        const { heldMs, hold } = this;
        const isCalm = services.gui.reducedMotion;
        stampSteam(stamper, { gauge, heldMs, isSteaming: hold !== null, color: pour.colour, isCalm });
      },
    });
  }

  advance(_: number, now: number): void {
    if (!this.hold) return;
    const { clock, services, pour } = this.context;
    const heldMs = clock.at(now) - this.hold.sinceMs;
    if (Math.floor(heldMs / HISS_MS) > Math.floor(this.heldMs / HISS_MS)) {
      services.synth.play('steam', 12 * steamLevel(this.gauge, heldMs) - 9);
    }
    this.heldMs = heldMs;
    services.cafe.cup.preview(pour, heldMs / this.gauge.sweetMs, true);
    if (heldMs > this.gauge.fullMs + LATE_INPUT_MS) this.letGo(heldMs);
  }

  key({ code, down, repeat, timeStamp }: KeyPress): boolean {
    if (!CONFIRM_KEYS.includes(code)) return false;
    if (!repeat) this.valve(code, down, timeStamp);
    return true;
  }

  pointer({ phase, id, timeStamp }: PointerTouch): void {
    if (phase === 'down' || phase === 'up') this.valve(id, phase === 'down', timeStamp);
    else if (phase === 'cancel' && this.hold?.by === id) this.interrupt();
  }

  /** A hold that is already past the sweet spot stands, or pausing would undo any mistake. */
  interrupt(): void {
    const { sweetMs, window } = this.gauge;
    if (this.hold && this.heldMs > sweetMs + window.perfect) return this.letGo(this.heldMs);
    this.hold = null;
    this.heldMs = 0;
    this.context.services.cafe.cup.preview(this.context.pour, 0);
    this.context.refresh();
  }

  private valve(by: string | number, isOpen: boolean, timeStamp: number): void {
    const atMs = this.context.clock.at(timeStamp);
    if (!isOpen && this.hold?.by === by) this.letGo(atMs - this.hold.sinceMs);
    if (!isOpen || this.hold) return;
    this.hold = { by, sinceMs: atMs };
    this.context.services.synth.play('steam', -9);
    this.context.services.haptics.pulse('light');
    this.context.refresh();
  }

  private letGo(heldMs: number): void {
    const result = releaseSteam(this.gauge, heldMs);
    this.hold = null;
    if (!result) return this.interrupt();
    this.heldMs = heldMs;
    this.context.finish(result);
  }
}
