import { type FloorPlan, type Seat, type Spot, spotsOf } from './FloorPlan';
import { distanceBetween, type Point } from './footprint';
import { SEAT_REACH, WalkGrid } from './WalkGrid';

/** In metres. */
const DOORSTEP = 2;
const ELBOW_ROOM = 0.95;
const BESIDE_SEAT = 0.58;
/** A guest keeps this much free floor ahead at the counter, beyond their own width, for what they hold. */
const ARM_ROOM = 0.36;
const ROOM_TO_PASS = 0.3;

function shifted(spot: Spot, right: number, forward: number, yaw = spot.yaw): Spot {
  const [sin, cos] = [Math.sin(yaw), Math.cos(yaw)];
  return { ...spot, x: spot.x + right * cos + forward * sin, z: spot.z - right * sin + forward * cos };
}

/** The places that guests use, worked out from the scene's marks, and the ways between them. */
export class Routes {
  readonly counter: Spot;
  readonly queue: readonly Spot[];
  /** Where a guest steps with their cup, to make way. */
  readonly aside: Spot;
  readonly door: Spot;
  /** Where guests appear and vanish. */
  readonly outside: Spot;
  /** Each seat that can be reached, and the floor from which a guest hops onto it. */
  readonly seats: ReadonlyMap<Seat, Point>;
  readonly grid: WalkGrid;
  /** With the people in the queue as obstacles too. */
  private politeGrid: WalkGrid | undefined;

  constructor(
    private readonly plan: FloorPlan,
    first: Spot,
  ) {
    const { footprints, door, queue, seats } = plan;
    const grid = (this.grid = new WalkGrid(footprints, spotsOf(plan)));
    const stepBack = [0, 0.1, 0.2, 0.3].find((back) => grid.isFree(shifted(first, 0, ARM_ROOM - back))) ?? 0;
    const places = queue.map(
      (place) => [shifted(place, 0, -stepBack, first.yaw)].find((spot) => grid.isFree(spot)) ?? place,
    );
    this.counter = places[0] ?? first;
    this.queue = places.slice(1);
    this.door = door ?? places.at(-1) ?? first;
    this.outside = shifted(this.door, 0, door ? -DOORSTEP : 0);
    const next = this.queue[0] ?? this.door;
    this.aside =
      [ELBOW_ROOM, -ELBOW_ROOM]
        .map((right) => shifted(this.counter, right, 0))
        .sort((a, b) => distanceBetween(b, next) - distanceBetween(a, next))
        .find((spot) => grid.isFree(spot) && grid.connects(spot, this.counter)) ?? this.counter;
    this.seats = new Map(
      seats.flatMap((seat) => {
        const way =
          [BESIDE_SEAT, -BESIDE_SEAT]
            .map((right) => shifted(seat, right, 0))
            .sort((a, b) => distanceBetween(a, this.counter) - distanceBetween(b, this.counter))
            .find((side) => grid.isFree(side) && grid.connects(side, this.door)) ??
          grid.nearestTo(seat, this.door, SEAT_REACH);
        return way ? [[seat, way]] : [];
      }),
    );
  }

  /** Round the queue where there is room to. Null if furniture shuts the way. */
  between(from: Point, to: Point): Point[] | null {
    const polite = (this.politeGrid ??= this.withPeople());
    return (polite.isFree(to) ? polite.path(from, to) : null) ?? this.grid.path(from, to);
  }

  private withPeople(): WalkGrid {
    const people = [this.counter, ...this.queue].map(({ x, z }) => [
      { x: x - ROOM_TO_PASS, z },
      { x, z: z - ROOM_TO_PASS },
      { x: x + ROOM_TO_PASS, z },
      { x, z: z + ROOM_TO_PASS },
    ]);
    return new WalkGrid([...this.plan.footprints, ...people], spotsOf(this.plan));
  }
}
