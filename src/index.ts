export { RUSH, RUSH_INGREDIENTS, RUSH_MEDALS, RUSH_MENU } from './content/rush';
export type { RushDrink, RushGuest, RushIngredient } from './content/rush';
export type { RandomState } from './rules/Random';
export { type Medal, medalFor } from './rules/shift/medalFor';
export { ShiftController } from './rules/shift/ShiftController';
export type * from './rules/shift/types';
