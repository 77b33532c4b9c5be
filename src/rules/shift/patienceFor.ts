import type { Order, ShiftConfig } from './types';

/** How long this order's guest waits, in ms. */
export function patienceFor({ patience }: ShiftConfig, { ticket }: Order): number {
  if (!patience) return Infinity;
  return Math.max(patience.floorMs, Math.round(patience.ms * patience.shrink ** (ticket - 1)));
}
