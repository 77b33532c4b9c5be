import type { ShiftConfig, ShiftState } from './types';

/** How a timed shift would close if it went on at its pace so far. */
export function projectedState(config: ShiftConfig, state: ShiftState): ShiftState {
  const pace = (config.durationMs + state.bonusMs) / Math.max(1, state.elapsedMs);
  return { ...state, sales: Math.floor(state.sales * pace), served: Math.floor(state.served * pace) };
}
