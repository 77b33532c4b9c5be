import type { Camera } from '@babylonjs/core/Cameras/camera';
import { type IShadowGenerator, ShadowGenerator } from '@babylonjs/core/Lights/Shadows/shadowGenerator';
import { RenderTargetTexture } from '@babylonjs/core/Materials/Textures/renderTargetTexture';
import { Matrix } from '@babylonjs/core/Maths/math.vector';
import type { AbstractMesh } from '@babylonjs/core/Meshes/abstractMesh';
import type { SubMesh } from '@babylonjs/core/Meshes/subMesh';
import type { Node } from '@babylonjs/core/node';
import type { Scene } from '@babylonjs/core/scene';
import { Batch } from './Batch';
import { daylightOf } from './daylight';
import { marksOf } from './owners';
import { type BatchPlan, facingKey, groupBy, isBlended, type Piece, styleOf, textureKinds } from './planBatches';
import type { Quality } from './QualityChooser';
import { Sight } from './Sight';
import { viewStampOf } from './viewStampOf';

/** Something the game moves or switches. */
interface Movable {
  readonly node: Node;
  readonly meshes: readonly AbstractMesh[];
  /** From the world as authored into the node's own space. */
  readonly fromRest: Matrix;
  readonly place: Matrix;
  /** `apart` is drawn by its own meshes. */
  state: 'new' | 'off' | 'batched' | 'apart';
}

function batchesOf(groups: readonly (readonly Piece[])[]): Batch[] {
  return groups.flatMap(([first, ...others]) => (first ? [new Batch([first, ...others])] : []));
}

function sizeOf(subMesh: SubMesh): number {
  return subMesh.getMesh().getBoundingInfo().boundingSphere.radiusWorld;
}

/** A shadow map sees no colour, so solid materials can share a batch. */
function casterKey(piece: Piece): string {
  const isSolid = !isBlended(piece) && !piece.material?.needAlphaTestingForMesh(styleOf(piece.mesh));
  return [isSolid || piece.material?.uniqueId, facingKey(piece), textureKinds(piece)].join();
}

/** Draws the authored meshes as a few batches, and their shadows once. */
export class MergedRoom {
  private readonly batches: readonly Batch[];
  private readonly casters: readonly Batch[];
  private readonly generators: readonly IShadowGenerator[];
  private readonly movables: readonly Movable[];
  /** The view that the batches last chose their pieces for, unless a piece has come or gone since. */
  private selectedFor: string | null = null;

  /** Call it while every movable is still in its authored place. */
  constructor(
    private readonly scene: Scene,
    private readonly plan: BatchPlan,
  ) {
    const pieces = plan.batches.flat();
    this.batches = batchesOf(plan.batches);
    this.generators = scene.lights.flatMap((light) => [...(light.getShadowGenerators()?.values() ?? [])]);
    // The same look as Poisson sampling, but filtered by the GPU itself.
    for (const generator of this.generators.filter((generator) => generator instanceof ShadowGenerator)) {
      if (generator.usePoissonSampling) generator.usePercentageCloserFiltering = true;
    }
    // Small things first, the sky last: what is covered is never shaded.
    scene.setRenderingOrder(0, (a, b) => sizeOf(a) - sizeOf(b));
    this.casters = this.mergeCasters(pieces);
    this.movables = groupBy(pieces, (piece) => piece.owner).flatMap((owned): Movable[] => {
      const node = owned[0]?.owner;
      if (!node) return [];
      const place = node.computeWorldMatrix(true).clone();
      return [{ node, place, fromRest: Matrix.Invert(place), meshes: owned.map((piece) => piece.mesh), state: 'new' }];
    });
  }

