import type { Material } from '@babylonjs/core/Materials/material';
import type { AbstractMesh } from '@babylonjs/core/Meshes/abstractMesh';
import { InstancedMesh } from '@babylonjs/core/Meshes/instancedMesh';
import type { SubMesh } from '@babylonjs/core/Meshes/subMesh';
import type { Node } from '@babylonjs/core/node';
import type { Scene } from '@babylonjs/core/scene';
import type { Marks, RoleName } from '../schema/marks';
import { readMarks } from '../schema/readMarks';

/** The triangles of one mesh that have one material. */
export interface Piece {
  readonly mesh: AbstractMesh;
  readonly subMesh: SubMesh;
  readonly material: Material | null;
  /** The nearest node, itself or above it, that the game moves or switches. */
  readonly owner: Node | null;
}

export interface BatchPlan {
  /** Each is drawn in one call. */
  readonly batches: readonly (readonly Piece[])[];
  /** Drawn as they are. */
  readonly loose: readonly Piece[];
}

const SWITCHED: readonly (RoleName | undefined)[] = ['equipment', 'weather'];
const OWNERS: readonly (RoleName | undefined)[] = [...SWITCHED, 'station', 'cup'];

export function marksOf(node: Node | null): Marks {
  return readMarks(node?.metadata).marks;
}

function lineage(node: Node | null): Node[] {
  return node ? [node, ...lineage(node.parent)] : [];
}

/** An instance takes everything but its place from its source. */
export function styleOf(mesh: AbstractMesh): AbstractMesh {
  return mesh instanceof InstancedMesh ? mesh.sourceMesh : mesh;
}

function isEverDrawn(mesh: AbstractMesh): boolean {
  const canBeOn = (node: Node): boolean => node.isEnabled(false) || SWITCHED.includes(marksOf(node).role);
  const isShown = mesh.isVisible && mesh.visibility > 0 && marksOf(mesh).role !== 'outdoors';
  return isShown && !mesh.doNotSerialize && mesh.getTotalVertices() > 0 && lineage(mesh).every(canBeOn);
}

function piecesOf(mesh: AbstractMesh): Piece[] {
  const owner = lineage(mesh).find((node) => OWNERS.includes(marksOf(node).role)) ?? null;
  return styleOf(mesh).subMeshes.map((subMesh) => {
    return { mesh, subMesh, owner, material: mesh.material ? subMesh.getMaterial(false) : null };
  });
}

function canMerge({ mesh, owner }: Piece): boolean {
  const style = styleOf(mesh);
  const isPlain = style.getClassName() !== 'LinesMesh' && !style.hasThinInstances && mesh.getTotalIndices() > 0;
  const isRigid = !mesh.skeleton && !style.morphTargetManager && !mesh.infiniteDistance && !mesh.billboardMode;
  const isRepainted = marksOf(mesh).role === 'menuBoard' || marksOf(owner).role === 'cup';
  return isPlain && isRigid && !isRepainted;
}

/** Besides position, normal and colour, which every batch has. */
export function textureKinds({ mesh, material }: Piece): string[] {
  const isTextured = (material?.getActiveTextures().length ?? 0) > 0;
  return isTextured ? ['uv', 'uv2'].filter((kind) => mesh.isVerticesDataPresent(kind)) : [];
}

/** Equal for pieces that Babylon would draw with the same state. */
function batchKey(piece: Piece): string {
  const { mesh, material } = piece;
  const style = styleOf(mesh);
  const lights = mesh.getScene().lights.map((light) => Number(light.canAffectMesh(style)));
  const shading = [style.receiveShadows, style.applyFog, style.hasVertexAlpha, style.visibility, lights];
  const order = [style.renderingGroupId, mesh.alphaIndex, mesh.layerMask];
  const winding = 'sideOrientation' in style ? style.sideOrientation : null;
  return [material?.uniqueId, winding, textureKinds(piece), shading, order].join();
}

export function groupBy<Item>(items: readonly Item[], keyOf: (item: Item) => unknown): Item[][] {
  const groups = new Map<unknown, Item[]>();
  for (const item of items) {
    const key = keyOf(item);
    const group = groups.get(key);
    if (group) group.push(item);
    else groups.set(key, [item]);
  }
  return [...groups.values()];
}

/** How the game will draw an authored scene. It changes nothing, so the editor can ask at any time. */
export function planBatches(scene: Scene): BatchPlan {
  const pieces = scene.meshes.filter(isEverDrawn).flatMap(piecesOf);
  return { batches: groupBy(pieces.filter(canMerge), batchKey), loose: pieces.filter((piece) => !canMerge(piece)) };
}
