import { Matrix, Quaternion, Vector3 } from '@babylonjs/core/Maths/math.vector';
import type { Box } from '../../cafe/light/roomBox';
import type { Marks } from '../../cafe/schema/marks';
import { readMarks } from '../../cafe/schema/readMarks';
import { type JsonObject, nodesOf, type SceneFile } from '../../cafe/schema/sceneFile';
import { idOf, numbersOf, textOf } from '../format/json';
import { geometriesOf } from '../format/shareGeometries';

const boxesOfShapes = new WeakMap<JsonObject, Box>();

export function boxRound(points: Iterable<Vector3>): Box {
  const [min, max] = [new Vector3().setAll(Infinity), new Vector3().setAll(-Infinity)];
  for (const point of points) Vector3.CheckExtends(point, min, max);
  return { min, max };
}

export function sizeOf({ min, max }: Box): Vector3 {
  return max.subtract(min);
}

export function pointsOf(values: readonly number[]): Vector3[] {
  return Array.from({ length: values.length / 3 }, (_, index) => Vector3.FromArray(values, 3 * index));
}

export function cornersOf({ min, max }: Box): Vector3[] {
  return [min.x, max.x].flatMap((x) => [min.y, max.y].flatMap((y) => [min.z, max.z].map((z) => new Vector3(x, y, z))));
}

/** Where everything in a canonical scene is, worked out with no engine. */
export class Layout {
  readonly nodes: readonly JsonObject[];
  private readonly byId: ReadonlyMap<string, JsonObject>;
  private readonly shapes: ReadonlyMap<string, JsonObject>;
  private readonly worlds = new Map<JsonObject, Matrix>();

  constructor(readonly file: SceneFile) {
    this.nodes = nodesOf(file);
    this.byId = new Map(this.nodes.map((node) => [idOf(node), node]));
    this.shapes = new Map(geometriesOf(file).map((shape) => [idOf(shape), shape]));
  }

  find(id: string): JsonObject | undefined {
    return this.byId.get(id);
  }

  parentOf(node: JsonObject): JsonObject | undefined {
    return this.byId.get(textOf(node.parentId));
  }

  /** The node, and then all that it hangs from. */
  lineOf(node: JsonObject): JsonObject[] {
    const line = new Set([node]);
    for (const member of line) line.add(this.parentOf(member) ?? node);
    return [...line];
  }

  marksOf(node: JsonObject): Marks {
    return readMarks(node.metadata).marks;
  }

  withRole(...roles: readonly Marks['role'][]): JsonObject[] {
    return this.nodes.filter((node) => roles.includes(this.marksOf(node).role));
  }

  isShell(node: JsonObject): boolean {
    return this.lineOf(node).some((member) => this.marksOf(member).role === 'shell');
  }

  /** A mesh that is no part of another. */
  isProp(node: JsonObject): boolean {
    return this.lineOf(node).findLast((member) => member.geometryId) === node;
  }

  shapeOf(node: JsonObject): JsonObject | undefined {
    return this.shapes.get(textOf(node.geometryId));
  }

  worldOf(node: JsonObject | undefined): Matrix {
    if (!node) return Matrix.IdentityReadOnly as Matrix;
    let world = this.worlds.get(node);
    if (world) return world;
    const vector = (key: string, usual: number): Vector3 =>
      Vector3.FromArray(numbersOf(node[key] ?? [usual, usual, usual]));
    const turn = node.rotationQuaternion
      ? Quaternion.FromArray(numbersOf(node.rotationQuaternion))
      : Quaternion.FromEulerVector(vector('rotation', 0));
    world = Matrix.Compose(vector('scaling', 1), turn, vector('position', 0)).multiply(
      this.worldOf(this.parentOf(node)),
    );
    this.worlds.set(node, world);
    return world;
  }

  originOf(node: JsonObject): Vector3 {
    return this.worldOf(node).getTranslation();
  }

  /** Along its own axes, with all that it hangs from. */
  scaleOf(node: JsonObject): Vector3 {
    return Vector3.FromArray([0, 4, 8].map((row) => Vector3.FromArray(this.worldOf(node).m, row).length()));
  }

  /** Of its own shape, in its own space. */
  ownBoxOf(node: JsonObject): Box | undefined {
    const shape = this.shapeOf(node);
    if (shape && !boxesOfShapes.has(shape)) boxesOfShapes.set(shape, boxRound(pointsOf(numbersOf(shape.positions))));
    return shape && boxesOfShapes.get(shape);
  }

  /** Of its own shape, or else its origin, in the world or in another space. */
  boxOf(node: JsonObject, toSpace: Matrix = Matrix.Identity()): Box {
    const [own, transform] = [this.ownBoxOf(node), this.worldOf(node).multiply(toSpace)];
    return boxRound(
      (own ? cornersOf(own) : [Vector3.Zero()]).map((corner) => Vector3.TransformCoordinates(corner, transform)),
    );
  }

  /** The node, moved by this much in the world. */
  shifted(node: JsonObject, by: Vector3): JsonObject {
    if (by.lengthSquared() === 0) return node;
    const local = Vector3.TransformNormal(by, Matrix.Invert(this.worldOf(this.parentOf(node))));
    return { ...node, position: local.add(Vector3.FromArray(numbersOf(node.position ?? [0, 0, 0]))).asArray() };
  }
}

/** The scene with each node as `change` gives it, and with any new shapes. */
export function withNodes(
  file: SceneFile,
  change: (node: JsonObject) => JsonObject,
  shapes: readonly JsonObject[] = [],
): SceneFile {
  return {
    ...file,
    meshes: file.meshes.map(change),
    transformNodes: file.transformNodes.map(change),
    cameras: file.cameras.map(change),
    lights: file.lights.map(change),
    geometries: { vertexData: [...geometriesOf(file), ...shapes] },
  };
}
