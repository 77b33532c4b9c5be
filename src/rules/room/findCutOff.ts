import { type FloorPlan, type Spot, spotsOf } from './FloorPlan';
import { ARM_REACH, SEAT_REACH, WalkGrid } from './WalkGrid';

/** Guests walk on the level of the door. In metres. */
const LEVEL_TOLERANCE = 0.3;

export interface CutOff {
  readonly spot: Spot;
  readonly kind: 'queue' | 'seat' | 'station';
  readonly cause: 'blocked' | 'offTheFloor';
}

/** The seats and places in the queue that no guest can reach from the door, and the stations out of the barista's reach. */
export function findCutOff(plan: FloorPlan): CutOff[] {
  const { door, spawn } = plan;
  const grid = new WalkGrid(plan.footprints, spotsOf(plan));
  const forGuests = (spots: readonly Spot[], kind: CutOff['kind'], reach: number): CutOff[] =>
    spots.flatMap((spot): CutOff[] => {
      if (!door) return [];
      if (Math.abs(spot.y - door.y) > LEVEL_TOLERANCE) return [{ spot, kind, cause: 'offTheFloor' }];
      return grid.connects(door, spot, reach) ? [] : [{ spot, kind, cause: 'blocked' }];
    });
  const stations = plan.stations.filter((spot) => spawn && !grid.connects(spawn, spot, ARM_REACH));
  return [
    ...forGuests(plan.queue, 'queue', 0),
    ...forGuests(plan.seats, 'seat', SEAT_REACH),
    ...stations.map((spot): CutOff => ({ spot, kind: 'station', cause: 'blocked' })),
  ];
}
