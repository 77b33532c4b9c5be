import { BackEase, CubicEase, EasingFunction } from '@babylonjs/core/Animations/easing';
import { Clamp, InverseLerp, SmoothStep } from '@babylonjs/core/Maths/math.scalar.functions';

function out(curve: EasingFunction): (progress: number) => number {
  curve.setEasingMode(EasingFunction.EASINGMODE_EASEOUT);
  return (progress) => curve.ease(Clamp(progress));
}

export const easeOut = out(new CubicEase());
/** Overshoots by a tenth before it settles, for things that pop into being. */
export const easeOutBack = out(new BackEase(0.43));

/** 0 up to `from`, 1 from `to` on, and an S-curve between. */
export function smoothstep(from: number, to: number, value: number): number {
  return SmoothStep(0, 1, InverseLerp(from, to, value));
}

/** Moves towards the target, by 63% of the way in `1 / rate` seconds at any frame rate. */
export function approach(value: number, target: number, rate: number, seconds: number): number {
  return target + (value - target) * Math.exp(-rate * seconds);
}
