import { type Pour, type PourForm, type PourSource, sourceOf } from './pours';

export const VESSEL_KINDS = ['tallGlass', 'demitasse', 'mug', 'latteCup', 'teacup', 'bowl', 'frappeCup'] as const;
export type VesselKind = (typeof VESSEL_KINDS)[number];

/** The most liquid that goes over ice cream in a bowl, and the most shots' worth in a demitasse, in ml. */
const [BOWLFUL, TWO_SHOTS] = [170, 165];

function volumeOf(pours: readonly Pour[]): number {
  return pours.reduce((sum, { volume }) => sum + volume, 0);
}

/** The vessel for these contents. It knows nothing of the order, so it cannot give that away. */
export function vesselOf(pours: readonly Pour[]): VesselKind {
  const has = (form: PourForm): boolean => pours.some((pour) => pour.form === form);
  const isFrom = (source: PourSource): boolean => pours.some((pour) => sourceOf(pour) === source);
  const liquids = pours.filter(({ form }) => form === 'liquid');
  const [volume, hot] = [volumeOf(liquids), volumeOf(liquids.filter((pour) => pour.hot))];
  if (has('scoop')) return has('ice') || volume > BOWLFUL ? 'frappeCup' : 'bowl';
  if (has('ice') || hot < volume / 2 || hot === 0) return has('cream') ? 'frappeCup' : 'tallGlass';
  if (volume <= TWO_SHOTS && liquids.every((pour) => sourceOf(pour) === 'groupHead')) return 'demitasse';
  if (has('cream')) return 'mug';
  if (isFrom('pitcher')) return 'latteCup';
  return isFrom('teapot') ? 'teacup' : 'mug';
}
