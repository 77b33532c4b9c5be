import { KEY_ACTIONS, type KeyAction, type Settings } from '../../save/sections/settings';

/** Menus need Esc, Tab and Enter, and the browser keeps its function keys and shortcuts. */
export function isBindable(code: string): boolean {
  return /^\w{1,24}$/.test(code) && !/^(Escape|Tab|Enter|NumpadEnter|F\d+|(Control|Alt|Meta)(Left|Right))$/.test(code);
}

/** An action that had the key gets the other's old one, so no key does two things and no action has none. */
export function rebound(keys: Settings['keys'], action: KeyAction, code: string): Settings['keys'] {
  const holder = KEY_ACTIONS.find((other) => keys[other] === code) ?? action;
  return { ...keys, [holder]: keys[action], [action]: code };
}
