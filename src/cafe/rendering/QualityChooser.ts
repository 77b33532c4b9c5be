export type Quality = 'low' | 'high';

/** Frames are judged in windows of at least this many milliseconds and frames. */
const WINDOW = { ms: 1500, frames: 5 };
/** The median frame time at which the low tier keeps up with a 60 Hz screen, and the high one is worth a try. */
const SMOOTH_MS = 18;
/** The median frame time at which the high tier is given up: under 45 frames a second, of 60. */
const SLOW_MS = 22;
/** Frame times that a slow machine does not explain: a 50 Hz screen, and the 30 a second of a battery saver. */
const CAPS_MS = [1000 / 50, 1000 / 30];
const CAP_TOLERANCE_MS = 1.5;
const UNCAPPED_MS = 1000 / 60;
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
  /** The frame time that the high tier has to keep up with. */
  private paceMs = UNCAPPED_MS;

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
    const cap = CAPS_MS.find((ms) => Math.abs(medianMs - ms) <= CAP_TOLERANCE_MS);
    if (this.tier === 'low') {
      this.paceMs = cap ?? UNCAPPED_MS;
      this.smoothWindows = medianMs <= SMOOTH_MS || cap ? this.smoothWindows + 1 : 0;
      if (this.failures < TRIES && this.smoothWindows >= BACK_OFF ** this.failures) this.tier = 'high';
    } else if (medianMs > (SLOW_MS * this.paceMs) / UNCAPPED_MS) {
      this.tier = 'low';
      this.smoothWindows = 0;
      this.failures++;
    } else if (medianMs <= SMOOTH_MS) this.paceMs = UNCAPPED_MS;
  }
}
