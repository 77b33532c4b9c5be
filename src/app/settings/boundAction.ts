import { KEY_ACTIONS, type KeyAction, type Settings } from '../../save/sections/settings';

/** A digit of the number pad does what that digit does, unless it has a use of its own. */
export function boundAction(code: string, keys: Settings['keys']): KeyAction | undefined {
  const boundTo = (wanted: string): KeyAction | undefined => KEY_ACTIONS.find((action) => keys[action] === wanted);
  return boundTo(code) ?? boundTo(code.replace(/^Numpad(?=\d)/, 'Digit'));
}
