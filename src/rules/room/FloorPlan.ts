import type { Footprint, Point } from './footprint';

/** A marked place, and the way it faces in radians from +z towards +x. */
export interface Spot extends Point {
  readonly y: number;
  readonly yaw: number;
  /** Of its node in the scene. */
  readonly id: string;
}

export interface Seat extends Spot {
  /** Of the surface sat on, above the seat's origin, in metres. */
  readonly height: number;
}

export interface StationSpot extends Spot {
  readonly ingredient: string;
}

/** A café seen from above, as plain JSON. `WalkGrid` gives its walkable cells, and `Routes` the ways over them. */
export interface FloorPlan {
  readonly footprints: readonly Footprint[];
  readonly door: Spot | undefined;
  readonly spawn: Spot | undefined;
  /** Place 1 first. */
  readonly queue: readonly Spot[];
  readonly seats: readonly Seat[];
  readonly stations: readonly StationSpot[];
}

export function spotsOf({ door, spawn, queue, seats, stations }: FloorPlan): Spot[] {
  return [door ?? [], spawn ?? [], queue, seats, stations].flat();
}
