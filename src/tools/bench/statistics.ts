export interface Spread {
  readonly median: number;
  readonly p95: number;
}

/** By nearest rank, so each figure is one that was measured. */
export function spreadOf(samples: readonly number[]): Spread {
  if (samples.length === 0) throw new Error('Nothing was measured.');
  const sorted = [...samples].sort((a, b) => a - b);
  const at = (share: number): number => sorted[Math.ceil(share * sorted.length) - 1] ?? NaN;
  return { median: at(0.5), p95: at(0.95) };
}

export interface ScriptTimes {
  /** Elapsed, which includes waiting for a core. */
  readonly scriptMs: Spread;
  readonly cpuMs: Spread & { readonly worst: number };
}

export function scriptTimesOf(frames: readonly { readonly scriptMs: number; readonly cpuMs: number }[]): ScriptTimes {
  const cpu = frames.map(({ cpuMs }) => cpuMs);
  return {
    scriptMs: spreadOf(frames.map(({ scriptMs }) => scriptMs)),
    cpuMs: { ...spreadOf(cpu), worst: Math.max(...cpu) },
  };
}

/** The frames that drew, and any other that cost more than most of them. Idle ones would flatter the percentiles. */
export function busyFrames<Frame extends Record<'drawCalls' | 'cpuMs', number>>(frames: readonly Frame[]): Frame[] {
  const { median } = spreadOf(frames.filter(({ drawCalls }) => drawCalls > 0).map(({ cpuMs }) => cpuMs));
  return frames.filter(({ drawCalls, cpuMs }) => drawCalls > 0 || cpuMs > median);
}
