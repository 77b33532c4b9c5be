import { DirectionalLight } from '@babylonjs/core/Lights/directionalLight';
import { Vector3 } from '@babylonjs/core/Maths/math.vector';
import type { Mesh } from '@babylonjs/core/Meshes/mesh';
import { Assembly } from '../../modelling/Assembly';
import { CatLife, type CatWorld } from '../../rules/myCafe/CatLife';
import { Random } from '../../rules/Random';
import { spotsOf } from '../../rules/room/FloorPlan';
import type { Point } from '../../rules/room/footprint';
import { WalkGrid } from '../../rules/room/WalkGrid';
import type { Cafe, Troupe } from '../Cafe';
import { wareMesh } from '../cup/wareMesh';
import { Cat } from './Cat';
import type { Surfaces } from './Surfaces';
import { Viewpoint } from './Viewpoint';

const CAT_RADIUS = 0.14;
const SUN_SAMPLES = 24;

/** What the café holds after hours: the cat, the ring round the thing in hand, and a camera that can leave the floor. */
export class AfterHoursStage implements Troupe {
  readonly isStill = false;
  readonly bodies = [];
  readonly cat: Cat;
  readonly viewpoint: Viewpoint;
  /** Where the cat would rather sleep than in the sun. */
  beds: readonly Point[] = [];
  private readonly rings: readonly [allowed: Mesh, refused: Mesh];
  private readonly random: Random;

  constructor(
    private readonly cafe: Cafe,
    private readonly surfaces: Surfaces,
    seed: number,
  ) {
    const ring = (colour: string): Mesh =>
      wareMesh(cafe.scene, 'ring', new Assembly().paint(colour, 1.3).ring(1, 0.05).toVertexData());
    this.rings = [ring('#8CF07A'), ring('#FF4A36')];
    this.random = Random.seeded(seed, 'cat');
    this.viewpoint = new Viewpoint(cafe.player.eye, surfaces);
    const { x, z } = cafe.props.plan.queue.at(-1) ?? cafe.player.feet;
    this.cat = new Cat(cafe.scene, new CatLife({ x, z }, this.catWorld(), this.random), surfaces.floorY);
  }

  followFurniture(): void {
    this.cat.life.rehome(this.catWorld(), this.cafe.props.plan.door ?? this.cafe.player.feet);
  }

  /** Rings a prop, or none. */
  mark(id: string | undefined, isRefused = false): void {
    const node = id === undefined ? undefined : this.cafe.props.nodeOf(id);
    for (const ring of this.rings) ring.isVisible = false;
    if (!node) return;
    const { min, max } = node.getHierarchyBoundingVectors();
    const ring = this.rings[isRefused ? 1 : 0];
    ring.position.set((min.x + max.x) / 2, Math.min(min.y + 0.03, this.surfaces.floorY + 2.1), (min.z + max.z) / 2);
    ring.scaling.setAll(Math.max(this.viewpoint.isAbove ? 0.4 : 0.2, 0.55 * Math.max(max.x - min.x, max.z - min.z)));
    ring.isVisible = true;
  }

  update(seconds: number): void {
    this.cat.life.advance(seconds, this.cafe.player.feet);
    this.cat.update(seconds);
    this.viewpoint.update();
  }

  dispose(): void {
    this.viewpoint.stand();
    this.cat.dispose();
    for (const ring of this.rings) ring.dispose(false, true);
  }

  private catWorld(): CatWorld {
    const { plan } = this.cafe.props;
    return {
      grid: new WalkGrid(plan.footprints, spotsOf(plan), CAT_RADIUS),
      napSpots: () => (this.beds.length > 0 ? this.beds : this.sunnySpots()),
    };
  }

  private sunnySpots(): Point[] {
    const { box, floorY } = this.surfaces;
    const sun = this.cafe.scene.lights
      .filter((light) => light instanceof DirectionalLight)
      .find((light) => light.isEnabled() && light.getShadowGenerator());
    const spots = Array.from(
      { length: SUN_SAMPLES },
      () => new Vector3(this.random.float(box.min.x, box.max.x), floorY + 0.1, this.random.float(box.min.z, box.max.z)),
    ).filter((spot) => this.cat.life.world.grid.isFree(spot));
    const sunny =
      sun && spots.find((spot) => this.cafe.room.isClear(spot, spot.subtract(sun.direction.normalizeToNew().scale(9))));
    return sunny ? [sunny] : spots;
  }
}
