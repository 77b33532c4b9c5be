import { easeOut, easeOutBack } from '../../common/easing';
import type { Motion, Pose } from './widget';

/** @param pose Gets the progress from 0 to 1, which stays at 0 during the delay. */
export function tween(durationMs: number, pose: (progress: number) => Pose, delayMs = 0): Motion {
  return { durationMs: durationMs + delayMs, at: (ms) => pose(Math.max(0, ms - delayMs) / durationMs) };
}

export function popIn(delayMs = 0): Motion {
  return tween(320, (t) => ({ scale: easeOutBack(t), alpha: Math.min(1, t * 4) }), delayMs);
}

export function slideIn(fromX: number, fromY: number): Motion {
  return tween(220, (t) => ({ x: fromX * (1 - easeOut(t)), y: fromY * (1 - easeOut(t)), alpha: 0.5 + easeOut(t) / 2 }));
}

/** For something that has just been placed or changed. */
export const BOUNCE: Motion = tween(90, (t) => ({ scale: 1.06 - 0.06 * t }));

export function pulse(periodMs: number, amount: number): Motion {
  return { durationMs: Infinity, at: (ms) => ({ scale: 1 + amount * Math.sin((ms / periodMs) * Math.PI) ** 2 }) };
}
