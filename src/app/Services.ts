import type { Cafe } from '../cafe/Cafe';
import type { Effects } from '../gui/effects/Effects';
import type { Gui } from '../gui/Gui';
import type { Synth } from '../platform/audio/Synth';
import type { FrameClock } from '../platform/FrameClock';
import type { Haptics } from '../platform/Haptics';
import type { SaveStore } from '../save/SaveStore';
import type { AdBreaks } from './ads/AdBreaks';
import type { Cafes } from './Cafes';
import type { Input } from './Input';
import type { Preferences } from './settings/Preferences';

/** What boot builds. Nothing below `app` sees this, and each function in `app` picks only the services that it uses. */
export interface Services {
  /** The house café, as `cafes` lent it when the mode began. */
  readonly cafe: Cafe;
  readonly cafes: Cafes;
  readonly gui: Gui;
  readonly effects: Effects;
  readonly synth: Synth;
  readonly haptics: Haptics;
  readonly frames: FrameClock;
  readonly input: Input;
  readonly ads: AdBreaks;
  readonly save: SaveStore;
  readonly preferences: Preferences;
  /** From `?seed=`. */
  readonly seed: number | undefined;
}

/** How a mode is left. */
export interface Exits {
  /** Aborts when the mode ends. Whatever the mode shows or listens to must be tied to it. */
  readonly signal: AbortSignal;
  goHome(): void;
  /** Opens over the mode, which should be paused. */
  openSettings(): void;
}
