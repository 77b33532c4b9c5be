import type { Camera } from '@babylonjs/core/Cameras/camera';
import type { PickingInfo } from '@babylonjs/core/Collisions/pickingInfo';
import { Ray } from '@babylonjs/core/Culling/ray';
import type { Material } from '@babylonjs/core/Materials/material';
import type { Color3 } from '@babylonjs/core/Maths/math.color';
import { type Matrix, Vector3 } from '@babylonjs/core/Maths/math.vector';
import type { AbstractMesh } from '@babylonjs/core/Meshes/abstractMesh';
import type { SubMesh } from '@babylonjs/core/Meshes/subMesh';
import type { Node } from '@babylonjs/core/node';
import type { Scene } from '@babylonjs/core/scene';
import { lightingOf } from '../light/Lighting';
import type { Batch } from './Batch';
import { Batches } from './Batches';
import { Casters } from './Casters';
import {
  batchKey,
  type BatchPlan,
  canMerge,
  groupBy,
  isBlended,
  isEverDrawn,
  type Piece,
  piecesOf,
} from './planBatches';
import type { Quality } from './QualityChooser';
import { Sight } from './Sight';
import { StandIns } from './StandIns';
import { viewStampOf } from './viewStampOf';

/** Something the game wobbles or switches. */
interface Movable {
  readonly node: Node;
  readonly meshes: ReadonlySet<AbstractMesh>;
  readonly place: Matrix;
  /** `apart` is drawn by its own meshes. */
  state: 'new' | 'off' | 'batched' | 'apart';
}

function sizeOf(subMesh: SubMesh): number {
  return subMesh.getMesh().getBoundingInfo().boundingSphere.radiusWorld;
}

/** Draws the authored meshes as a few batches, and their shadows only when something has changed. */
export class MergedRoom {
  /** False while a batch waits for the shader of this hour and tier. */
  isLit = true;
  private readonly batches = new Batches(batchKey);
  private readonly casters: Casters;
  private readonly standIns: StandIns;
  private readonly pieces = new Set<Piece>();
  /** The material that each mesh had when its stand-in was chosen. */
  private readonly dressedIn = new WeakMap<AbstractMesh, Material | null>();
  /** The visible meshes, from `prepare` until the render that follows it. */
  private prepared: AbstractMesh[] | null = null;
  private movables: Movable[] = [];
  /** The view that the batches last chose their pieces for, unless a piece has come, gone or moved since. */
  private selectedFor: string | null = null;

  /** Call it while every movable is still in its authored place. */
  constructor(
    private readonly scene: Scene,
    private readonly plan: BatchPlan,
  ) {
    lightingOf(scene);
    this.standIns = new StandIns(scene);
    this.merge(plan.batches.flat());
    this.casters = new Casters(scene, plan);
    // Small things first, the sky last: what is covered is never shaded.
    scene.setRenderingOrder(0, (a, b) => sizeOf(a) - sizeOf(b));
  }

  /** Whether nothing that is drawn, and cannot be seen through, lies between two points. */
  isClear(from: Vector3, to: Vector3): boolean {
    const ray = Ray.CreateNewFromTo(from, to);
    const [low, high] = [Vector3.Minimize(from, to), Vector3.Maximize(from, to)];
    return ![...this.pieces].some((piece) => {
      const isNear = piece.mesh.getBoundingInfo().boundingBox.intersectsMinMax(low, high);
      return isNear && piece.mesh.isEnabled() && !isBlended(piece) && ray.intersectsMesh(piece.mesh, true).hit;
    });
  }

  /** The first thing that a ray meets, of those that cannot be seen through. */
  pick(ray: Ray, accepts: (mesh: AbstractMesh) => boolean): PickingInfo | undefined {
    let nearest: PickingInfo | undefined;
    for (const piece of this.pieces) {
      const { minimumWorld, maximumWorld } = piece.mesh.getBoundingInfo().boundingBox;
      if (!ray.intersectsBoxMinMax(minimumWorld, maximumWorld) || isBlended(piece) || !accepts(piece.mesh)) continue;
      const met = ray.intersectsMesh(piece.mesh);
      if (met.hit && met.distance < (nearest?.distance ?? ray.length)) nearest = met;
    }
    return nearest;
  }

  private get everyBatch(): Batch[] {
    return [this.batches, ...this.casters.sets].flatMap(({ all }) => all);
  }

  /** Takes the merged meshes out of the frame. They keep their places, bounds and children. */
  retireSources(): void {
    this.retire([...this.pieces]);
    // Babylon would otherwise bring every mesh of the scene up to date in every frame, seen or not.
    this.scene.getActiveMeshCandidates = () => {
      const data = this.prepared ?? this.scene.meshes.filter((mesh) => mesh.isVisible);
      this.prepared = null;
      return { data, length: data.length };
    };
  }

