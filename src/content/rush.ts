import type { Medal } from '../rules/shift/medalFor';
import type { ShiftConfig } from '../rules/shift/types';

/** In key order. Each has a station on the bar. */
export const RUSH_INGREDIENTS = ['ice', 'water', 'hotWater', 'milk', 'steamedMilk', 'espresso'] as const;
export type RushIngredient = (typeof RUSH_INGREDIENTS)[number];

export const RUSH_GUESTS = ['sunny', 'regular', 'photographer', 'hiker', 'quiet', 'friend'] as const;
export type RushGuest = (typeof RUSH_GUESTS)[number];

export const RUSH_MENU = [
  { id: 'icedAmericano', recipe: ['ice', 'water', 'espresso'], price: 3000 },
  { id: 'hotAmericano', recipe: ['hotWater', 'espresso'], price: 2700 },
  { id: 'icedLatte', recipe: ['ice', 'milk', 'espresso'], price: 4500 },
  { id: 'hotLatte', recipe: ['steamedMilk', 'espresso'], price: 4300 },
] as const satisfies readonly { id: string; recipe: readonly RushIngredient[]; price: number }[];
export type RushDrink = (typeof RUSH_MENU)[number]['id'];

export const RUSH: ShiftConfig = {
  ingredients: RUSH_INGREDIENTS,
  menu: RUSH_MENU,
  guests: RUSH_GUESTS,
  durationMs: 60_000,
  salesGoal: 20_000,
  comboBonus: 150,
  mission: { serves: 5, bonus: 1000 },
  startingReputation: 70,
  missPenalty: 5,
  doubleTapMs: 300,
};

/** About 10, 18 and 27 cups without a miss: one every 6, 3.3 and 2.2 seconds. */
export const RUSH_MEDALS: readonly Medal[] = [
  { id: 'bronze', sales: 45_000, reputation: 0 },
  { id: 'silver', sales: 90_000, reputation: 0 },
  { id: 'gold', sales: 150_000, reputation: 70 },
];
