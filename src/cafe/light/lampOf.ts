import { Color3 } from '@babylonjs/core/Maths/math.color';
import { Vector3 } from '@babylonjs/core/Maths/math.vector';
import { AbstractMesh } from '@babylonjs/core/Meshes/abstractMesh';
import type { Node } from '@babylonjs/core/node';
import { marksOf } from '../rendering/owners';
import { LAMP_LIMITS } from '../schema/marks';
import { isLampLight } from './daylight';

export interface Bulb {
  readonly place: Vector3;
  readonly radius: number;
}

/** A lamp where it stands now, in the world. */
export interface Lamp {
  readonly place: Vector3;
  readonly colour: Color3;
  readonly power: number;
  readonly range: number;
  /** The power to which the light's even fall with distance is raised. */
  readonly softness: number;
  /** The cone's axis, the cosines of its edge and its core, and the strength outside and inside it. */
  readonly cone: { way: Vector3; edge: number; core: number; outside: number; inside: number };
  readonly bulbs: readonly Bulb[];
  /** One of Babylon's own lights, which shines by day too. */
  readonly isAlwaysOn: boolean;
}

/** Triangles nearer to each other than this, in metres, belong to one bulb. */
const TOUCHING = 0.03;
const MOST_BULBS = 32;
const POOL = { edge: 0.62, core: 0.93, gain: 3.2 };

function bulbsOf(mesh: AbstractMesh): Bulb[] {
  const [positions, indices] = [mesh.getVerticesData('position') ?? [], mesh.getIndices() ?? []];
  const boxes: { min: Vector3; max: Vector3 }[] = [];
  const world = mesh.getWorldMatrix();
  for (let face = 0; face < indices.length; face += 3) {
    const corners = [0, 1, 2].map((corner) =>
      Vector3.TransformCoordinates(Vector3.FromArray(positions, 3 * (indices[face + corner] ?? 0)), world),
    );
    let box = boxes.find(({ min, max }) =>
      corners.some((corner) => Vector3.Distance(corner, Vector3.Clamp(corner, min, max)) < TOUCHING),
    );
    if (!box && boxes.length === MOST_BULBS) continue;
    if (!box) boxes.push((box = { min: new Vector3().setAll(Infinity), max: new Vector3().setAll(-Infinity) }));
    for (const corner of corners) Vector3.CheckExtends(corner, box.min, box.max);
  }
  return boxes.map(({ min, max }) => ({
    place: Vector3.Center(min, max),
    radius: Math.max(...max.subtract(min).asArray()) / 2,
  }));
}

/** Null unless the node is a mesh with the lamp role, a point light or a spotlight. */
export function lampOf(node: Node): Lamp | null {
  if (isLampLight(node)) {
    const isParented = node.computeTransformedInformation();
    const edge = 'angle' in node ? Math.cos(node.angle / 2) : -2;
    const way = ('angle' in node && (isParented ? node.transformedDirection : node.direction)) || Vector3.Down();
    return {
      place: (isParented ? node.transformedPosition : node.position).clone(),
      colour: node.diffuse.clone(),
      power: node.getScaledIntensity(),
      range: Math.min(node.range, LAMP_LIMITS.range[1]),
      softness: 1,
      cone: { way: way.normalizeToNew(), edge, core: (edge + 1) / 2 - Number(edge < -1), outside: 0, inside: 1 },
      bulbs: [],
      isAlwaysOn: true,
    };
  }
  const marks = marksOf(node);
  if (marks.role !== 'lamp' || !(node instanceof AbstractMesh)) return null;
  node.computeWorldMatrix(true);
  const { range, power, beam } = marks;
  return {
    place: node.getBoundingInfo().boundingBox.centerWorld.clone(),
    colour: Color3.FromHexString(marks.colour),
    power,
    range,
    softness: 2,
    cone: { way: Vector3.Down(), ...POOL, outside: 1 - beam, inside: 1 + POOL.gain * beam },
    bulbs: bulbsOf(node),
    isAlwaysOn: false,
  };
}
