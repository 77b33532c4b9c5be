/** A longer gap is a stall or a hidden tab, which must not cost the player time. */
export const LONGEST_STEP_MS = 1000;

type FrameListener = (ms: number, now: number) => void;

/** Game time is elapsed time, never a count of frames, so the game runs alike at 3 and at 144 frames a second. */
export class FrameClock {
  private readonly listeners = new Set<FrameListener>();
  private last = performance.now();

  start(): void {
    this.last = performance.now();
    const frame = (): void => {
      requestAnimationFrame(frame);
      const now = performance.now();
      const ms = Math.min(LONGEST_STEP_MS, now - this.last);
      this.last = now;
      // Newest first: the renderer is the first to listen, and must draw what the others changed.
      for (const listener of [...this.listeners].reverse()) if (this.listeners.has(listener)) listener(ms, now);
    };
    requestAnimationFrame(frame);
  }

  /** @param listener Gets the ms since the last frame, and the time on the clock that input events use. */
  each(listener: FrameListener, signal?: AbortSignal): () => void {
    const stop = (): void => {
      this.listeners.delete(listener);
      signal?.removeEventListener('abort', stop);
    };
    if (!signal?.aborted) this.listeners.add(listener);
    signal?.addEventListener('abort', stop);
    return stop;
  }

  after(delayMs: number, action: () => void, signal?: AbortSignal): () => void {
    let left = delayMs + Math.min(LONGEST_STEP_MS, performance.now() - this.last);
    const stop = this.each((ms) => {
      left -= ms;
      if (left > 0) return;
      stop();
      action();
    }, signal);
    return stop;
  }
}
