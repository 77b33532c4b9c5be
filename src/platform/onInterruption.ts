/** Calls back when the player can no longer see the game: the tab is hidden, or the graphics context is lost. */
export function onInterruption(action: () => void, signal: AbortSignal): void {
  document.addEventListener(
    'visibilitychange',
    () => (document.hidden || document.visibilityState === 'hidden') && action(),
    { signal },
  );
  document.addEventListener('webglcontextlost', action, { signal, capture: true });
}
