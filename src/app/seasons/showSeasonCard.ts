import type { Parts } from '../Parts';

export function showSeasonCard(_parts: Parts, _signal: AbortSignal, onDone: () => void): void {
  onDone();
}
