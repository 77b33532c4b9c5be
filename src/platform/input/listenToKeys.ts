import type { KeyPress } from './events';

/** The splash's buttons are real ones, which the browser presses itself. */
function isOnSplash({ target }: Event): boolean {
  return target instanceof Element && target.closest('#splash') !== null;
}

/** @param onKey Returns whether it used the key. Keys held when the window loses focus are reported as lifted. */
export function listenToKeys(onKey: (key: KeyPress) => boolean): void {
  const held = new Set<string>();
  const report = (code: string, down: boolean, timeStamp: number): boolean => {
    // An IME repeats a held key without setting `event.repeat`.
    const repeat = down && held.has(code);
    if (down) held.add(code);
    else held.delete(code);
    return onKey({ code, down, repeat, timeStamp, source: 'keyboard' });
  };
  const liftAll = ({ timeStamp }: Event): void => [...held].forEach((code) => report(code, false, timeStamp));

  window.addEventListener('keydown', (event) => {
    if (isOnSplash(event)) return;
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (event.repeat) held.add(event.code);
    if (report(event.code, true, event.timeStamp)) event.preventDefault();
  });
  window.addEventListener('keyup', (event) => {
    if (isOnSplash(event)) return;
    // macOS sends no keyup for other keys while Command is down.
    if (event.key === 'Meta') liftAll(event);
    else if (report(event.code, false, event.timeStamp)) event.preventDefault();
  });
  window.addEventListener('blur', liftAll);
  // The browser's own menu takes every key until it closes, and the window keeps its focus meanwhile.
  window.addEventListener('contextmenu', (event) => event.defaultPrevented || liftAll(event));
}
