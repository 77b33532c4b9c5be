import { Ray } from '@babylonjs/core/Culling/ray';
import { Matrix, type Vector3 } from '@babylonjs/core/Maths/math.vector';
import type { TransformNode } from '@babylonjs/core/Meshes/transformNode';
import type { Scene } from '@babylonjs/core/scene';
import type { RushIngredient } from '../../content/rush';
import type { Colliders } from '../player/Colliders';
import { viewStampOf } from '../rendering/viewStampOf';
import { Station } from './Station';

/** The six props on the bar that the player aims at. */
export class Stations {
  private readonly all: ReadonlyMap<RushIngredient, Station>;
  private hasChanged = false;
  /** The crosshair asks on every frame, mostly without having moved. */
  private lastAim: { readonly from: string; readonly station: RushIngredient | null } | null = null;

  constructor(
    private readonly scene: Scene,
    nodes: ReadonlyMap<RushIngredient, TransformNode>,
    private readonly colliders?: Pick<Colliders, 'firstHit'>,
  ) {
    this.all = new Map([...nodes].map(([id, node]) => [id, new Station(node)]));
  }

  get isStill(): boolean {
    return !this.hasChanged && [...this.all.values()].every((station) => station.isStill);
  }

  get litNode(): TransformNode | undefined {
    return [...this.all.values()].find((station) => station.isLit)?.node;
  }

  /** Points in the world that show most of every station. */
  get cores(): Vector3[] {
    return [...this.all.values()].flatMap((station) => station.core);
  }

  /** The station under a point given as fractions of the canvas, from its top left, if it is in reach and in plain view. */
  at(x: number, y: number): RushIngredient | null {
    const camera = this.scene.activeCamera;
    if (!camera) return null;
    const from = `${x} ${y} ${viewStampOf(camera)}`;
    if (this.lastAim?.from !== from) {
      const [view, projection] = [camera.getViewMatrix(), camera.getProjectionMatrix()];
      this.lastAim = {
        from,
        station: this.along(Ray.CreateNew(x, y, 1, 1, Matrix.IdentityReadOnly, view, projection)),
      };
    }
    return this.lastAim.station;
  }

  highlight(lit: RushIngredient | null): void {
    for (const [id, station] of this.all) station.isLit = id === lit;
  }

  placeOf(id: RushIngredient): Vector3 | undefined {
    return this.all.get(id)?.place;
  }

  /** The station that is in the barista's hand. */
  lift(lifted: RushIngredient | null): void {
    for (const [id, station] of this.all) station.setLifted(id === lifted);
  }

  /** Call it when something may have come between the player and the bar. */
  forgetAim(): void {
    this.lastAim = null;
    for (const station of this.all.values()) station.forgetSight();
  }

  use(id: RushIngredient): void {
    this.all.get(id)?.use();
  }

  update(seconds: number): void {
    this.hasChanged = false;
    for (const station of this.all.values()) {
      this.hasChanged ||= !station.isStill;
      station.update(seconds);
    }
  }

  private along(ray: Ray): RushIngredient | null {
    const near = [...this.all].filter(
      ([, station]) =>
        station.isNear(ray) && station.isInReach(ray.origin, (from, to) => this.colliders?.firstHit(from, to) ?? null),
    );
    // Bounds make a generous target. Triangles are tested only where bounds overlap.
    near.sort(
      ([, a], [, b]) => a.distanceAlong(ray) - b.distanceAlong(ray) || a.distanceFrom(ray) - b.distanceFrom(ray),
    );
    return near[0]?.[0] ?? null;
  }
}