  /** Merges meshes that came after the café opened. */
  add(meshes: readonly AbstractMesh[]): void {
    const pieces = meshes
      .filter(isEverDrawn)
      .flatMap((mesh) => piecesOf(mesh, this.plan.byDaylight))
      .filter(canMerge);
    this.merge(pieces);
    this.casters.add(pieces);
    this.retire(pieces);
    this.noteChange();
  }

  /** Gives a way to put them back as they were merged. */
  remove(meshes: ReadonlySet<AbstractMesh>): () => void {
    const removed = [...this.pieces].filter(({ mesh }) => meshes.has(mesh));
    for (const piece of removed) this.pieces.delete(piece);
    this.movables = this.movables.filter((movable) => ![...movable.meshes].some((mesh) => meshes.has(mesh)));
    for (const batch of this.batches.all) batch.remove(meshes);
    const casting = this.casters.sets.map((set) => ({ set, pieces: set.all.flatMap((batch) => batch.remove(meshes)) }));
    this.noteChange();
    return () => {
      this.merge(removed);
      for (const { set, pieces } of casting) set.add(pieces);
      this.noteChange();
    };
  }

  move(meshes: ReadonlySet<AbstractMesh>): void {
    for (const batch of this.everyBatch) batch.refresh(meshes, ['position', 'normal']);
    this.noteChange();
  }

  /** With no colour they are as authored. */
  recolour(meshes: ReadonlySet<AbstractMesh>, colour: Color3 | undefined): void {
    for (const batch of this.batches.all) batch.refresh(meshes, ['color', 'paint'], colour);
  }

  /**
   * Follows what has wobbled or been switched. True if anything was switched on or off.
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
    if (hasSwitched) this.noteChange();
    return hasSwitched;
  }

  /** Call it before each render. */
  prepare(camera: Camera, quality: Quality): void {
    const { hour, lamps } = lightingOf(this.scene);
    const out = { isSunDown: hour.sunPower === 0, areLampsOff: lamps.shining.length === 0 };
    this.isLit = this.batches.all.filter((batch) => !batch.light(quality === 'high', out)).length === 0;
    this.selectFor(camera);
    this.prepared = this.scene.meshes.filter((mesh) => mesh.isVisible);
    this.dressUnmerged(this.prepared, camera);
  }

  /** Puts back what a lost WebGL context took. */
  restore(): void {
    for (const batch of this.everyBatch) batch.upload();
    this.casters.redraw();
  }

  private selectFor(camera: Camera): void {
    const view = viewStampOf(camera);
    if (view === this.selectedFor) return;
    this.selectedFor = view;
    const [sight, batched] = [new Sight(camera), this.ownersThatAre('batched')];
    for (const batch of this.batches.all) batch.select(batched, sight);
  }

  private dressUnmerged(visible: readonly AbstractMesh[], camera: Camera): void {
    const fresh = visible.filter((mesh) => this.dressedIn.get(mesh) !== mesh.material);
    if (fresh.length === 0) return;
    for (const mesh of fresh) this.dressedIn.set(mesh, mesh.material);
    const merged = new Set(this.everyBatch.map(({ mesh }): AbstractMesh => mesh));
    const unmerged = fresh.filter((mesh) => !merged.has(mesh));
    this.standIns.dress(unmerged, camera.renderPassId, this.plan.byDaylight);
  }

  private merge(pieces: readonly Piece[]): void {
    for (const piece of pieces) this.pieces.add(piece);
    this.batches.add(pieces);
    for (const owned of groupBy(pieces, (piece) => piece.owner)) {
      const node = owned[0]?.owner;
      const meshes = new Set(owned.map(({ mesh }) => mesh));
      if (node) this.movables.push({ node, meshes, place: node.computeWorldMatrix(true).clone(), state: 'new' });
    }
  }

  private retire(pieces: readonly Piece[]): void {
    for (const { mesh } of pieces.filter(({ owner }) => owner === null)) {
      mesh.isVisible = false;
      if (!mesh.hasInstances) this.scene.removeMesh(mesh);
    }
  }

  private follow({ node, place, meshes }: Movable): void {
    // Forcing it on a node that has not moved would have all its children worked out again too.
    const now = node.computeWorldMatrix(!node.isSynchronized());
    if (now.equals(place)) return;
    place.copyFrom(now);
    this.selectedFor = null;
    for (const batch of this.batches.all) batch.refresh(meshes, ['position']);
  }

  private noteChange(): void {
    this.selectedFor = null;
    const casting = this.ownersThatAre('batched', 'apart');
    for (const batch of this.casters.sets.flatMap(({ all }) => all)) batch.select(casting);
    this.casters.redraw();
  }

  private ownersThatAre(...states: readonly Movable['state'][]): Set<Node> {
    return new Set(this.movables.filter(({ state }) => states.includes(state)).map(({ node }) => node));
  }
}
