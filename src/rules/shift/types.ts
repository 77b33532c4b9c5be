import type { RandomState } from '../Random';

export interface Drink {
  readonly id: string;
  /** Ingredient ids. Their order counts only in a `layered` shift. */
  readonly recipe: readonly string[];
  readonly price: number;
}

export interface ShiftGoal {
  readonly kind: 'sales' | 'cups' | 'combo';
  readonly target: number;
}

/** A guest's change to the recipe. */
export interface OrderRequest {
  readonly kind: 'without' | 'extra';
  readonly ingredient: string;
}

/** Each is off unless given. A chance runs from 0 to 1 and is drawn for every order. */
export interface ShiftTwists {
  /** Replaces `salesGoal`. */
  readonly goal?: ShiftGoal;
  /** The first miss or walkout ends the shift. */
  readonly suddenDeath?: boolean;
  /** The first guest waits `ms`, and each later one `shrink` times as long as the last, down to `floorMs`. */
  readonly patience?: { readonly ms: number; readonly shrink: number; readonly floorMs: number };
  /** `counts` says how many clues each drink has. */
  readonly clues?: { readonly chance: number; readonly counts: Readonly<Record<string, number>> };
  /** The ticket goes blank after this long, and a miss brings it back. */
  readonly fadeMs?: number;
  /** Ingredients must go in in the recipe's order. */
  readonly layered?: boolean;
  /** The ingredients change places after every so many cups. */
  readonly shuffleEvery?: number;
  /** The chance that a guest asks for another drink once the first ingredient is in. */
  readonly fickleChance?: number;
  readonly requests?: { readonly chance: number; readonly options: readonly OrderRequest[] };
  /** Added to the clock by each good serve. */
  readonly overtimeMs?: number;
  /** The chance that a guest asks only for what the last guest had. */
  readonly echoChance?: number;
  /** Some guests name one drink of a pair and mean the other. */
  readonly opposites?: { readonly chance: number; readonly pairs: readonly (readonly [string, string])[] };
  /** The shift ends when reputation is gone, and can be rescued once. */
  readonly endless?: { readonly rescueReputation: number };
}

export interface ShiftConfig extends ShiftTwists {
  /** The ingredients on offer, in key order. */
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
  /** What the guest wants, however the ticket puts it. */
  readonly drink: string;
  /** The ticket shows the drink's clue of this index instead of its name. */
  readonly clue?: number;
  /** The ticket says only "the same again". */
  readonly echo?: true;
  /** The ticket names this drink, the opposite of the one wanted. */
  readonly says?: string;
  readonly request?: OrderRequest;
  /** The drink that the guest is about to switch to. */
  readonly changesTo?: string;
  readonly changed?: true;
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
  /** Ingredient ids, in today's key order. */
  readonly bench: readonly string[];
  readonly walkouts: number;
  /** Overtime earned so far. */
  readonly bonusMs: number;
  /** When the guest's patience began to run. */
  readonly orderedAtMs: number;
  /** When the ticket was last freshly shown. */
  readonly shownAtMs: number;
  readonly rescued: boolean;
  readonly random: RandomState;
}

export type ShiftCommand =
  | { readonly type: 'start' }
  | { readonly type: 'tick'; readonly ms: number }
  | { readonly type: 'toggle'; readonly ingredient: string }
  | { readonly type: 'empty' }
  | { readonly type: 'serve' }
  | { readonly type: 'pause' }
  | { readonly type: 'resume' }
  | { readonly type: 'rescue' };

export type ShiftRefusal =
  'notRunning' | 'notPaused' | 'alreadyRunning' | 'unknownIngredient' | 'doubleTap' | 'noRescue';

export type ShiftEvent =
  | { readonly type: 'started' }
  | { readonly type: 'ordered'; readonly order: Order }
  | { readonly type: 'added'; readonly ingredient: string }
  | { readonly type: 'removed'; readonly ingredient: string }
  | { readonly type: 'emptied' }
  | { readonly type: 'served'; readonly order: Order; readonly gain: number; readonly combo: number }
  | { readonly type: 'missed'; readonly order: Order }
  | { readonly type: 'missionCompleted'; readonly bonus: number }
  | { readonly type: 'left'; readonly order: Order }
  | { readonly type: 'changed'; readonly order: Order }
  | { readonly type: 'shuffled' }
  | { readonly type: 'overtime'; readonly ms: number }
  | { readonly type: 'rescued' }
  | { readonly type: 'paused' }
  | { readonly type: 'resumed' }
  | { readonly type: 'ended'; readonly won: boolean }
  | { readonly type: 'refused'; readonly reason: ShiftRefusal };

export interface ShiftStep {
  readonly state: ShiftState;
  readonly events: readonly ShiftEvent[];
}
