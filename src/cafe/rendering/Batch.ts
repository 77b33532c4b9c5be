import type { Matrix } from '@babylonjs/core/Maths/math.vector';
import { Mesh } from '@babylonjs/core/Meshes/mesh';
import type { Node } from '@babylonjs/core/node';
import type { Daylight } from './daylight';
import { DaylightMaterial, paintVertices, type Shadowing } from './DaylightMaterial';
import { joinPieces, movedPoints } from './joinPieces';
import { isBlended, isShadowed, type Piece, styleOf } from './planBatches';
import type { Bounds, Sight } from './Sight';

/** See-through batches have no one distance to be sorted by, so they go before drinks, steam and other loose meshes. */
const LAST_ALPHA_INDEX = 1000;
/** Radians beyond the view in which pieces are drawn too, so that a small turn needs no new list of triangles. */
const SLACK = 0.06;

interface Entry extends Bounds {
  readonly owner: Node | null;
  readonly indices: Uint16Array | Uint32Array;
  /** As authored, in the world. */
  readonly positions: Float32Array;
  isDrawn: boolean;
}

function meshLike({ mesh: sample, material }: Piece): Mesh {
  const style = styleOf(sample);
  const scene = sample.getScene();
  const mesh = new Mesh(`batch of ${material?.name ?? 'unpainted'}`, scene);
  const { receiveShadows, applyFog, hasVertexAlpha, visibility, renderingGroupId } = style;
  Object.assign(mesh, { material, receiveShadows, applyFog, hasVertexAlpha, visibility, renderingGroupId });
  if (style instanceof Mesh) mesh.sideOrientation = style.sideOrientation;
  mesh.layerMask = sample.layerMask;
  mesh.alphaIndex = Math.min(sample.alphaIndex, LAST_ALPHA_INDEX);
  mesh.isPickable = false;
  for (const light of scene.lights) {
    if (!light.canAffectMesh(style)) light.excludedMeshes.push(mesh);
    else if (light.includedOnlyMeshes.length > 0) light.includedOnlyMeshes.push(mesh);
  }
  return mesh;
}

/** Many pieces drawn in one call. Its list of triangles names only the pieces wanted. */
export class Batch {
  readonly mesh: Mesh;
  private readonly sample: Piece;
  private readonly entries: readonly Entry[];
  private readonly selection: Uint16Array | Uint32Array;
  private readonly standIns: Partial<Record<Shadowing, DaylightMaterial>> = {};

  constructor(pieces: readonly [Piece, ...Piece[]]) {
    this.sample = pieces[0];
    this.mesh = meshLike(pieces[0]);
    const shape = joinPieces(pieces);
    const positions = (shape.positions = new Float32Array(shape.positions ?? []));
    const Indices = positions.length / 3 < 0xffff ? Uint16Array : Uint32Array;
    const indices = (shape.indices = new Indices(shape.indices ?? []));
    this.selection = new Indices(indices.length);
    shape.applyToMesh(this.mesh);
    if (pieces.some(({ owner }) => owner)) this.mesh.markVerticesDataAsUpdatable('position');
    if (this.sample.matte) paintVertices(this.mesh, pieces);
    this.mesh.freezeWorldMatrix();
    for (const subMesh of this.mesh.subMeshes) subMesh.setBoundingInfo(this.mesh.getBoundingInfo());

    let [indicesEnd, positionsEnd] = [0, 0];
    this.entries = pieces.map(({ mesh, subMesh, owner }) => ({
      owner,
      indices: indices.subarray(indicesEnd, (indicesEnd += subMesh.indexCount)),
      positions: positions.subarray(positionsEnd, (positionsEnd += 3 * mesh.getTotalVertices())),
      middle: mesh.getBoundingInfo().boundingBox.centerWorld.clone(),
      halfSize: mesh.getBoundingInfo().boundingBox.extendSizeWorld.clone(),
      isDrawn: true,
    }));
  }

  /** Gives a matte batch the shader for this light. Any other keeps its authored material. */
  light(daylight: Daylight, hasSoftShadows: boolean): void {
    const { matte } = this.sample;
    if (!matte) return;
    const shadowing = !daylight.shadows || !isShadowed(this.sample) ? 'none' : hasSoftShadows ? 'soft' : 'crisp';
    const standIn = (this.standIns[shadowing] ??= new DaylightMaterial(matte, isBlended(this.sample), shadowing));
    standIn.daylight = daylight;
    this.mesh.material = standIn;
  }

  /** Takes an owner's vertices from their authored places through `change`. Meant for a wobble, not a journey. */
  move(owner: Node, change: Matrix): void {
    const buffer = this.mesh.getVertexBuffer('position')?.getBuffer();
    for (const entry of this.entries) {
      if (entry.owner !== owner || !buffer) continue;
      const moved = movedPoints(entry.positions, change);
      this.mesh.getEngine().updateDynamicVertexBuffer(buffer, moved, entry.positions.byteOffset);
    }
  }

  /** Draws the pieces that have no owner or one of these. Given a sight, only those in it. */
  select(owners: ReadonlySet<Node>, sight?: Sight): void {
    const angleOutside = (entry: Entry): number =>
      entry.owner && !owners.has(entry.owner) ? Infinity : (sight?.angleOutside(entry) ?? 0);
    const isWrong = (entry: Entry): boolean =>
      entry.isDrawn ? angleOutside(entry) > 2 * SLACK : angleOutside(entry) === 0;
    if (!this.entries.some(isWrong)) return;
    for (const entry of this.entries) entry.isDrawn = angleOutside(entry) <= SLACK;
    this.upload(sight);
  }

  /** Also needed after a lost context, which brings back the list of all triangles. */
  upload(sight?: Sight): void {
    const drawn = this.entries.filter((entry) => entry.isDrawn);
    // Solids go near to far, so that hidden pixels are not shaded. Glass must go far to near.
    const direction = isBlended(this.sample) ? -1 : 1;
    if (sight) drawn.sort((a, b) => direction * (sight.distanceTo(a) - sight.distanceTo(b)));
    let count = 0;
    for (const { indices } of drawn) {
      this.selection.set(indices, count);
      count += indices.length;
    }
    const buffer = this.mesh.geometry?.getIndexBuffer();
    if (buffer) this.mesh.getEngine().updateDynamicIndexBuffer(buffer, this.selection.subarray(0, count));
    for (const subMesh of this.mesh.subMeshes) subMesh.indexCount = count;
    this.mesh.isVisible = count > 0;
  }
}
