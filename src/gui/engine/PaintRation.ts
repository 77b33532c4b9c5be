/** No painting is put off for longer, however few frames that is. */
export const LONGEST_WAIT_MS = 200;

/** Shares out the painting that can wait: one panel a frame, and none in a frame that has laid a screen out. */
export class PaintRation {
  /** Some painting was put off in the last frame. */
  isBehind = false;
  private waitedMs = 0;
  private left = 0;

  /** @param isWaiting Something on show is out of date. */
  advance(ms: number, isWaiting: boolean): void {
    this.waitedMs = isWaiting ? this.waitedMs + ms : 0;
  }

  /** Shares out one frame. */
  spend<Result>(isBusy: boolean, draw: () => Result): Result {
    this.left = this.waitedMs >= LONGEST_WAIT_MS ? Infinity : Number(!isBusy);
    const drawn = draw();
    this.isBehind = this.left < 0;
    if (!this.isBehind) this.waitedMs = 0;
    return drawn;
  }

  /** Whether one more panel may be painted in this frame. */
  take(): boolean {
    return this.left-- > 0;
  }
}
