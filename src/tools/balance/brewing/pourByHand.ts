import { performStep } from '../../../rules/brewing/latte/performStep';
import type { Point, PourSample, PourStep } from '../../../rules/brewing/latte/types';
import type { Random } from '../../../rules/Random';
import { drawError, type Skill } from './skills';

/** The presses of a hand that follows the guide: off the mark, early or late, at its own pace, and trembling. */
export function pourByHand(steps: readonly PourStep[], { wobble, timingMs }: Skill, random: Random): PourSample[][] {
  const miss = ({ x, y }: Point, by: number): Point => ({ x: x + drawError(by, random), y: y + drawError(by, random) });
  return steps.map((step) => {
    const aimed =
      'at' in step
        ? { ...step, at: miss(step.at, wobble) }
        : { ...step, path: step.path.map((at) => miss(at, wobble)) };
    const samples = performStep(aimed);
    const lengthMs = Math.max(1, samples.at(-1)?.atMs ?? 0);
    const stretch = 'at' in step ? Math.max(0.3, 1 + drawError(timingMs, random) / lengthMs) : random.float(0.7, 1.8);
    return samples.map((sample) => ({ ...miss(sample, wobble / 30), atMs: sample.atMs * stretch }));
  });
}
