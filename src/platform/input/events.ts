export interface KeyPress {
  /** A `KeyboardEvent.code`, which a Korean IME leaves alone. A gamepad sends these too: see `padCodes.ts`. */
  readonly code: string;
  readonly down: boolean;
  readonly repeat: boolean;
  /** When it really happened, in ms on the `performance.now()` clock. */
  readonly timeStamp: number;
  /** A stick counts as arrow keys in menus; a screen that walks with it ignores these. */
  readonly source: 'keyboard' | 'pad' | 'stick';
}

export interface PointerTouch {
  readonly phase: 'down' | 'move' | 'up' | 'cancel';
  readonly id: number;
  readonly isFinger: boolean;
  readonly x: number;
  readonly y: number;
  /** When it really happened, in ms on the `performance.now()` clock. */
  readonly timeStamp: number;
}

export type InputDevice = 'mouse' | 'touch' | 'keyboard' | 'pad';
