import { Camera } from '@babylonjs/core/Cameras/camera';
import { Vector3 } from '@babylonjs/core/Maths/math.vector';
import { AbstractMesh } from '@babylonjs/core/Meshes/abstractMesh';
import type { Node } from '@babylonjs/core/node';
import type { Collider, Role } from '../../cafe/schema/marks';

/** Polylines in the world. */
export type Outline = Vector3[][];

const SIDES = 16;

function ring(radius: number, y: number): Vector3[] {
  return Array.from({ length: SIDES + 1 }, (_, side) => {
    const angle = (2 * Math.PI * side) / SIDES;
    return new Vector3(radius * Math.sin(angle), y, radius * Math.cos(angle));
  });
}

function rectangle(x: number, y: number, z: number): Vector3[] {
  return [1, -1, -1, 1, 1].map((across, corner) => new Vector3(across * x, y, corner === 2 || corner === 3 ? -z : z));
}

function prism(bottom: readonly Vector3[], top: readonly Vector3[], every: number): Outline {
  const uprights = bottom.map((point, index) => [point, top[index] ?? point]);
  return [[...bottom], [...top], ...uprights.filter((_, index) => index % every === 0)];
}

function triangles(mesh: AbstractMesh): Outline {
  const [positions, indices] = [mesh.getVerticesData('position') ?? [], mesh.getIndices() ?? []];
  return Array.from({ length: indices.length / 3 }, (_, face) =>
    [0, 1, 2, 0].map((corner) => Vector3.FromArray(positions, 3 * (indices[3 * face + corner] ?? 0))),
  );
}

export function colliderOutline(mesh: AbstractMesh, collider: Collider): Outline {
  const world = mesh.computeWorldMatrix(true);
  if (collider === 'mesh')
    return triangles(mesh).map((line) => line.map((p) => Vector3.TransformCoordinates(p, world)));
  // As in the game, a cylinder stays round however its mesh is stretched.
  const { center, extendSize } = mesh.getBoundingInfo().boundingBox;
  const { x, y, z } = extendSize.multiply(mesh.absoluteScaling);
  const radius = Math.max(Math.abs(x), Math.abs(z));
  const lines =
    collider === 'box'
      ? prism(rectangle(x, -y, z), rectangle(x, y, z), 1)
      : prism(ring(radius, -y), ring(radius, y), 4);
  const middle = Vector3.TransformCoordinates(center, world);
  return lines.map((line) => line.map((p) => p.applyRotationQuaternion(mesh.absoluteRotationQuaternion).add(middle)));
}

/** A ring with an arrow for a place, a pyramid for a camera, the box for the outdoors. A prop is its own marker. */
export function markerOutline(node: Node, { role }: Role): Outline {
  if (role === 'outdoors' && node instanceof AbstractMesh) return colliderOutline(node, 'box');
  const lens = rectangle(0.12, 0.25, 0.08).map(({ x, y, z }) => new Vector3(x, z, y));
  const arrow = [
    [0, 0],
    [0, 0.45],
    [-0.1, 0.32],
    [0.1, 0.32],
    [0, 0.45],
  ].map(([x, z]) => new Vector3(x, 0.02, z));
  const isPlace = ['spawn', 'door', 'queue', 'seat'].includes(role);
  const lines =
    node instanceof Camera ? [lens, ...lens.map((p) => [Vector3.Zero(), p])] : isPlace ? [ring(0.25, 0.02), arrow] : [];
  const world = node.computeWorldMatrix(true);
  return lines.map((line) => line.map((point) => Vector3.TransformCoordinates(point, world)));
}
