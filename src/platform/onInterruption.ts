const COVERED = 'cafecovered';

/** Says that an ad, a consent form or a notice is about to cover the game, which the browser has no event for. */
export function interrupt(): void {
  document.dispatchEvent(new Event(COVERED));
}

/** Calls back when the player can no longer see the game: it is hidden or covered, or the graphics context is lost. */
export function onInterruption(action: () => void, signal: AbortSignal): void {
  document.addEventListener(
    'visibilitychange',
    () => (document.hidden || document.visibilityState === 'hidden') && action(),
    { signal },
  );
  // Safari does not always say that a page which is being left is hidden.
  window.addEventListener('pagehide', action, { signal });
  document.addEventListener(COVERED, action, { signal });
  document.addEventListener('webglcontextlost', action, { signal, capture: true });
}
