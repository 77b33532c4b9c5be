import type { Quaternion, Vector3 } from '@babylonjs/core/Maths/math.vector';
import type { VertexData } from '@babylonjs/core/Meshes/mesh.vertexData';
import type { Scene } from '@babylonjs/core/scene';
import { WARE } from '../cup/wareMesh';
import { type ShadedMesh, shadedMesh } from '../drawing/shadedMesh';
import type { WareModel } from './wareModels';

export interface WarePose {
  readonly position: Vector3;
  readonly rotation: Quaternion;
  readonly scale: number;
}

export interface Piece extends WarePose {
  readonly model: WareModel;
}

/** Each takes two of the vertex shader's uniform vectors, of which WebGL 1 promises 128. */
const MOST_PIECES = 40;

const VERTEX = `
attribute vec3 normal;
attribute vec4 color;
attribute float piece;
uniform vec4 places[${MOST_PIECES}], turns[${MOST_PIECES}];
vec3 turned(vec3 v, vec4 q) { return v + 2. * cross(q.xyz, cross(q.xyz, v) + q.w * v); }
void main() {
  vec4 place = places[int(piece)], turn = turns[int(piece)];
  vec3 placed = place.xyz + place.w * turned(position, turn);
  gl_Position = viewProjection * vec4(placed, 1.);
  vNormal = turned(normal, turn);
  vToEye = normalize(eye - placed);
  vColour = vec4(color.rgb * lightOn(vNormal, vToEye), color.a);
}`;

function fill(mesh: ShadedMesh, shapesByPiece: readonly (readonly VertexData[])[]): void {
  const parts = shapesByPiece.flatMap((shapes, piece) => shapes.map((shape) => ({ shape, piece })));
  const total = (name: 'positions' | 'indices'): number =>
    parts.reduce((sum, { shape }) => sum + (shape[name]?.length ?? 0), 0);
  const count = total('positions') / 3;
  mesh.isVisible = count > 0;
  if (count === 0) return;
  const [position, normal, color] = [
    new Float32Array(3 * count),
    new Float32Array(3 * count),
    new Float32Array(4 * count),
  ];
  const [pieces, indices] = [new Float32Array(count), new Uint32Array(total('indices'))];
  let [first, at] = [0, 0];
  for (const { shape, piece } of parts) {
    position.set(shape.positions ?? [], 3 * first);
    normal.set(shape.normals ?? [], 3 * first);
    color.set(shape.colors ?? [], 4 * first);
    pieces.fill(piece, first);
    for (const index of shape.indices ?? []) indices[at++] = first + index;
    first += (shape.positions?.length ?? 0) / 3;
  }
  mesh.setVerticesData('position', position).setVerticesData('normal', normal).setVerticesData('color', color);
  mesh.setVerticesData('piece', pieces, false, 1).setIndices(indices, count);
}

/** Draws every cup, cake, tray and puddle in two calls, each where it is told on each frame. */
export class WareBatch {
  private readonly meshes: Readonly<Record<keyof WareModel, ShadedMesh>>;
  private models: readonly WareModel[] = [];

  constructor(scene: Scene) {
    const meshOf = (name: string, blended: boolean): ShadedMesh => {
      const mesh = shadedMesh(scene, { ...WARE, vertex: VERTEX, name, blended });
      mesh.material.setFloat('gloss', blended ? 0.2 : 0.06);
      // Before the room's windows, which the depth that glasses write then keeps behind them.
      mesh.material.forceDepthWrite = true;
      return Object.assign(mesh, { alphaIndex: 1, isVisible: false, doNotSyncBoundingInfo: true });
    };
    this.meshes = { solid: meshOf('service ware', false), clear: meshOf('service glasses', true) };
  }

  /** Pieces past the limit are left out. @param litAt Where their light is taken. */
  show(all: readonly Piece[], litAt: Vector3): void {
    const pieces = all.slice(0, MOST_PIECES);
    const models = pieces.map(({ model }) => model);
    const isSame = models.length === this.models.length && models.every((model, index) => model === this.models[index]);
    this.models = models;
    const places = pieces.flatMap(({ position, scale }) => [position.x, position.y, position.z, scale]);
    const turns = pieces.flatMap(({ rotation }) => rotation.asArray());
    for (const part of ['solid', 'clear'] as const) {
      const mesh = this.meshes[part];
      if (!isSame)
        fill(
          mesh,
          models.map((model) => model[part]),
        );
      mesh.position.copyFrom(litAt);
      mesh.material.setArray4('places', places).setArray4('turns', turns);
    }
  }

  dispose(): void {
    for (const mesh of Object.values(this.meshes)) mesh.dispose(false, true);
  }
}
