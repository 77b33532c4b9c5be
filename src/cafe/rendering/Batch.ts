import type { Material } from '@babylonjs/core/Materials/material';
import type { Color3 } from '@babylonjs/core/Maths/math.color';
import type { AbstractMesh } from '@babylonjs/core/Meshes/abstractMesh';
import { Mesh } from '@babylonjs/core/Meshes/mesh';
import type { Node } from '@babylonjs/core/node';
import { indicesOf, kindsOf, STRIDES, writeVertices } from './pieceVertices';
import { isBlended, type Piece } from './planBatches';
import { type LightsOut, roomMaterial } from './roomMaterial';
import type { Bounds, Sight } from './Sight';
import { styleOf } from './surfaces';

/** See-through batches have no one distance to be sorted by, so they go before drinks, steam and other loose meshes. */
const LAST_ALPHA_INDEX = 1000;
/** Radians beyond the view in which pieces are drawn too, so that a small turn needs no new list of triangles. */
const SLACK = 0.06;

/** A batch that is full grows by this much, so that adding props seldom has to copy it. */
const GROWTH = 1.25;

interface Entry extends Bounds {
  readonly piece: Piece;
  firstVertex: number;
  indices: Uint32Array;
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
  // Its pieces are culled one by one, and may leave the bounds that it began with.
  mesh.alwaysSelectAsActiveMesh = true;
  for (const light of scene.lights) {
    if (!light.canAffectMesh(style)) light.excludedMeshes.push(mesh);
    else if (light.includedOnlyMeshes.length > 0) light.includedOnlyMeshes.push(mesh);
  }
  return mesh;
}

/** Many pieces drawn in one call. Its list of triangles names only the pieces wanted, and each can be written again. */
export class Batch {
  readonly mesh: Mesh;
  private readonly sample: Piece;
  private readonly standIns = new Map<number, Material>();
  private entries: Entry[] = [];
  private vertices = new Map<string, Float32Array>();
  private selection: Uint16Array | Uint32Array = new Uint16Array();
  private capacity = 0;
  private used = 0;
  /** The list of triangles lacks a piece that was added, or names one that was removed. */
  private isStale = true;

  constructor(pieces: readonly [Piece, ...Piece[]]) {
    this.sample = pieces[0];
    this.mesh = meshLike(pieces[0]);
    this.mesh.freezeWorldMatrix();
    this.add(pieces);
  }

  add(pieces: readonly Piece[]): void {
    const needed = pieces.reduce((sum, { mesh }) => sum + mesh.getTotalVertices(), 0);
    const isFull = this.used + needed > this.capacity;
    if (isFull) this.repack(needed);
    for (const piece of pieces) {
      const { centerWorld, extendSizeWorld } = piece.mesh.getBoundingInfo().boundingBox;
      const bounds = { middle: centerWorld.clone(), halfSize: extendSizeWorld.clone() };
      const entry = { piece, firstVertex: this.used, indices: new Uint32Array(), isDrawn: true, ...bounds };
      this.used += piece.mesh.getTotalVertices();
      this.write(entry, [...this.vertices.keys()], !isFull);
      entry.indices = indicesOf(piece, entry.firstVertex) as typeof entry.indices;
      this.entries.push(entry);
    }
    const indexCount = this.entries.reduce((sum, { indices }) => sum + indices.length, 0);
    if (isFull || indexCount > this.selection.length) this.createBuffers(indexCount, isFull);
    this.isStale = true;
  }

  /** Gives the pieces that it held of them. */
  remove(meshes: ReadonlySet<AbstractMesh>): Piece[] {
    const removed = this.entries.map(({ piece }) => piece).filter(({ mesh }) => meshes.has(mesh));
    const kept = this.entries.filter(({ piece }) => !meshes.has(piece.mesh));
    this.isStale ||= kept.length < this.entries.length;
    this.entries = kept;
    return removed;
  }

  /** Writes these kinds of vertex data again, from the meshes as they now are. */
  refresh(meshes: ReadonlySet<AbstractMesh>, kinds: readonly string[], colour?: Color3): void {
    for (const entry of this.entries) if (meshes.has(entry.piece.mesh)) this.write(entry, kinds, true, colour);
  }

