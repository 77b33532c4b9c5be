import type { Material } from '@babylonjs/core/Materials/material';
import type { StandardMaterial } from '@babylonjs/core/Materials/standardMaterial';
import type { AbstractMesh } from '@babylonjs/core/Meshes/abstractMesh';
import type { SubMesh } from '@babylonjs/core/Meshes/subMesh';
import type { Node } from '@babylonjs/core/node';
import type { Scene } from '@babylonjs/core/scene';
import { WEATHERS } from '../../rules/weather';
import { isDaylit } from '../light/daylight';
import { isOnIn, marksOf, ownerOf } from './owners';
import { isPlain, styleOf } from './surfaces';

/** The triangles of one mesh that have one material. */
export interface Piece {
  readonly mesh: AbstractMesh;
  readonly subMesh: SubMesh;
  readonly material: Material | null;
  /** The material again, if the room's shader can stand in for it. */
  readonly plain: StandardMaterial | null;
  /** The nearest node, itself or above it, that the game moves or switches. */
  readonly owner: Node | null;
}

export interface BatchPlan {
  /** Each is drawn in one call. */
  readonly batches: readonly (readonly Piece[])[];
  /** Drawn as they are. */
  readonly loose: readonly Piece[];
  /** Whether the room's shader can light this scene. */
  readonly byDaylight: boolean;
}

export function isEverDrawn(mesh: AbstractMesh): boolean {
  const isShown = mesh.isVisible && mesh.visibility > 0 && marksOf(mesh).role !== 'outdoors';
  const canBeOn = WEATHERS.some((weather) => isOnIn(mesh, weather));
  return isShown && canBeOn && !mesh.doNotSerialize && mesh.getTotalVertices() > 0;
}

export function piecesOf(mesh: AbstractMesh, byDaylight: boolean): Piece[] {
  return styleOf(mesh).subMeshes.map((subMesh) => {
    const material = mesh.material ? subMesh.getMaterial(false) : null;
    return { mesh, subMesh, owner: ownerOf(mesh), material, plain: byDaylight && isPlain(material) ? material : null };
  });
}

/** True if its triangles are where its vertices and its world matrix say. */
export function isRigid(mesh: AbstractMesh): boolean {
  const style = styleOf(mesh);
  const isSolid = style.getClassName() !== 'LinesMesh' && !style.hasThinInstances && mesh.getTotalIndices() > 0;
  return isSolid && !mesh.skeleton && !style.morphTargetManager && !mesh.infiniteDistance && !mesh.billboardMode;
}

export function canMerge({ mesh, owner }: Piece): boolean {
  return isRigid(mesh) && marksOf(mesh).role !== 'menuBoard' && marksOf(owner).role !== 'cup';
}

/** Besides position, normal and colour, which every batch has. */
export function textureKinds({ mesh, material }: Piece): string[] {
  const isTextured = (material?.getActiveTextures().length ?? 0) > 0;
  return isTextured ? ['uv', 'uv2'].filter((kind) => mesh.isVerticesDataPresent(kind)) : [];
}

export function isBlended({ mesh, material }: Piece): boolean {
  return material?.needAlphaBlendingForMesh(styleOf(mesh)) ?? false;
}

export function isShadowed({ mesh, plain }: Piece): boolean {
  return styleOf(mesh).receiveShadows && !plain?.disableLighting;
}

/** Equal for pieces whose triangles face, and are culled, the same way. */
export function facingKey({ mesh, material }: Piece): string {
  const winding: unknown = material?.sideOrientation ?? Reflect.get(styleOf(mesh), 'sideOrientation');
  return [winding, material?.backFaceCulling, material?.cullBackFaces].join();
}

function mapsKey(piece: Piece): unknown {
  return textureKinds(piece).length > 0 && [piece.material?.uniqueId, textureKinds(piece)];
}

/** Equal for pieces that can be drawn with the same state. Plain ones carry their colours in their vertices. */
export function batchKey(piece: Piece): string {
  const { mesh, material, plain } = piece;
  const style = styleOf(mesh);
  const lights = mesh.getScene().lights.map((light) => light.canAffectMesh(style));
  const look = plain
    ? [isBlended(piece), plain.alphaMode, plain.zOffset, plain.zOffsetUnits, plain.disableDepthWrite, mapsKey(piece)]
    : [material?.uniqueId, style.applyFog, style.hasVertexAlpha, style.visibility, textureKinds(piece), lights];
  return [look, facingKey(piece), isShadowed(piece), style.renderingGroupId, mesh.alphaIndex, mesh.layerMask].join();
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
export function planBatches(scene: Scene, hasWebGl2 = true): BatchPlan {
  const byDaylight = hasWebGl2 && isDaylit(scene);
  const pieces = scene.meshes.filter(isEverDrawn).flatMap((mesh) => piecesOf(mesh, byDaylight));
  return {
    byDaylight,
    batches: groupBy(pieces.filter(canMerge), batchKey),
    loose: pieces.filter((piece) => !canMerge(piece)),
  };
}
