import { Mesh } from '@babylonjs/core/Meshes/mesh';
import type { Node } from '@babylonjs/core/node';
import type { Daylight } from './Daylight';
import { DaylightMaterial, isMatte, type Shadowing } from './DaylightMaterial';
import { joinPieces } from './joinPieces';
import { type Piece, styleOf } from './planBatches';
import type { Bounds, Sight } from './Sight';

/** See-through batches have no one distance to be sorted by, so they go before drinks, steam and other loose meshes. */
const LAST_ALPHA_INDEX = 1000;
/** Radians beyond the view in which pieces are drawn too, so that a small turn needs no new list of triangles. */
const SLACK = 0.06;

interface Entry extends Bounds {
  readonly owner: Node | null;
  readonly indices: Uint16Array | Uint32Array;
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

/** Many pieces drawn in one call. The vertices stay put, and the list of triangles names only the pieces wanted. */
export class Batch {
  readonly mesh: Mesh;
  private readonly authored: Piece['material'];
  private readonly entries: readonly Entry[];
  private readonly selection: Uint16Array | Uint32Array;
  private readonly standIns: Partial<Record<Shadowing, DaylightMaterial>> = {};

  constructor(pieces: readonly [Piece, ...Piece[]]) {
    this.authored = pieces[0].material;
    this.mesh = meshLike(pieces[0]);
    const shape = joinPieces(pieces);
    const Indices = (shape.positions?.length ?? 0) / 3 < 0xffff ? Uint16Array : Uint32Array;
    const indices = (shape.indices = new Indices(shape.indices ?? []));
    this.selection = new Indices(indices.length);
    shape.applyToMesh(this.mesh);
    this.mesh.freezeWorldMatrix();
    for (const subMesh of this.mesh.subMeshes) subMesh.setBoundingInfo(this.mesh.getBoundingInfo());

    let end = 0;
    this.entries = pieces.map(({ mesh, subMesh, owner }) => {
      const { centerWorld, extendSizeWorld } = mesh.getBoundingInfo().boundingBox;
      const own = indices.subarray(end, (end += subMesh.indexCount));
      return { owner, indices: own, middle: centerWorld.clone(), halfSize: extendSizeWorld.clone(), isDrawn: true };
    });
  }

  /** Takes the cheap material where it gives the same look, and the authored one elsewhere. */
  light(daylight: Daylight | null, hasSoftShadows: boolean): void {
    const { authored, mesh } = this;
    if (!daylight || !isMatte(authored)) {
      mesh.material = authored;
      return;
    }
    const isShadowed = daylight.shadows && mesh.receiveShadows && !authored.disableLighting;
    const shadowing = !isShadowed ? 'none' : hasSoftShadows ? 'soft' : 'crisp';
    const standIn = (this.standIns[shadowing] ??= new DaylightMaterial(authored, mesh, shadowing));
    standIn.daylight = daylight;
    mesh.material = standIn;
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
    const direction = this.authored?.needAlphaBlendingForMesh(this.mesh) ? -1 : 1;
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
