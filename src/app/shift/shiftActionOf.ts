import type { KeyPress } from '../../platform/input/events';
import type { KeyAction, Settings } from '../../save/sections/settings';
import { boundAction } from '../settings/boundAction';

export type ShiftAction = KeyAction | 'useStation';

const ARROWS: Readonly<Record<string, ShiftAction>> = {
  ArrowUp: 'forward',
  ArrowDown: 'back',
  ArrowLeft: 'left',
  ArrowRight: 'right',
};
const PAD: Readonly<Record<string, ShiftAction>> = {
  PadRT: 'serve',
  PadRB: 'serve',
  PadLT: 'empty',
  PadLB: 'empty',
  PadX: 'useStation',
  PadStart: 'pause',
};

/** The player's own keys come first; the arrows and the number pad always work beside them. */
export function shiftActionOf({ code, source }: KeyPress, keys: Settings['keys']): ShiftAction | undefined {
  if (source !== 'keyboard') return PAD[code];
  return boundAction(code, keys) ?? ARROWS[code];
}
