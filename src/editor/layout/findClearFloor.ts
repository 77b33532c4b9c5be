import { findCutOff } from '../../rules/room/findCutOff';
import type { FloorPlan } from '../../rules/room/FloorPlan';
import { distanceToFootprint, type Footprint, overlaps, type Point } from '../../rules/room/footprint';
import { Routes } from '../../rules/room/Routes';
import { strandedPlaces } from '../../rules/service/strandedPlaces';

/** In metres: the step and the reach of the search, and the room left beside the guests' way and round each mark. */
const [STEP, REACH, CLEARANCE] = [0.25, 8, 0.5];
/** Each takes a walk over the whole floor. */
const MOST_TRIALS = 40;

function wayIn(routes: Routes): Point[] {
  const corners = [routes.door, ...(routes.grid.path(routes.door, routes.counter) ?? [])];
  return corners.flatMap((to, index) => {
    const from = corners[index - 1] ?? to;
    return Array.from({ length: 20 }, (_, step) => ({
      x: from.x + ((to.x - from.x) * step) / 19,
      z: from.z + ((to.z - from.z) * step) / 19,
    }));
  });
}

/** Seats, stations and what Table Service is played with. */
function countCutOff(plan: FloorPlan): number {
  return findCutOff(plan).length + strandedPlaces(plan).length;
}

/** The place nearest to `wanted` at which a solid thing of this size is in nobody's way. `wanted` itself if there is none. */
export function findClearFloor(plan: FloorPlan, wanted: Point, width: number, depth: number): Point {
  const [first] = plan.queue;
  if (!first) return wanted;
  const routes = new Routes(plan, first);
  const marks = [...wayIn(routes), ...plan.queue, ...(plan.spawn ? [plan.spawn] : [])];
  const cutOff = countCutOff(plan);
  const footprintAt = ({ x, z }: Point): Footprint =>
    [
      [-1, -1],
      [1, -1],
      [1, 1],
      [-1, 1],
    ].map(([across = 0, along = 0]) => ({ x: x + (across * width) / 2, z: z + (along * depth) / 2 }));
  const steps = Array.from({ length: (2 * REACH) / STEP + 1 }, (_, index) => index * STEP - REACH);
  const places = steps
    .flatMap((x) => steps.map((z) => ({ x, z })))
    .sort((a, b) => Math.hypot(a.x, a.z) - Math.hypot(b.x, b.z))
    .map(({ x, z }) => ({ x: wanted.x + x, z: wanted.z + z }));
  let trials = 0;
  for (const place of places) {
    const footprint = footprintAt(place);
    const isIndoors =
      routes.grid.connects(routes.counter, place) &&
      plan.openAir?.every((area) => !overlaps(area, footprint)) !== false;
    if (!isIndoors || marks.some((mark) => distanceToFootprint(mark, footprint) < CLEARANCE)) continue;
    if (plan.footprints.some((other) => overlaps(other, footprint))) continue;
    if (countCutOff({ ...plan, footprints: [...plan.footprints, footprint] }) <= cutOff) return place;
    if (++trials === MOST_TRIALS) break;
  }
  return wanted;
}
