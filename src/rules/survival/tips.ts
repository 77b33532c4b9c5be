import type { Recipe, Tier } from './menuTypes';
import { luckOf } from './shop';
import { TIER_RULES } from './tiers';
import type { Run } from './types';

/** Each piece makes the café better known, and multiplies every tip by this. */
export const RENOWN = 1.12;
export const ROASTER_BONUS = 1.3;

export type Fittings = Pick<Run, 'equipment' | 'luck'>;

/** The tip is multiplied by a draw from this range. */
export function tipRange(luck: Run['luck']): [number, number] {
  const points = luckOf(luck);
  return [0.8 + 0.01 * points, 1.2 + 0.04 * points];
}

/** The tip for a perfect drink as a share of its price, before the customer's ways, the brewing and the draw. */
export function tipRate(equipment: readonly string[], tier: Tier, recipe: Recipe): number {
  const roasted = equipment.includes('roaster') && recipe.tags.includes('coffee');
  return TIER_RULES[tier].tipRate * RENOWN ** equipment.length * (roasted ? ROASTER_BONUS : 1);
}
