import { Vector3 } from '@babylonjs/core/Maths/math.vector';
import type { Mesh } from '@babylonjs/core/Meshes/mesh';
import type { VertexData } from '@babylonjs/core/Meshes/mesh.vertexData';
import type { Scene } from '@babylonjs/core/scene';
import { approach, smoothstep } from '../../common/easing';
import { type Pour, sourceOf } from '../../content/pours';
import { Shape } from '../../modelling/Shape';
import { toVertexData } from '../../modelling/toVertexData';
import type { Stations } from '../stations/Stations';
import { cuff, fist, HELD_MODELS, type HeldModel } from './heldModels';
import { wareMesh } from './wareMesh';

/** In seconds. */
const [LIFT_TIME, PUT_DOWN_TIME] = [0.14, 0.1];
/** The lip's height over the rim, in metres. */
const CLEARANCE = 0.075;
/** From the eye, in metres: right, up and ahead. */
const SHOULDER = new Vector3(0.72, -0.42, 0.05);
/** The share of its tilt that a thing has while it waits over the cup. */
const POISED = 0.6;

function nameOf(pour: Pour | null): string {
  return pour ? `${sourceOf(pour)} ${pour.colour}` : '';
}

/** The barista's right hand. It fetches what an ingredient is kept in, tips it over the cup, and puts it back. */
export class Hand {
  private readonly held: Mesh;
  private readonly cuff: Mesh;
  private readonly shapes = new Map<string, VertexData>();
  private shape: VertexData | undefined;
  private expected: (Pour | null)[] = [];
  private holding: { readonly pour: Pour; readonly model: HeldModel } | null = null;
  /** From 0, where the thing is kept, to 1, over the cup. */
  private lift = 0;
  private tilt = POISED;

  constructor(
    scene: Scene,
    private readonly stations?: Pick<Stations, 'placeOf' | 'lift'>,
  ) {
    this.held = wareMesh(scene, 'held', toVertexData(fist()), { gloss: 0.06 });
    this.cuff = wareMesh(scene, 'cuff', toVertexData(cuff()), { gloss: 0 });
  }

  get isStill(): boolean {
    return this.holding === null;
  }

  /** Where the stream of this pour starts, once the hand has it over the cup. */
  lipFor(pour: Pour): Vector3 | null {
    return this.lift === 1 && nameOf(pour) === nameOf(this.holding?.pour ?? null) ? this.held.position : null;
  }

  /** Their bottles and jugs are modelled one to a frame, rather than as a pour begins. */
  expect(pours: readonly Pour[]): void {
    // The frame that plans a cup has a screen to lay out, and is left free.
    this.expected = [...this.expected, ...pours, null];
  }

  letGo(): void {
    this.take(null);
  }

  /** @param wanted What should be over `rim`, the middle of the cup's mouth. */
  update(seconds: number, wanted: Pour | null, isFlowing: boolean, rim: Vector3, eye: Vector3): void {
    const next = this.expected.pop();
    if (next) this.shapeOf(next);
    if (this.lift === 0) this.take(wanted);
    if (!this.holding) return;
    const isWanted = nameOf(wanted) === nameOf(this.holding.pour);
    this.lift = isWanted
      ? Math.min(1, this.lift + seconds / LIFT_TIME)
      : Math.max(0, this.lift - seconds / PUT_DOWN_TIME);
    this.tilt = approach(this.tilt, isFlowing ? 1 : POISED, isFlowing ? 30 : 7, seconds);
    this.pose(this.holding.model, rim, eye);
  }

  private take(pour: Pour | null): void {
    const source = pour && sourceOf(pour);
    if (!source && !this.holding) return;
    const model = source && HELD_MODELS[source];
    this.holding = pour && model && { pour, model };
    this.lift = 0;
    this.held.isVisible = this.cuff.isVisible = model !== null;
    this.stations?.lift(model?.home?.isWhole ? model.home.station : null);
    const shape = pour && this.shapeOf(pour);
    if (shape && shape !== this.shape) (this.shape = shape).applyToMesh(this.held);
  }

  private shapeOf(pour: Pour): VertexData | undefined {
    const [source, name] = [sourceOf(pour), nameOf(pour)];
    if (source && !this.shapes.has(name)) {
      const { lip, grip, shape } = HELD_MODELS[source];
      this.shapes.set(name, toVertexData(Shape.join([shape(pour), fist().at(...grip, 0)]).at(-lip[0], -lip[1], 0)));
    }
    return this.shapes.get(name);
  }

  private pose({ lip, grip, tilt, home }: HeldModel, rim: Vector3, eye: Vector3): void {
    const yaw = Math.atan2(rim.x - eye.x, rim.z - eye.z);
    const turned = (x: number, y: number, z = 0): Vector3 =>
      new Vector3(x * Math.cos(yaw) + z * Math.sin(yaw), y, z * Math.cos(yaw) - x * Math.sin(yaw));
    const shoulder = eye.add(turned(SHOULDER.x, SHOULDER.y, SHOULDER.z));
    // What has no station comes from under the bar.
    const kept =
      (home && this.stations?.placeOf(home.station))?.add(turned(...lip)) ?? shoulder.add(turned(0, -0.1, 0.3));
    const lifted = smoothstep(0, 1, this.lift);
    Vector3.LerpToRef(kept, rim.add(turned(0.012, CLEARANCE)), lifted, this.held.position).y +=
      0.07 * Math.sin(lifted * Math.PI);
    this.held.rotation.set(0, yaw, tilt * this.tilt * lifted * lifted);
    const wrist = new Vector3(grip[0] - lip[0] + 0.03, grip[1] - lip[1], -0.012);
    Vector3.TransformCoordinatesToRef(wrist, this.held.computeWorldMatrix(true), this.cuff.position);
    this.cuff.setDirection(turned(1, -0.35, -0.35));
  }
}
