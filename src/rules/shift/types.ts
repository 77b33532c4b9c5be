import type { RandomState } from '../Random';

export interface Drink {
  readonly id: string;
  /** Ingredient ids, in any order. */
  readonly recipe: readonly string[];
  readonly price: number;
}

export interface ShiftConfig {
  /** Ingredient ids on the bench, in key order. */
  readonly ingredients: readonly string[];
  readonly menu: readonly Drink[];
  readonly guests: readonly string[];
  readonly durationMs: number;
  readonly salesGoal: number;
  /** Paid on top of the price, for each step of the combo before a serve. */
  readonly comboBonus: number;
  readonly mission: { readonly serves: number; readonly bonus: number };
  readonly startingReputation: number;
  readonly missPenalty: number;
  /** An empty serve this soon after the last serve is a slip of the finger. */
  readonly doubleTapMs: number;
}

export interface Order {
  /** Counts from 1, so that the same drink twice in a row still reads as a new order. */
  readonly ticket: number;
  readonly guest: string;
  readonly drink: string;
}

export type ShiftPhase = 'ready' | 'running' | 'paused' | 'ended';

export interface ShiftState {
  readonly phase: ShiftPhase;
  readonly elapsedMs: number;
  readonly sales: number;
  readonly reputation: number;
  readonly combo: number;
  readonly bestCombo: number;
  readonly served: number;
  readonly misses: number;
  /** Ingredient ids, in the order they were chosen. */
  readonly cup: readonly string[];
  readonly order: Order | null;
  readonly lastServeAtMs: number | null;
  readonly random: RandomState;
}

export type ShiftCommand =
  | { readonly type: 'start' }
  | { readonly type: 'tick'; readonly ms: number }
  | { readonly type: 'toggle'; readonly ingredient: string }
  | { readonly type: 'empty' }
  | { readonly type: 'serve' }
  | { readonly type: 'pause' }
  | { readonly type: 'resume' };

export type ShiftRefusal = 'notRunning' | 'notPaused' | 'alreadyRunning' | 'unknownIngredient' | 'doubleTap';

export type ShiftEvent =
  | { readonly type: 'started' }
  | { readonly type: 'ordered'; readonly order: Order }
  | { readonly type: 'added'; readonly ingredient: string }
  | { readonly type: 'removed'; readonly ingredient: string }
  | { readonly type: 'emptied' }
  | { readonly type: 'served'; readonly order: Order; readonly gain: number; readonly combo: number }
  | { readonly type: 'missed'; readonly order: Order }
  | { readonly type: 'missionCompleted'; readonly bonus: number }
  | { readonly type: 'paused' }
  | { readonly type: 'resumed' }
  | { readonly type: 'ended'; readonly won: boolean }
  | { readonly type: 'refused'; readonly reason: ShiftRefusal };

export interface ShiftStep {
  readonly state: ShiftState;
  readonly events: readonly ShiftEvent[];
}
