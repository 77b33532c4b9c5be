import { holdMsFor, LatteSurface, TICK_MS } from './LatteSurface';
import { Stream } from './Stream';
import type { PourSample, PourStep } from './types';

/** In cup radii a second. */
const PACE = { rock: 1.6, pull: 4 };
const TAP_MS = 80;

/** The press that makes a step exactly, from 0 ms, with a sample for every tick. */
export function performStep(step: PourStep): PourSample[] {
  if ('at' in step) {
    const heldMs = step.kind === 'dot' ? TAP_MS : holdMsFor(step.radius);
    return Array.from({ length: Math.round(heldMs / TICK_MS) }, (_, tick) => ({ ...step.at, atMs: tick * TICK_MS }));
  }
  const samples: PourSample[] = [];
  for (const to of step.path) {
    const from = samples.at(-1) ?? to;
    const ticks = Math.max(
      1,
      Math.round((1000 * Math.hypot(to.x - from.x, to.y - from.y)) / PACE[step.kind] / TICK_MS),
    );
    for (let tick = 1; tick <= ticks; tick++) {
      const share = tick / ticks;
      samples.push({
        x: from.x + (to.x - from.x) * share,
        y: from.y + (to.y - from.y) * share,
        atMs: samples.length * TICK_MS,
      });
    }
  }
  return samples;
}

export function pourPresses(presses: readonly (readonly PourSample[])[]): LatteSurface {
  const surface = new LatteSurface();
  for (const samples of presses) {
    const [first] = samples;
    if (!first) continue;
    const stream = new Stream(surface, first);
    for (const sample of samples.slice(1)) stream.moveTo(sample);
    stream.end(samples.at(-1) ?? first);
  }
  return surface;
}
