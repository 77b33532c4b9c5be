import { Vector3 } from '@babylonjs/core/Maths/math.vector';
import { AbstractMesh } from '@babylonjs/core/Meshes/abstractMesh';
import { InstancedMesh } from '@babylonjs/core/Meshes/instancedMesh';
import { Mesh } from '@babylonjs/core/Meshes/mesh';
import type { Scene } from '@babylonjs/core/scene';
import { easeOutBack, smoothstep } from '../../common/easing';
import type { Pour } from '../../content/pours';
import { type VesselKind, vesselOf } from '../../content/vessels';
import { Sprites } from '../drawing/Sprites';
import { nodesWithRole } from '../loading/nodesWithRole';
import type { Stations } from '../stations/Stations';
import { Drink } from './Drink';
import { coloursOf, type DrinkColours } from './layersOf';
import { Pouring } from './Pouring';

/** In seconds. */
const FLIGHT_TIME = 0.34;
const REPLACE_TIME = 0.3;
const BOUNCE_TIME = 0.09;
const SWAP_TIME = 0.2;
/** How high the served cup flies, in metres. */
const ARC = 0.16;
/** A cup with art is lifted, in metres, and tipped, in radians, so that the player sees it. */
export const SHOWING_LIFT = 0.08;
const SHOWING_TILT = 0.9;

/** A scene without a glass gets an empty mesh, so that the game plays on with nothing to see. */
function findGlass(scene: Scene): AbstractMesh {
  const parts = nodesWithRole(scene, 'cup').flatMap(({ node }) => [node, ...node.getChildMeshes()]);
  return (
    parts.filter((part) => part instanceof AbstractMesh).find((mesh) => mesh.getTotalVertices() > 0) ??
    new Mesh('no cup', scene)
  );
}

/** The cup on the counter, and the one last served. They swap places at each serve. */
export class Cup {
  /** Of its base on the mat, in the world. */
  readonly position = new Vector3();
  private readonly scaling = new Vector3();
  private readonly pouring: Pouring;
  private planned: readonly Pour[] = [];
  private readonly servedFrom = new Vector3();
  private making: Drink;
  private served: Drink;
  private hand: Vector3 | null = null;
  private sinceServe = Infinity;
  private sinceChange = Infinity;
  private sinceSwap = Infinity;

  constructor(
    private readonly scene: Scene,
    stations?: Stations,
    /** Its owner flushes it. */
    private readonly sprites = new Sprites(scene, 64, Number.MAX_VALUE),
  ) {
    const authored = findGlass(scene);
    authored.computeWorldMatrix(true).decompose(this.scaling, undefined, this.position);
    const source = authored instanceof InstancedMesh ? authored.sourceMesh : (authored as Mesh);

    const drink = (): Drink => new Drink(new Mesh('glass', scene), source);
    [this.making, this.served] = [drink(), drink()];
    authored.isVisible = false;
    this.pouring = new Pouring(scene, this.position, stations);
    this.withdrawServed();
    this.update(0);
  }

  get isStill(): boolean {
    return (
      !this.hand &&
      this.pouring.isStill &&
      this.making.contents.portions.length === 0 &&
      Math.min(this.sinceServe, this.sinceChange, this.sinceSwap) > REPLACE_TIME
    );
  }

  get vessel(): VesselKind {
    return this.making.vessel.kind;
  }

  /** In metres. */
  get height(): number {
    return this.making.vessel.height * Math.abs(this.scaling.y);
  }

  /** Where its base is now, and where that is going. */
  get place(): Vector3 {
    return this.pouring.place;
  }

  get destination(): Vector3 {
    return this.pouring.destination;
  }

  /** All that is going to be in the cup, where that is known, so that it is the right vessel from the first pour. */
  plan(pours: readonly Pour[]): void {
    this.planned = pours;
    this.pouring.expect(pours);
  }

  /** The whole contents: what is new is poured, and what is gone drains away. */
  show(pours: readonly Pour[]): void {
    if (this.making.contents.show(pours)) this.sinceChange = 0;
    if (pours.length === 0) this.making.setArt(null);
  }

