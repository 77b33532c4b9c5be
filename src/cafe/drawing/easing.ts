/** Moves towards the target, by 63% of the way in `1 / rate` seconds at any frame rate. */
export function approach(value: number, target: number, rate: number, seconds: number): number {
  return target + (value - target) * Math.exp(-rate * seconds);
}

/** 0 up to `from`, 1 from `to` on, and an S-curve between. */
export function smoothstep(from: number, to: number, value: number): number {
  const share = Math.min(1, Math.max(0, (value - from) / (to - from)));
  return share * share * (3 - 2 * share);
}

/** From 0 to 1 with a little overshoot, for things that pop into being. */
export function pop(share: number): number {
  const left = Math.min(1, Math.max(0, share)) - 1;
  return 1 + left * left * (2.7 * left + 1.7);
}
