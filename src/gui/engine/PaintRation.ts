/** In ms. Where frames take longer than this, waiting for another would show, so each takes on more. */
const SLOW_FRAME_MS = 25;

/** Shares out the painting that can wait: one panel a frame, and none in a frame that has laid a screen out. */
export class PaintRation {
  /** The last two, so that a single stall does not pass for a slow device. */
  private gapsMs: readonly [number, number] = [0, 0];
  private left = 0;
  private wasWithheld = false;

  advance(ms: number): void {
    this.gapsMs = [this.gapsMs[1], ms];
  }

  /** Begins a frame. Two busy ones in a row still get something painted. */
  renew(isBusy: boolean): void {
    this.wasWithheld = isBusy && !this.wasWithheld;
    this.left = Math.floor(Math.min(...this.gapsMs) / SLOW_FRAME_MS) + (this.wasWithheld ? 0 : 1);
  }

  /** Whether one more panel may be painted in this frame. */
  take(): boolean {
    return this.left-- > 0;
  }
}
