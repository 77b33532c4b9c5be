import type { GuestLook } from '../../../content/looks';
import type { Assembly } from '../../../modelling/Assembly';

/** Adds itself to a guest, in the colour that the sculptor already holds unless it paints another. */
export type Part = (s: Assembly, look: GuestLook) => unknown;

export const INK = '#33282A';
export const WHITE = '#FFFAF0';
export const GOLD = '#F0BE4A';
export const STEEL = '#B9C4CE';
export const WOOD = '#9A6A40';
export const PINK = '#F7A8A8';
export const GREEN = '#5C9E58';

/** Stands a lathe or a ring on edge, so that its axis points forwards. */
export const FORWARDS = [Math.PI / 2, 0, 0] as const;