  /**
   * Gives a plain batch the room's shader. Any other keeps its authored material.
   * @returns False while the shader is compiling. The one before it is drawn with until then, or the room would blink.
   */
  light(hasSoftShadows: boolean, { isSunDown = false, areLampsOff = false }: LightsOut = {}): boolean {
    const { mesh, plain } = this.sample;
    if (!plain) return true;
    const key = Number(hasSoftShadows) + 2 * Number(isSunDown) + 4 * Number(areLampsOff);
    const isFirst = this.standIns.size === 0;
    const wanted =
      this.standIns.get(key) ?? roomMaterial(mesh, plain, { isAlone: false, hasSoftShadows, isSunDown, areLampsOff });
    this.standIns.set(key, wanted);
    if (this.mesh.material !== wanted && (isFirst || wanted.isReady(this.mesh))) this.mesh.material = wanted;
    return this.mesh.material === wanted;
  }

  /** Draws the pieces that have no owner or one of these. Given a sight, only those in it. */
  select(owners: ReadonlySet<Node>, sight?: Sight): void {
    const angleOutside = (entry: Entry): number =>
      entry.piece.owner && !owners.has(entry.piece.owner) ? Infinity : (sight?.angleOutside(entry) ?? 0);
    const isWrong = (entry: Entry): boolean =>
      entry.isDrawn ? angleOutside(entry) > 2 * SLACK : angleOutside(entry) === 0;
    if (!this.isStale && !this.entries.some(isWrong)) return;
    this.isStale = false;
    for (const entry of this.entries) entry.isDrawn = angleOutside(entry) <= SLACK;
    this.upload(sight);
  }

  /** Also needed after a lost context, which takes the list of triangles. */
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

  private write(entry: Entry, kinds: readonly string[], uploads: boolean, colour?: Color3): void {
    const { mesh } = entry.piece;
    for (const kind of kinds) {
      const stride = STRIDES[kind] ?? 0;
      const end = entry.firstVertex + mesh.getTotalVertices();
      const range = this.vertices.get(kind)?.subarray(entry.firstVertex * stride, end * stride);
      if (!range) continue;
      writeVertices(entry.piece, kind, range, colour);
      const buffer = uploads && this.mesh.getVertexBuffer(kind)?.getBuffer();
      if (buffer) this.mesh.getEngine().updateDynamicVertexBuffer(buffer, range, range.byteOffset);
    }
    const { centerWorld, extendSizeWorld } = mesh.getBoundingInfo().boundingBox;
    entry.middle.copyFrom(centerWorld);
    entry.halfSize.copyFrom(extendSizeWorld);
  }

  /** Closes the gaps that removed pieces have left, and makes room for more vertices. */
  private repack(more: number): void {
    const old = this.vertices;
    const live = this.entries.reduce((sum, { piece }) => sum + piece.mesh.getTotalVertices(), 0);
    this.capacity = Math.ceil((live + more) * (old.size > 0 ? GROWTH : 1));
    this.vertices = new Map(
      kindsOf(this.sample).map((kind) => [kind, new Float32Array(this.capacity * (STRIDES[kind] ?? 0))]),
    );
    this.used = 0;
    for (const entry of this.entries) {
      const [from, count] = [entry.firstVertex, entry.piece.mesh.getTotalVertices()];
      for (const [kind, values] of this.vertices) {
        const stride = STRIDES[kind] ?? 0;
        values.set(old.get(kind)?.subarray(from * stride, (from + count) * stride) ?? [], this.used * stride);
      }
      if (from !== this.used) entry.indices = indicesOf(entry.piece, (entry.firstVertex = this.used));
      this.used += count;
    }
  }

  private createBuffers(indexCount: number, withVertices: boolean): void {
    const { mesh } = this;
    if (withVertices)
      for (const [kind, values] of this.vertices) mesh.setVerticesData(kind, values, true, STRIDES[kind]);
    const Indices = this.capacity < 0xffff ? Uint16Array : Uint32Array;
    this.selection = new Indices(3 * Math.ceil((indexCount * (this.selection.length > 0 ? GROWTH : 1)) / 3));
    mesh.setIndices(this.selection, this.capacity, true);
    mesh.freezeWorldMatrix();
    for (const subMesh of mesh.subMeshes) subMesh.setBoundingInfo(mesh.getBoundingInfo());
  }
}
