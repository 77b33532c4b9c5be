import { Random } from '../Random';
import { applyCommand, readyState } from './applyCommand';
import { checkConfig } from './checkConfig';
import type { ShiftCommand, ShiftConfig, ShiftEvent, ShiftState } from './types';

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
    return this.config.durationMs - this.current.elapsedMs;
  }

  get missionProgress(): number {
    return Math.min(this.current.served, this.config.mission.serves);
  }

  dispatch(command: ShiftCommand): readonly ShiftEvent[] {
    const { state, events } = applyCommand(this.config, this.current, command);
    this.current = state;
    return events;
  }
}
