import { findCutOff } from '../room/findCutOff';
import type { FloorPlan } from '../room/FloorPlan';
import { distanceBetween, distanceToFootprint, type Footprint, overlaps, type Point } from '../room/footprint';
import { MOST_TABLES, tableSetsOf } from '../service/arrangement';
import { isFitForService, strandedPlaces } from '../service/strandedPlaces';
import type { CafeLayout } from './types';

/** Triangles are counted beyond the authored scene's, so what is put away makes room. */
export const ALLOWANCE = { triangles: 15_000, changes: 150 };
/** In metres, round the door, the spawn and the places in the queue. */
const KEPT_CLEAR = 0.45;
/** A chair may be tucked under a table, and leaves may touch, so only this share of a footprint must be free. */
const CORE = 0.7;
const FEWEST_TABLES = 2;

export type LayoutFault =
  'noHold' | 'overlap' | 'doorway' | 'seat' | 'station' | 'queue' | 'needed' | 'tables' | 'tooManyTables' | 'budget';

export interface Furnished {
  readonly plan: FloorPlan;
  readonly layout: CafeLayout;
  readonly addedTriangles: number;
}

function coreOf(footprint: Footprint): Footprint {
  const mean = (axis: keyof Point): number =>
    footprint.reduce((sum, corner) => sum + corner[axis], 0) / footprint.length;
  const [x, z] = [mean('x'), mean('z')];
  return footprint.map((corner) => ({ x: x + (corner.x - x) * CORE, z: z + (corner.z - z) * CORE }));
}

/** The quick part of the check, for a thing that is being dragged. */
export function findClash({ footprints, owners, door, spawn, queue }: FloorPlan, id: string): LayoutFault | null {
  const isIts = (index: number): boolean =>
    owners[index] === id || [`${id}/`, `${id} collider`].some((part) => owners[index]?.startsWith(part));
  for (const footprint of footprints.filter((_, index) => isIts(index))) {
    const core = coreOf(footprint);
    if (footprints.some((other, index) => !isIts(index) && overlaps(core, coreOf(other)))) return 'overlap';
    if ([door, spawn, ...queue].some((spot) => spot && distanceToFootprint(spot, footprint) < KEPT_CLEAR))
      return 'doorway';
  }
  return null;
}

function findServiceFault(plan: FloorPlan, authored: FloorPlan): LayoutFault | null {
  const laid = (room: FloorPlan): number => tableSetsOf(room).filter(({ seats }) => seats.length >= 2).length;
  if (!isFitForService(authored)) return null;
  if (laid(plan) < Math.min(FEWEST_TABLES, laid(authored))) return 'tables';
  if (!isFitForService(plan)) return 'needed';
  if (tableSetsOf(plan).length > Math.max(MOST_TABLES, tableSetsOf(authored).length)) return 'tooManyTables';
  const count = strandedPlaces(plan).length;
  return count > 0 && count > strandedPlaces(authored).length ? 'station' : null;
}

/** Why a café cannot stay as it is, if it cannot. What was already wrong with it as authored is not held against it. */
export function findLayoutFault({ plan, layout, addedTriangles }: Furnished, authored: FloorPlan): LayoutFault | null {
  if (addedTriangles > ALLOWANCE.triangles || layout.changes.length > ALLOWANCE.changes) return 'budget';
  for (const { id, place } of layout.changes) {
    const clash = place && findClash(plan, id);
    if (clash) return clash;
  }
  const cutOff = findCutOff(plan);
  const known = cutOff.length > 0 ? findCutOff(authored) : [];
  const fresh = cutOff.find(
    ({ spot }) => !known.some((old) => old.spot.id === spot.id && distanceBetween(old.spot, spot) === 0),
  );
  return fresh?.kind ?? findServiceFault(plan, authored);
}
