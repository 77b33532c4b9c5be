import { Vector3 } from '@babylonjs/core/Maths/math.vector';
import { AbstractMesh } from '@babylonjs/core/Meshes/abstractMesh';
import type { Node } from '@babylonjs/core/node';
import type { Scene } from '@babylonjs/core/scene';
import type { FloorPlan, Seat, Spot, StationSpot } from '../../rules/room/FloorPlan';
import { isFitting, type ThingSpot } from '../../rules/room/FloorPlan';
import { distanceBetween, type Footprint, footprintOf } from '../../rules/room/footprint';
import { nodesWithRole } from '../loading/nodesWithRole';
import type { Collider, Marks, RoleName } from '../schema/marks';
import { readMarks } from '../schema/readMarks';

/** For a seat that is only a marker, in metres. */
const USUAL_SEAT_HEIGHT = 0.45;
const CYLINDER_SIDES = 16;

function spotOf(node: Node): Spot {
  const world = node.computeWorldMatrix(true);
  const { x, y, z } = world.getTranslation();
  const forward = Vector3.TransformNormal(Vector3.Forward(), world);
  return { x, y, z, yaw: Math.atan2(forward.x, forward.z), id: node.id };
}

/** A table is as high as its own mesh, whatever stands on it. A plant's size is that of its leaves too. */
function thingOf(node: Node, role: RoleName | undefined): ThingSpot {
  const spot = spotOf(node);
  const parts = role === 'plant' || !(node instanceof AbstractMesh) ? [node, ...node.getChildMeshes()] : [node];
  const corners = parts
    .filter((part) => part instanceof AbstractMesh)
    .flatMap((mesh) => {
      const world = mesh.computeWorldMatrix(true);
      return mesh.getBoundingInfo().boundingBox.vectors.map((corner) => Vector3.TransformCoordinates(corner, world));
    });
  const radius = Math.max(0, ...corners.map((corner) => distanceBetween(corner, spot))) / Math.SQRT2;
  return { ...spot, radius, height: Math.max(0, ...corners.map(({ y }) => y - spot.y)) };
}

function ownerIdOf(node: Node): string {
  let owner: Node | null = node;
  while (owner && !readMarks(owner.metadata).marks.role) owner = owner.parent;
  return (owner ?? node).id;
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
  // As in the physics, a cylinder stays round however its mesh is stretched.
  const stretch = Math.abs(mesh.absoluteScaling.z / mesh.absoluteScaling.x) || 1;
  const [across, along] = [
    Math.max(extendSize.x, extendSize.z * stretch),
    Math.max(extendSize.z, extendSize.x / stretch),
  ];
  const corners =
    collider === 'box'
      ? vectors
      : Array.from({ length: 2 * CYLINDER_SIDES }, (_, index) => {
          const angle = (2 * Math.PI * index) / CYLINDER_SIDES;
          const y = index < CYLINDER_SIDES ? extendSize.y : -extendSize.y;
          return new Vector3(across * Math.sin(angle), y, along * Math.cos(angle)).add(center);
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

/** What one node adds to the plan. */
interface Entry {
  readonly marks: Marks;
  readonly spot: Spot;
  readonly thing: ThingSpot | undefined;
  readonly owner: string;
  readonly seat: Seat | undefined;
  readonly footprints: readonly Footprint[];
  readonly openAir: Footprint | null;
}

/** Reads the plan of a changing café, and measures again only the nodes that it is told have changed. */
export class FloorPlanReader {
  private readonly entries = new Map<Node, Entry>();
  private readonly floorY: number;
  private known: FloorPlan | undefined;

  /** Equipment is in the way whether it is shown or not. */
  constructor(scene: Scene) {
    const [level] = [...nodesWithRole(scene, 'door'), ...nodesWithRole(scene, 'queue')];
    this.floorY = level ? spotOf(level.node).y : 0;
    this.measure([...scene.transformNodes, ...scene.meshes]);
  }

  /** The same object until something on the floor has changed. */
  get plan(): FloorPlan {
    return (this.known ??= this.read());
  }

  private read(): FloorPlan {
    const entries = [...this.entries.values()];
    const spotWith = (role: RoleName): Spot | undefined => entries.find(({ marks }) => marks.role === role)?.spot;
    return {
      footprints: entries.flatMap(({ footprints }) => footprints),
      owners: entries.flatMap(({ footprints, owner }) => footprints.map(() => owner)),
      door: spotWith('door'),
      spawn: spotWith('spawn'),
      queue: entries
        .flatMap(({ marks, spot }) => (marks.role === 'queue' ? [{ spot, place: marks.place }] : []))
        .sort((a, b) => a.place - b.place)
        .map(({ spot }) => spot),
      seats: entries.flatMap(({ seat }) => seat ?? []),
      stations: entries.flatMap(({ marks, thing }): StationSpot[] =>
        marks.role === 'station' && thing ? [{ ...thing, ingredient: marks.ingredient }] : [],
      ),
      fittings: entries.flatMap(({ marks: { role }, thing }) => (isFitting(role) && thing ? [{ ...thing, role }] : [])),
      openAir: entries.flatMap(({ openAir }) => (openAir ? [openAir] : [])),
    };
  }

  measure(nodes: readonly Node[]): void {
    for (const node of nodes) {
      const { marks } = readMarks(node.metadata);
      if (!marks.collider && (!marks.role || marks.role === 'lamp')) continue;
      this.known = undefined;
      const isSolid = node instanceof AbstractMesh && node.getTotalVertices() > 0;
      const solids = isSolid && marks.collider ? solidsOf(node, marks.collider) : [];
      const footprints = solids
        .map((corners) => corners.flatMap((corner) => corner.asArray()))
        .map((corners) => footprintOf(corners, this.floorY))
        .filter((footprint) => footprint !== null);
      const seat = marks.role === 'seat' && node.isEnabled() ? seatOf(node) : undefined;
      const isThing = marks.role === 'station' || (isFitting(marks.role) && node.isEnabled());
      const thing = isThing ? thingOf(node, marks.role) : undefined;
      const [box] = isSolid && marks.role === 'outdoors' ? solidsOf(node, 'box') : [];
      const openAir = box
        ? footprintOf(
            box.flatMap((corner) => corner.asArray()),
            this.floorY,
          )
        : null;
      this.entries.set(node, { marks, spot: spotOf(node), thing, owner: ownerIdOf(node), seat, footprints, openAir });
    }
  }

  forget(nodes: readonly Node[]): void {
    for (const node of nodes) if (this.entries.delete(node)) this.known = undefined;
  }
}

export function readFloorPlan(scene: Scene): FloorPlan {
  return new FloorPlanReader(scene).plan;
}
