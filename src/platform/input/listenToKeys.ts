import type { KeyPress } from './events';

/** The splash and the inspector have real buttons and fields, which the browser works itself. */
function isForThePage({ target }: Event): boolean {
  return target instanceof Element && target.closest('#splash, #inspector') !== null;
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
    if (isForThePage(event)) return;
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (event.repeat) held.add(event.code);
    if (report(event.code, true, event.timeStamp)) event.preventDefault();
  });
  window.addEventListener('keyup', (event) => {
    if (isForThePage(event)) return;
    // macOS sends no keyup for other keys while Command is down.
    if (event.key === 'Meta') liftAll(event);
    else if (report(event.code, false, event.timeStamp)) event.preventDefault();
  });
  window.addEventListener('blur', liftAll);
  // The browser's own menu takes every key until it closes, and the window keeps its focus meanwhile.
  window.addEventListener('contextmenu', (event) => event.defaultPrevented || liftAll(event));
}
