import type { ServiceStage } from '../../cafe/service/ServiceStage';
import type { Point, Rect } from '../../gui/kit/widget';
import type { KeyPress, PointerTouch } from '../../platform/input/events';
import type { Place } from '../../rules/service/ServiceFloor';
import { CENTRE, FootControls, type FootServices } from '../FootControls';
import { boundAction } from '../settings/boundAction';

export interface ServiceListener {
  /** Use it from where the player stands. Undefined if they aim at nothing. */
  onUse(place: Place | undefined): void;
  /** Walk to it, and use it. */
  onGo(place: Place): void;
  onTable(index: number): void;
  onPause(): void;
  onLockChange(): void;
  /** The place whose bubble is at this point of the screen. */
  bubbleAt(at: Point): Place | undefined;
}

const RUN_KEYS = ['ShiftLeft', 'ShiftRight', 'PadLT', 'PadLB'];
/** The first of these that the player has not given another job. */
const USE_KEYS = [...'EFRQGTZXCVBNMHJK'].map((letter) => `Key${letter}`);
const PAD_USES = ['Enter', 'PadX', 'PadRT', 'PadRB'];

/** The controls of Table Service. The arrows and Tab are left to the buttons, which are its list of places. */
export class ServiceControls extends FootControls {
  private readonly runKeys = new Set<string>();

  constructor(
    services: FootServices,
    private readonly stage: ServiceStage,
    private readonly listener: ServiceListener,
    signal: AbortSignal,
  ) {
    super(services, listener.onLockChange, signal);
    // A key that is lifted in another window is never heard of.
    window.addEventListener('blur', () => this.runKeys.clear(), { signal });
  }

  get holdsRun(): boolean {
    return this.runKeys.size > 0;
  }

  get useKey(): string {
    const { keys } = this.services.preferences.current;
    return USE_KEYS.find((code) => !boundAction(code, keys)) ?? '';
  }

  /** Out of reach only if nothing in reach is aimed at. */
  get aimedAt(): Place | undefined {
    return this.stage.placeAt(CENTRE, { mustReach: true }) ?? this.stage.placeAt(CENTRE);
  }

  override letGo(): void {
    super.letGo();
    this.runKeys.clear();
  }

  useAimed(): void {
    this.listener.onUse(this.aimedAt);
  }

  isPauseKey({ code, source }: KeyPress): boolean {
    const { keys } = this.services.preferences.current;
    return code === 'PadStart' || (source === 'keyboard' && boundAction(code, keys) === 'pause');
  }

  /** Returns whether the key was used. The player's own keys come first. */
  press(key: KeyPress): boolean {
    const { code, down, repeat, source } = key;
    const { keys } = this.services.preferences.current;
    const isPad = source !== 'keyboard';
    const bound = isPad ? undefined : boundAction(code, keys);
    const once = (act: () => void): boolean => {
      if (down && !repeat) act();
      return true;
    };
    if (bound === 'forward' || bound === 'back' || bound === 'left' || bound === 'right') {
      this.key(key, bound);
      return true;
    }
    if (this.isPauseKey(key) || code === 'Escape') return once(() => this.escape(code));
    if (bound?.startsWith('slot')) return once(() => this.listener.onTable(Number(bound.slice('slot'.length)) - 1));
    if (isPad ? PAD_USES.includes(code) : code === this.useKey) return once(() => this.useAimed());
    if (RUN_KEYS.includes(code)) this.runKeys[down ? 'add' : 'delete'](code);
    return isPad;
  }

  protected override tap(touch: PointerTouch, room: Rect): void {
    const place = this.listener.bubbleAt({ x: room.x + touch.x, y: room.y + touch.y });
    if (place) this.listener.onGo(place);
    else super.tap(touch, room);
  }

  protected useAt(at: Point): void {
    const place = this.stage.placeAt(at);
    if (place) this.listener.onGo(place);
  }

  protected override look(dx: number, dy: number, speed: number): void {
    if (dx !== 0 || dy !== 0) this.stage.guide.stopTurning();
    super.look(dx, dy, speed);
  }

  /** Esc first frees the cursor, as it does everywhere else. */
  private escape(code: string): void {
    const { lock } = this.services.input;
    if (code === 'Escape' && lock.isLocked) lock.release();
    else this.listener.onPause();
  }
}