  /** Takes the merged meshes out of the frame. They keep their places, bounds and children. */
  retireSources(): void {
    const fixed = this.plan.batches.flat().filter(({ owner }) => owner === null);
    for (const { mesh } of fixed) {
      mesh.isVisible = false;
      if (!mesh.hasInstances) this.scene.removeMesh(mesh);
    }
    // Babylon would otherwise bring every mesh of the scene up to date in every frame, seen or not.
    this.scene.getActiveMeshCandidates = () => {
      const data = this.scene.meshes.filter((mesh) => mesh.isVisible);
      return { data, length: data.length };
    };
  }

  /**
   * Follows what has moved or been switched. True if anything was switched on or off.
   * @param apart A node to draw by its own meshes, so that they can be outlined.
   */
  update(apart?: Node): boolean {
    let hasSwitched = false;
    for (const movable of this.movables) {
      const { node, state: before } = movable;
      movable.state = !node.isEnabled() ? 'off' : node === apart ? 'apart' : 'batched';
      if (movable.state === 'batched') this.follow(movable);
      if (movable.state === before) continue;
      this.selectedFor = null;
      for (const mesh of movable.meshes) mesh.isVisible = movable.state === 'apart';
      hasSwitched ||= before === 'new' || before === 'off' || movable.state === 'off';
    }
    if (hasSwitched) {
      const casting = this.ownersThatAre('batched', 'apart');
      for (const caster of this.casters) caster.select(casting);
      this.redrawShadows();
    }
    return hasSwitched;
  }

  /** Call it before each render. */
  prepare(camera: Camera, quality: Quality): void {
    const daylight = daylightOf(this.scene.lights.filter((light) => light.isEnabled()));
    for (const batch of this.batches) batch.light(daylight, quality === 'high');
    const view = viewStampOf(camera);
    if (view === this.selectedFor) return;
    this.selectedFor = view;
    const [sight, batched] = [new Sight(camera), this.ownersThatAre('batched')];
    for (const batch of this.batches) batch.select(batched, sight);
  }

  /** Puts back what a lost WebGL context took. */
  restore(): void {
    for (const batch of [...this.batches, ...this.casters]) batch.upload();
    this.redrawShadows();
  }

  private follow({ node, place, fromRest }: Movable): void {
    // Forcing it on a node that has not moved would have all its children worked out again too.
    const now = node.computeWorldMatrix(!node.isSynchronized());
    if (now.equals(place)) return;
    const change = fromRest.multiply(place.copyFrom(now));
    for (const batch of this.batches) batch.move(node, change);
  }

  private redrawShadows(): void {
    for (const generator of this.generators) generator.getShadowMap()?.resetRefreshCounter();
  }

  private ownersThatAre(...states: readonly Movable['state'][]): Set<Node> {
    return new Set(this.movables.filter(({ state }) => states.includes(state)).map(({ node }) => node));
  }

  /** The weathers' suns mostly share their casters, and then share the batches too. */
  private mergeCasters(pieces: readonly Piece[]): Batch[] {
    const maps = this.generators.flatMap((generator) => generator.getShadowMap() ?? []);
    const alike = groupBy(maps, (map) => map.renderList?.map((mesh) => mesh.uniqueId).join());
    return alike.flatMap((sharing) => {
      const casting = new Set(sharing[0]?.renderList);
      const batches = batchesOf(
        groupBy(
          pieces.filter(({ mesh }) => casting.has(mesh)).map((piece) => ({ ...piece, matte: null })),
          casterKey,
        ),
      );
      // No camera sees layer 0, but a shadow map draws whatever is on its list.
      for (const { mesh } of batches) mesh.layerMask = 0;
      // The cup is handed to guests, and would leave its shadow behind.
      const loose = this.plan.loose.filter(({ mesh, owner }) => casting.has(mesh) && marksOf(owner).role !== 'cup');
      for (const map of sharing) {
        map.renderList = [...new Set([...batches, ...loose].map(({ mesh }) => mesh))];
        map.refreshRate = RenderTargetTexture.REFRESHRATE_RENDER_ONCE;
      }
      return batches;
    });
  }
}
