import { type FloorPlan, missingFittings } from '../room/FloorPlan';
import { type Place, ServiceFloor } from './ServiceFloor';

export function isFitForService({ door, spawn, queue, fittings }: FloorPlan): boolean {
  return Boolean(door && spawn && queue[0]) && missingFittings(fittings.map(({ role }) => role)).length === 0;
}

/** What the barista cannot walk to. None, in a café where Table Service is not played. */
export function strandedPlaces(plan: FloorPlan): Place[] {
  return isFitForService(plan) ? new ServiceFloor(plan).places.filter(({ stand }) => !stand) : [];
}
