import { Random } from '../Random';
import { gradeHit, type HitWindow } from './hits';
import type { BrewingAids, GameResult } from './types';

const WINDOW: HitWindow = { perfect: 65, good: 190 };
const PERK_WIDENING = 1.6;
/** A shorter hold is a slip of the finger, and the player may start again. */
const SLIP_MS = 250;

export interface SteamGauge {
  /** How long the milk takes to boil over, in ms held. */
  readonly fullMs: number;
  /** The middle of the sweet spot, in ms held. */
  readonly sweetMs: number;
  readonly window: HitWindow;
  /** Above 1 the needle gathers speed; below 1 it leaps and then slows. */
  readonly curve: number;
  /** How strongly the steam comes in gusts, from 0 to 1. */
  readonly gust: number;
}

export function dealSteam(seed: string, { steamPerk }: BrewingAids): SteamGauge {
  const random = Random.seeded(seed, 'steam');
  const widening = steamPerk ? PERK_WIDENING : 1;
  const fullMs = random.int(2000, 2800);
  return {
    fullMs,
    sweetMs: Math.round(fullMs * random.float(0.58, 0.8)),
    window: { perfect: WINDOW.perfect * widening, good: WINDOW.good * widening },
    curve: random.float(0.85, 1.5),
    gust: random.pick([0, 0, 0.35, 0.6]),
  };
}

/** Where the needle stands, from 0 to 1. It never falls back. */
export function steamLevel({ fullMs, curve, gust }: SteamGauge, heldMs: number): number {
  const share = Math.min(1, Math.max(0, heldMs / fullMs));
  const turn = 6 * Math.PI;
  return (share + (gust * Math.sin(share * turn)) / turn) ** curve;
}

/** The result of letting go after `heldMs`, or `null` for a slip. */
export function releaseSteam({ sweetMs, window }: SteamGauge, heldMs: number): GameResult | null {
  if (heldMs < SLIP_MS) return null;
  const errorMs = heldMs - sweetMs;
  const score = Math.max(0, Math.round(100 - (50 * Math.abs(errorMs)) / window.good));
  return { kind: 'steam', grade: gradeHit(errorMs, window), score };
}
