import type { ShiftState } from './types';

export interface Medal {
  readonly id: 'bronze' | 'silver' | 'gold';
  readonly sales: number;
  readonly reputation: number;
}

/** @param medals From the lowest to the best. */
export function medalFor(medals: readonly Medal[], result: Pick<ShiftState, 'sales' | 'reputation'>): Medal | null {
  return medals.findLast(({ sales, reputation }) => result.sales >= sales && result.reputation >= reputation) ?? null;
}
