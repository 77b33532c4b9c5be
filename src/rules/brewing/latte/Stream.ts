import { type LatteSurface, TICK_MS } from './LatteSurface';
import type { PourSample } from './types';

/** A resting pointer sends nothing, so a longer silence is a rest followed by a move of this length. */
const LONGEST_GLIDE_MS = 100;

/** One press of the pitcher. It turns input that comes at any rate into the surface's even ticks. */
export class Stream {
  private last: PourSample;
  private nextTickMs: number;

  constructor(
    private readonly surface: LatteSurface,
    start: PourSample,
  ) {
    this.last = start;
    this.nextTickMs = start.atMs + TICK_MS;
    surface.tick(start);
  }

  moveTo(sample: PourSample): void {
    const { last } = this;
    const glideMs = Math.min(LONGEST_GLIDE_MS, sample.atMs - last.atMs);
    for (; this.nextTickMs <= sample.atMs; this.nextTickMs += TICK_MS) {
      const share = Math.max(0, 1 - (sample.atMs - this.nextTickMs) / glideMs);
      this.surface.tick({ x: last.x + (sample.x - last.x) * share, y: last.y + (sample.y - last.y) * share });
    }
    this.last = sample;
  }

  /** Pours the ticks that no later input can change, so calling it more or less often gives the same picture. */
  restUntil(nowMs: number): void {
    for (; this.nextTickMs <= nowMs - LONGEST_GLIDE_MS; this.nextTickMs += TICK_MS) this.surface.tick(this.last);
  }

  end(sample: PourSample): void {
    this.moveTo(sample);
    // A flick can end between two ticks, and its last stretch is the point of the heart.
    this.surface.tick(sample);
    this.surface.lift();
  }
}
