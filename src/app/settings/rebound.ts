import { KEY_ACTIONS, type KeyAction, type Settings } from '../../save/sections/settings';

/** An action that had the key gets the other's old one, so no key does two things and no action has none. */
export function rebound(keys: Settings['keys'], action: KeyAction, code: string): Settings['keys'] {
  const holder = KEY_ACTIONS.find((other) => keys[other] === code) ?? action;
  return { ...keys, [holder]: keys[action], [action]: code };
}
