import { Random } from '../Random';
import { applyCommand, canRescue, MAX_OVERTIME, readyState } from './applyCommand';
import { checkConfig } from './checkConfig';
import { goalOf } from './goalOf';
import { patienceFor } from './patienceFor';
import { recipeFor } from './recipeFor';
import type { ShiftCommand, ShiftConfig, ShiftEvent, ShiftGoal, ShiftState } from './types';

/** Holds one shift's state and applies commands to it. */
export class ShiftController {
  private current: ShiftState;

  /** @param from A seed for a new shift, or a stored state to go on from. */
  constructor(
    readonly config: ShiftConfig,
    from: number | ShiftState,
  ) {
    checkConfig(config);
    this.current = typeof from === 'number' ? readyState(config, Random.seeded(from, 'shift').state) : from;
  }

  get state(): ShiftState {
    return this.current;
  }

  get remainingMs(): number {
    return this.config.durationMs + this.current.bonusMs - this.current.elapsedMs;
  }

  /** No further serve adds time. */
  get isOvertimeSpent(): boolean {
    return this.current.bonusMs >= this.config.durationMs * MAX_OVERTIME;
  }

  get missionProgress(): number {
    return Math.min(this.current.served, this.config.mission.serves);
  }

  get goal(): ShiftGoal & { readonly progress: number } {
    return goalOf(this.config, this.current);
  }

  /** From 1 down to 0, or null where guests wait for ever. */
  get patienceLeft(): number | null {
    const { order, elapsedMs, orderedAtMs } = this.current;
    if (!order || !this.config.patience) return null;
    return 1 - (elapsedMs - orderedAtMs) / patienceFor(this.config, order);
  }

  get orderVisible(): boolean {
    return this.current.elapsedMs - this.current.shownAtMs < (this.config.fadeMs ?? Infinity);
  }

  /** The cup that would satisfy the present order. */
  get wanted(): readonly string[] {
    return this.current.order ? recipeFor(this.config, this.current.order) : [];
  }

  get canRescue(): boolean {
    return canRescue(this.config, this.current);
  }

  dispatch(command: ShiftCommand): readonly ShiftEvent[] {
    const { state, events } = applyCommand(this.config, this.current, command);
    this.current = state;
    return events;
  }
}
