import { Vector3 } from '@babylonjs/core/Maths/math.vector';
import { AbstractMesh } from '@babylonjs/core/Meshes/abstractMesh';
import type { Node } from '@babylonjs/core/node';
import type { Scene } from '@babylonjs/core/scene';
import { nodesWithRole } from '../loading/nodesWithRole';
import { type Footprint, footprintOf, type Point } from '../navigation/footprint';
import { WalkGrid } from '../navigation/WalkGrid';
import type { Collider } from '../schema/marks';
import { readMarks } from '../schema/readMarks';

/** A marked place, and the way it faces in radians from +z towards +x. */
export interface Spot extends Point {
  readonly y: number;
  readonly yaw: number;
  readonly name: string;
}

export interface Seat extends Spot {
  /** Of the surface sat on, above the seat's origin, in metres. */
  readonly height: number;
}

export interface FloorPlan {
  readonly footprints: readonly Footprint[];
  readonly grid: WalkGrid;
  readonly door: Spot | undefined;
  /** Place 1 first. */
  readonly queue: readonly Spot[];
  readonly seats: readonly Seat[];
}

/** For a seat that is only a marker, in metres. */
const USUAL_SEAT_HEIGHT = 0.45;
const CYLINDER_SIDES = 16;

function spotOf(node: Node): Spot {
  const world = node.computeWorldMatrix(true);
  const { x, y, z } = world.getTranslation();
  const forward = Vector3.TransformNormal(Vector3.Forward(), world);
  return { x, y, z, yaw: Math.atan2(forward.x, forward.z), name: node.name };
}

function trianglesOf(mesh: AbstractMesh): [Vector3, Vector3, Vector3][] {
  const world = mesh.computeWorldMatrix(true);
  const [positions, indices] = [mesh.getVerticesData('position') ?? [], mesh.getIndices() ?? []];
  const corner = (index: number): Vector3 =>
    Vector3.TransformCoordinates(Vector3.FromArray(positions, 3 * (indices[index] as number)), world);
  return Array.from({ length: Math.floor(indices.length / 3) }, (_, face) => [
    corner(3 * face),
    corner(3 * face + 1),
    corner(3 * face + 2),
  ]);
}

/** The corners of each convex solid that the collider is made of. */
function solidsOf(mesh: AbstractMesh, collider: Collider): Vector3[][] {
  if (collider === 'mesh') return trianglesOf(mesh);
  const world = mesh.computeWorldMatrix(true);
  const { vectors, center, extendSize } = mesh.getBoundingInfo().boundingBox;
  const radius = Math.max(extendSize.x, extendSize.z);
  const corners =
    collider === 'box'
      ? vectors
      : Array.from({ length: 2 * CYLINDER_SIDES }, (_, index) => {
          const angle = (2 * Math.PI * index) / CYLINDER_SIDES;
          const y = index < CYLINDER_SIDES ? extendSize.y : -extendSize.y;
          return new Vector3(radius * Math.sin(angle), y, radius * Math.cos(angle)).add(center);
        });
  return [corners.map((corner) => Vector3.TransformCoordinates(corner, world))];
}

/** The highest surface right above the seat's origin. Unseen colliders have no material, and are not sat on. */
function seatOf(node: Node): Seat {
  const spot = spotOf(node);
  const meshes = [node, ...node.getChildMeshes()].filter((part) => part instanceof AbstractMesh);
  const heights = meshes
    .filter((mesh) => mesh.material ?? meshes.length === 1)
    .flatMap(trianglesOf)
    .filter((corners) => {
      const sides = corners.map((from, index) => {
        const to = corners[(index + 1) % 3] as Vector3;
        return (to.x - from.x) * (spot.z - from.z) - (to.z - from.z) * (spot.x - from.x);
      });
      return sides.every((side) => side >= -1e-6) || sides.every((side) => side <= 1e-6);
    })
    .map(([a, b, c]) => (a.y + b.y + c.y) / 3 - spot.y)
    .filter((height) => height > 0.2 && height < 0.85);
  return { ...spot, height: heights.length > 0 ? Math.max(...heights) : USUAL_SEAT_HEIGHT };
}

/** Where guests can go in the scene as it stands. Equipment is in the way whether it is shown or not. */
export function readFloorPlan(scene: Scene): FloorPlan {
  const [door] = nodesWithRole(scene, 'door').map(({ node }) => spotOf(node));
  const queue = nodesWithRole(scene, 'queue')
    .sort((a, b) => a.role.place - b.role.place)
    .map(({ node }) => spotOf(node));
  const seats = nodesWithRole(scene, 'seat')
    .filter(({ node }) => node.isEnabled())
    .map(({ node }) => seatOf(node));
  const floorY = (door ?? queue[0])?.y ?? 0;
  const footprints = scene.meshes
    .flatMap((mesh) => {
      const { collider } = readMarks(mesh.metadata).marks;
      return collider && mesh.getTotalVertices() > 0 ? solidsOf(mesh, collider) : [];
    })
    .map((corners) =>
      footprintOf(
        corners.flatMap((corner) => corner.asArray()),
        floorY,
      ),
    )
    .filter((footprint) => footprint !== null);
  return {
    footprints,
    grid: new WalkGrid(footprints, [...(door ? [door] : []), ...queue, ...seats]),
    door,
    queue,
    seats,
  };
}
