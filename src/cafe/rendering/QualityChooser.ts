export type Quality = 'low' | 'high';

/** Frames are judged in windows of at least this many milliseconds and frames. */
const WINDOW = { ms: 1500, frames: 5 };
/** The median frame time at which the low tier keeps up with a 60 Hz screen, and the high one is worth a try. */
const SMOOTH_MS = 18;
/** The median frame time at which the high tier is given up: under 45 frames a second. */
const SLOW_MS = 22;
/** Each failure makes the wait for the next try this many times longer, so the picture does not keep changing. */
const BACK_OFF = 8;
const TRIES = 3;

/**
 * Chooses the tier from measured frame times. It starts low, so that a weak machine is never made to struggle.
 * The screen's refresh rate hides how much time is to spare, so the only way to know is to try the high tier.
 */
export class QualityChooser {
  private tier: Quality = 'low';
  private frames: number[] = [];
  private elapsed = 0;
  private smoothWindows = 0;
  private failures = 0;

  get quality(): Quality {
    return this.tier;
  }

  /** Takes the milliseconds between two frames drawn back to back, and gives the tier to draw next. */
  record(frameMs: number): Quality {
    if (!Number.isFinite(frameMs) || frameMs <= 0) return this.tier;
    this.frames.push(frameMs);
    this.elapsed += frameMs;
    if (this.elapsed >= WINDOW.ms && this.frames.length >= WINDOW.frames) {
      // The median ignores a hitch, such as a shader being compiled.
      this.judge(this.frames.sort((a, b) => a - b)[this.frames.length >> 1] ?? frameMs);
      this.frames = [];
      this.elapsed = 0;
    }
    return this.tier;
  }

  private judge(medianMs: number): void {
    if (this.tier === 'low') {
      this.smoothWindows = medianMs <= SMOOTH_MS ? this.smoothWindows + 1 : 0;
      if (this.failures < TRIES && this.smoothWindows >= BACK_OFF ** this.failures) this.tier = 'high';
    } else if (medianMs > SLOW_MS) {
      this.tier = 'low';
      this.smoothWindows = 0;
      this.failures++;
    }
  }
}
