import type { KeyPress } from './events';
import { PAD_CODES } from './padCodes';

const DEAD_ZONE = 0.18;
const ARROW_TILT = 0.6;
const FIRST_REPEAT_MS = 400;
const NEXT_REPEAT_MS = 130;
/** Asking is slow, so without a pad it is done seldom: only in case a browser fails to announce one. */
const LOOK_AGAIN_MS = 500;
/** A browser samples its pads on a timer of its own, so a change can be stamped a little before the poll that missed it. */
const STAMP_LAG_MS = 20;

type Stick = { readonly x: number; readonly y: number };
type HeldKey = Pick<KeyPress, 'code' | 'source'>;

function connectedPads(): Gamepad[] {
  try {
    return navigator.getGamepads().filter((pad) => pad !== null);
  } catch {
    // Plain HTTP has no Gamepad API, and an embedding page can forbid it.
    return [];
  }
}

/** Without the standard mapping, nothing says which axis or button is which. */
const isStandard = ({ mapping }: Gamepad): boolean => mapping !== '';

function stickOf(pads: readonly Gamepad[], firstAxis: number): Stick {
  const sticks = pads.map(({ axes }) => ({ x: axes[firstAxis] ?? 0, y: axes[firstAxis + 1] ?? 0 }));
  return sticks.find(({ x, y }) => Math.hypot(x, y) > DEAD_ZONE) ?? { x: 0, y: 0 };
}

/** Turns gamepad buttons into key presses, so that whatever works by keyboard works by pad. */
export class Gamepads {
  /** Each from -1 to 1; right and down are positive. */
  left: Stick = { x: 0, y: 0 };
  right: Stick = { x: 0, y: 0 };
  private readonly held = new Map<string, HeldKey & { repeatAt: number }>();
  private readonly centred = new Set<string>();
  private nextPollAt = 0;
  private polledAt = 0;

  constructor(private readonly onKey: (key: KeyPress) => void) {
    window.addEventListener('gamepadconnected', () => (this.nextPollAt = 0));
  }

  poll(now: number): void {
    if (now < this.nextPollAt) return;
    const connected = connectedPads();
    if (connected.length === 0) this.nextPollAt = now + LOOK_AGAIN_MS;
    const standard = connected.filter(isStandard);
    const pads = standard.length > 0 ? standard : connected;
    // On nearly any pad the first two axes are a stick. The others may be triggers or a hat, which rest far from 0.
    this.left = stickOf(
      pads.filter((pad) => isStandard(pad) || this.hasCentred(pad)),
      0,
    );
    this.right = stickOf(standard, 2);
    const down = new Map(this.keysDown(pads).map((key) => [`${key.source} ${key.code}`, key]));
    const changedAt = this.timeOfChange(pads, now);
    this.polledAt = now;
    for (const [name, { code, source }] of this.held) {
      if (down.has(name)) continue;
      this.held.delete(name);
      this.onKey({ code, source, down: false, repeat: false, timeStamp: changedAt });
    }
    for (const [name, key] of down) {
      const repeatAt = this.held.get(name)?.repeatAt;
      const repeat = repeatAt !== undefined;
      if (repeat && (now < repeatAt || !key.code.startsWith('Arrow'))) continue;
      this.held.set(name, { ...key, repeatAt: now + (repeat ? NEXT_REPEAT_MS : FIRST_REPEAT_MS) });
      this.onKey({ ...key, down: true, repeat, timeStamp: repeat ? now : changedAt });
    }
  }

  private hasCentred(pad: Gamepad): boolean {
    const name = `${pad.index} ${pad.id}`;
    const [x = 0, y = 0] = pad.axes;
    if (Math.hypot(x, y) <= DEAD_ZONE) this.centred.add(name);
    return this.centred.has(name);
  }

  /**
   * A pad's own stamp says when it changed, which on a slow frame is well before now. WebKit's stamps are on another
   * clock, so one that is not between the last two polls is not believed.
   */
  private timeOfChange(pads: readonly Gamepad[], now: number): number {
    const stamps = pads
      .map(({ timestamp }) => timestamp)
      .filter((at) => at > this.polledAt - STAMP_LAG_MS && at <= now);
    return stamps.length > 0 ? Math.max(...stamps) : now;
  }

  private keysDown(pads: readonly Gamepad[]): HeldKey[] {
    const { x, y } = this.left;
    const tilts = { ArrowLeft: -x, ArrowRight: x, ArrowUp: -y, ArrowDown: y };
    return [
      ...Object.entries(PAD_CODES)
        .filter(([index]) => pads.some(({ buttons }) => buttons[Number(index)]?.pressed))
        .map(([, code]): HeldKey => ({ code, source: 'pad' })),
      ...Object.entries(tilts)
        .filter(([, tilt]) => tilt > ARROW_TILT)
        .map(([code]): HeldKey => ({ code, source: 'stick' })),
    ];
  }
}
