import type { VesselKind } from '../../content/vessels';
import { GLAZE, HOUSE_GREEN } from '../cup/vesselModels';

/** How a guest's own plain cup is stretched to pass for each vessel from afar, and its colour if it is china. */
export const STAND_IN_CUPS: Readonly<Record<VesselKind, { wide: number; tall: number; china?: string }>> = {
  tallGlass: { wide: 1, tall: 1 },
  frappeCup: { wide: 1.05, tall: 1.1 },
  demitasse: { wide: 0.85, tall: 0.5, china: GLAZE },
  mug: { wide: 1.1, tall: 0.8, china: HOUSE_GREEN },
  latteCup: { wide: 1.4, tall: 0.58, china: HOUSE_GREEN },
  teacup: { wide: 1.25, tall: 0.55 },
  bowl: { wide: 1.4, tall: 0.5 },
};
