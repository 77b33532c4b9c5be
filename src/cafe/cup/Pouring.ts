import { Lerp } from '@babylonjs/core/Maths/math.scalar.functions';
import { Vector3 } from '@babylonjs/core/Maths/math.vector';
import type { Scene } from '@babylonjs/core/scene';
import { smoothstep } from '../../common/easing';
import { type Pour, type PourSource, RUSH_POURS, sourceOf } from '../../content/pours';
import type { Stations } from '../stations/Stations';
import type { Contents } from './Contents';
import { findSpouts, type Spout } from './findSpouts';
import { Hand } from './Hand';

/** In seconds: the cup's way to a spout, and how long it or the hand waits for more of the same. */
const [GLIDE_TIME, LINGER_TIME] = [0.18, 0.25];
/** In metres: how far the cup swings out round what stands on the bar, and the gap that it leaves under a spout. */
const [SWERVE, HEADROOM] = [0.2, 0.03];
/** From further off, in metres, no arm could reach the cup. It then fills with no source in sight. */
const FARTHEST = 2.2;

/** Brings the cup and each ingredient's source together. */
export class Pouring {
  /** Of the cup's base, in the world. */
  readonly place: Vector3;
  /** The scale at which the cup fits where it is. */
  fit = 1;
  private readonly hand: Hand;
  private readonly spouts: ReadonlyMap<PourSource | null, Spout>;
  private spout: Spout | undefined;
  private from: { readonly place: Vector3; readonly fit: number };
  /** From 0 to 1, of the way to the spout or back. */
  private glide = 1;
  private wanted: Pour | null = null;
  private idle = 0;
  private isInReach = true;

  constructor(
    scene: Scene,
    private readonly home: Vector3,
    stations?: Stations,
  ) {
    this.place = home.clone();
    this.from = { place: home, fit: 1 };
    this.hand = new Hand(scene, stations);
    this.spouts = findSpouts(scene);
    this.expect(Object.values(RUSH_POURS));
  }

  get destination(): Vector3 {
    return this.spout?.rest ?? this.home;
  }

  get isStill(): boolean {
    return !this.spout && this.glide === 1 && this.hand.isStill;
  }

  /** Where the pour's stream starts: null until its source is in place, and undefined if none is shown. */
  lipFor(pour: Pour): Vector3 | null | undefined {
    const spout = this.spouts.get(sourceOf(pour));
    if (spout) return spout === this.spout && this.glide === 1 ? spout.tip : null;
    return this.isInReach && sourceOf(pour) ? this.hand.lipFor(pour) : undefined;
  }

  expect(pours: readonly Pour[]): void {
    this.hand.expect(pours.filter((pour) => !this.spouts.has(sourceOf(pour))));
  }

  /** A new cup stands on its mat. */
  restart(): void {
    [this.spout, this.wanted, this.glide, this.fit] = [undefined, null, 1, 1];
    this.place.copyFrom(this.home);
    this.hand.letGo();
  }

  /** @param height Of the cup, in metres. */
  update(seconds: number, { flowing, awaited }: Contents, height: number, eye: Vector3): void {
    this.isInReach = Vector3.Distance(eye, this.home) < FARTHEST;
    const next = flowing?.pour ?? awaited;
    this.idle = next ? 0 : this.idle + seconds;
    if (next || this.idle > LINGER_TIME) this.wanted = next;
    const spout = this.spouts.get(this.wanted && sourceOf(this.wanted));
    if (spout !== this.spout)
      [this.spout, this.glide, this.from] = [spout, 0, { place: this.place.clone(), fit: this.fit }];
    this.glide = Math.min(1, this.glide + seconds / GLIDE_TIME);
    const share = smoothstep(0, 1, this.glide);
    const swerve = new Vector3(eye.x - this.home.x, 0, eye.z - this.home.z).normalize().scaleInPlace(SWERVE);
    Vector3.LerpToRef(this.from.place, this.destination, share, this.place);
    if (share < 1) this.place.addInPlace(swerve.scaleInPlace(Math.sin(share * Math.PI) ** 0.5));
    this.fit = Lerp(this.from.fit, spout ? Math.min(1, (spout.tip.y - spout.rest.y - HEADROOM) / height) : 1, share);
    const byHand = !spout && this.isInReach ? this.wanted : null;
    this.hand.update(seconds, byHand, flowing !== undefined, this.place.add(new Vector3(0, height * this.fit, 0)), eye);
  }
}