  clear(): void {
    this.making.empty();
    this.making.glass.setEnabled(true);
    this.planned = [];
    this.pouring.restart();
    this.withdrawServed();
    this.sinceChange = REPLACE_TIME;
  }

  /** Until it is next cleared. */
  putAway(): void {
    this.making.glass.setEnabled(false);
  }

  /**
   * An ingredient on its way in, from 0 to 1. The next change to the contents takes it over.
   * @param isAwaited Keeps its source over the cup. By default, until all of it is in.
   */
  preview(pour: Pour | null, amount = 0, isAwaited?: boolean): void {
    this.making.contents.preview(pour, amount, isAwaited);
  }

  drip(pour: Pour): void {
    this.making.contents.drip(pour);
    this.making.unrest = 1;
  }

  /** The canvas's inscribed circle is the drink's surface. Call again after painting on it. */
  setArt(canvas: HTMLCanvasElement | null): void {
    this.making.setArt(canvas);
  }

  /** The drink flies to `hand` and follows it, and an empty glass takes its place. */
  handOver(hand: Vector3): DrinkColours {
    this.chooseVessel();
    [this.making, this.served] = [this.served, this.making];
    this.planned = [];
    this.servedFrom.copyFrom(this.place);
    this.pouring.restart();
    this.making.empty();
    this.making.glass.setEnabled(true);
    this.served.contents.finish();
    this.served.unrest = 1;
    this.hand = hand;
    this.sinceServe = 0;
    return { ...coloursOf(this.served.contents.portions), vessel: this.served.vessel.kind };
  }

  withdrawServed(): void {
    this.hand = null;
    this.served.empty();
    this.served.glass.setEnabled(false);
  }

  update(seconds: number): void {
    this.sinceServe += seconds;
    this.sinceChange += seconds;
    this.sinceSwap += seconds;
    this.chooseVessel();
    const { glass, contents } = this.making;
    // The more that waits, the faster it all goes, so that the cup keeps up with quick hands.
    const hurried = seconds * (1 + contents.backlog);
    this.pouring.update(hurried, contents, this.height, this.eye);
    const bounce = 1 + 0.06 * Math.max(0, 1 - this.sinceChange / BOUNCE_TIME);
    const popped =
      easeOutBack((1.5 * this.sinceServe) / REPLACE_TIME - 0.5) * easeOutBack(0.3 + this.sinceSwap / SWAP_TIME);
    glass.position.copyFrom(this.place);
    this.turnToViewer(glass, 0);
    this.scaling.scaleToRef(Math.max(0.001, bounce * popped * this.pouring.fit), glass.scaling);
    this.making.update(hurried, this.sprites, contents.flowing && this.pouring.lipFor(contents.flowing.pour));
    if (this.hand) this.carry(seconds, this.hand);
  }

  private get eye(): Vector3 {
    return this.scene.activeCamera?.computeWorldMatrix().getTranslation() ?? Vector3.Zero();
  }

  private carry(seconds: number, hand: Vector3): void {
    const { glass, hasArt } = this.served;
    const flown = smoothstep(0, FLIGHT_TIME, this.sinceServe);
    Vector3.LerpToRef(this.servedFrom, hand, flown, glass.position).y +=
      ARC * Math.sin(flown * Math.PI) + (hasArt ? SHOWING_LIFT * flown : 0);
    this.scaling.scaleToRef(1 + (hasArt ? 0.1 : 0) * flown, glass.scaling);
    this.turnToViewer(glass, hasArt ? SHOWING_TILT * flown : 0);
    this.served.update(seconds, this.sprites);
  }

  private chooseVessel(): void {
    const { vessel, contents, hasArt } = this.making;
    const pours = this.planned.length > 0 ? this.planned : contents.wanted;
    // A cup that is being emptied stays as it is until it has drained.
    if (pours.length === 0 && contents.portions.length > 0) return;
    const kind = hasArt ? 'latteCup' : vesselOf(pours);
    if (kind !== vessel.kind) this.sinceSwap = 0;
    vessel.become(kind);
  }

  /** So that its handle and its garnish are always at the side. */
  private turnToViewer(glass: Mesh, tilt: number): void {
    const away = glass.position.subtract(this.eye);
    glass.rotation.set(-tilt, Math.atan2(away.x, away.z), 0);
  }
}
