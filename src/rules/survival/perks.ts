import type { BrewingAids } from '../brewing/types';

export const PERK_IDS = [
  'piggyBank',
  'graceStamp',
  'hintPass',
  'insurance',
  'supplier',
  'bargainEye',
  'steamWrist',
  'puzzleSense',
] as const;
export type PerkId = (typeof PERK_IDS)[number];
export type PerkLevels = Readonly<Partial<Record<PerkId, number>>>;

/** `prices` are in beans, one for each level. `step` is what one level gives. */
export const PERKS: Readonly<Record<PerkId, { readonly prices: readonly number[]; readonly step: number }>> = {
  /** Dollars of starting cash. */
  piggyBank: { prices: [10, 40, 90], step: 20 },
  /** Days by which the payments are put back. */
  graceStamp: { prices: [30, 80, 160], step: 1 },
  /** Dollars off each day's first hint. */
  hintPass: { prices: [10, 25], step: 1 },
  /** Percent of the price paid out for each day's first bad drink. Under 50, or failing would beat a near miss. */
  insurance: { prices: [15, 45], step: 20 },
  /** Ingredients in each cup that cost a dollar less. */
  supplier: { prices: [35, 100], step: 1 },
  /** Percent off the first piece of equipment. */
  bargainEye: { prices: [20, 60], step: 40 },
  steamWrist: { prices: [40], step: 1 },
  puzzleSense: { prices: [40], step: 1 },
};

export function perkEffect(levels: PerkLevels, perk: PerkId): number {
  return (levels[perk] ?? 0) * PERKS[perk].step;
}

/** Null once the perk is at its top level. */
export function perkPrice(levels: PerkLevels, perk: PerkId): number | null {
  return PERKS[perk].prices[levels[perk] ?? 0] ?? null;
}

/** What a run has bought, and what it began with. */
export interface Holdings {
  readonly equipment: readonly string[];
  readonly perks: PerkLevels;
}

export function aidsOf({ equipment, perks }: Holdings): BrewingAids {
  return {
    premiumSteamer: equipment.includes('premiumSteamer'),
    steamPerk: perkEffect(perks, 'steamWrist') > 0,
    puzzlePerk: perkEffect(perks, 'puzzleSense') > 0,
  };
}
