import { Mesh } from '@babylonjs/core/Meshes/mesh';
import type { Node } from '@babylonjs/core/node';
import type { Daylight } from './Daylight';
import { DaylightMaterial, isMatte, type Shadowing } from './DaylightMaterial';
import { joinPieces } from './joinPieces';
import { type Piece, styleOf } from './planBatches';

/** See-through batches have no one distance to be sorted by, so they go before drinks, steam and other loose meshes. */
const LAST_ALPHA_INDEX = 1000;

/** Many pieces drawn as one mesh. Those of an owner can be left out. */
export class Batch {
  readonly mesh: Mesh;
  private readonly indices: Uint32Array;
  private readonly standIns: Partial<Record<Shadowing, DaylightMaterial>> = {};

  constructor(private readonly pieces: readonly [Piece, ...Piece[]]) {
    const [{ mesh: sample, material }] = pieces;
    const style = styleOf(sample);
    const scene = sample.getScene();
    const mesh = (this.mesh = new Mesh(`batch of ${material?.name ?? 'unpainted'}`, scene));
    const shape = joinPieces(pieces);
    this.indices = Uint32Array.from(shape.indices ?? []);
    shape.applyToMesh(mesh);
    const { receiveShadows, applyFog, hasVertexAlpha, visibility, renderingGroupId } = style;
    Object.assign(mesh, { material, receiveShadows, applyFog, hasVertexAlpha, visibility, renderingGroupId });
    if (style instanceof Mesh) mesh.sideOrientation = style.sideOrientation;
    mesh.layerMask = sample.layerMask;
    mesh.alphaIndex = Math.min(sample.alphaIndex, LAST_ALPHA_INDEX);
    mesh.isPickable = false;
    mesh.freezeWorldMatrix();
    for (const light of scene.lights) {
      if (!light.canAffectMesh(style)) light.excludedMeshes.push(mesh);
      else if (light.includedOnlyMeshes.length > 0) light.includedOnlyMeshes.push(mesh);
    }
  }

  /** Takes the cheap material where it gives the same look, and the authored one elsewhere. */
  light(daylight: Daylight | null, hasSoftShadows: boolean): void {
    const [{ material }] = this.pieces;
    if (!daylight || !isMatte(material)) {
      this.mesh.material = material;
      return;
    }
    const isShadowed = daylight.shadows && this.mesh.receiveShadows && !material.disableLighting;
    const shadowing = !isShadowed ? 'none' : hasSoftShadows ? 'soft' : 'crisp';
    const standIn = (this.standIns[shadowing] ??= new DaylightMaterial(material, this.mesh, shadowing));
    standIn.daylight = daylight;
    this.mesh.material = standIn;
  }

  /** Draws only the pieces with no owner or with one of these. */
  keep(owners: ReadonlySet<Node>): void {
    if (this.pieces.every(({ owner }) => owner === null)) return;
    const kept = new Uint32Array(this.indices.length);
    let [read, written] = [0, 0];
    for (const { owner, subMesh } of this.pieces) {
      if (owner === null || owners.has(owner)) {
        kept.set(this.indices.subarray(read, read + subMesh.indexCount), written);
        written += subMesh.indexCount;
      }
      read += subMesh.indexCount;
    }
    this.mesh.updateIndices(kept);
    for (const subMesh of this.mesh.subMeshes) subMesh.indexCount = written;
    this.mesh.isVisible = written > 0;
  }
}
