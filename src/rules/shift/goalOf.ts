import type { ShiftConfig, ShiftGoal, ShiftState } from './types';

/** The shift's goal, and how far it has come in the goal's own unit. */
export function goalOf(config: ShiftConfig, state: ShiftState): ShiftGoal & { readonly progress: number } {
  const goal = config.goal ?? { kind: 'sales', target: config.salesGoal };
  return { ...goal, progress: { sales: state.sales, cups: state.served, combo: state.bestCombo }[goal.kind] };
}
