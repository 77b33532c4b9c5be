import type { JsonObject } from './json';
import { DEFAULT_KEYS, isBindable, KEY_ACTIONS, type KeyAction } from './sections/settings';

/** For an action whose default the player has given to another. */
const SPARE_KEYS = [...'90']
  .map((digit) => `Digit${digit}`)
  .concat([...'FGRTCVXZYUIOJKLNQEMHB'].map((letter) => `Key${letter}`));

/**
 * Gives a key to each action that has none of its own, and never one that is taken.
 * @returns The actions that got one.
 */
export function repairKeys(keys: JsonObject): KeyAction[] {
  const lacking = KEY_ACTIONS.filter((action, index) => {
    const code = keys[action];
    const isTaken = KEY_ACTIONS.slice(0, index).some((earlier) => keys[earlier] === code);
    return typeof code !== 'string' || !isBindable(code) || isTaken;
  });
  for (const action of lacking) keys[action] = undefined;
  for (const action of lacking) {
    const taken = Object.values(keys);
    keys[action] = [DEFAULT_KEYS[action], ...SPARE_KEYS].find((code) => !taken.includes(code));
  }
  return lacking;
}
