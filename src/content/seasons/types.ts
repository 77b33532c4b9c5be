import type { ShiftStageRules, TrayStageRules } from '../../rules/journey/types';
import type { Drink } from '../../rules/shift/types';
import type { TimeOfDay } from '../../rules/timeOfDay';
import type { Weather } from '../../rules/weather';
import type { Pour } from '../pours';
import type { SeasonTheme } from './theme';

export interface PackText {
  readonly ko: string;
  readonly en: string;
}

export const TWISTS = [
  'flawless',
  'impatient',
  'clues',
  'fading',
  'layers',
  'shuffle',
  'fickle',
  'requests',
  'overtime',
  'echo',
  'contrary',
] as const;
export type Twist = (typeof TWISTS)[number];

export interface SeasonIngredient {
  readonly id: string;
  readonly name: PackText;
  readonly pour: Pour;
}

export interface SeasonDrink extends Drink {
  readonly name: PackText;
}

export interface ShiftStage extends ShiftStageRules {
  readonly name: PackText;
  readonly twists: readonly Twist[];
  /** The drinks that no earlier stage of the season serves. */
  readonly newDrinks: readonly string[];
  /** Where and when it is played. By default, in the player's own café on a sunny noon. */
  readonly cafe?: string;
  readonly time?: TimeOfDay;
  readonly weather?: Weather;
}

export interface TrayStage extends TrayStageRules {
  readonly name: PackText;
}

export type Stage = ShiftStage | TrayStage;

/** What a shift needs to name and show a pack's own drinks. */
export interface SeasonMenu {
  readonly ingredients: readonly SeasonIngredient[];
  readonly drinks: readonly SeasonDrink[];
  readonly clues: ReadonlyMap<string, readonly PackText[]>;
}

export interface Season extends SeasonMenu {
  readonly id: string;
  readonly number: number | undefined;
  readonly name: PackText;
  readonly theme: SeasonTheme;
  readonly stages: readonly Stage[];
}

/** Enough of a pack for the season card, which shows before any pack is fetched. */
export interface SeasonSummary {
  readonly id: string;
  readonly number: number;
  readonly name: PackText;
  readonly theme: SeasonTheme;
  readonly stageCount: number;
}

export interface PackProblem {
  readonly file: string;
  /** A path such as `stages[3].goal.target`; empty when the whole file is at fault. */
  readonly field: string;
  readonly message: string;
}

export interface SeasonIndex {
  readonly seasons: readonly SeasonSummary[];
  readonly problems: readonly PackProblem[];
}
