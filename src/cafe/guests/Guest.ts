import { Color3 } from '@babylonjs/core/Maths/math.color';
import type { Vector3 } from '@babylonjs/core/Maths/math.vector';
import { approach, easeOutBack, smoothstep } from '../../common/easing';
import type { GuestLook } from '../../content/looks';
import type { Random } from '../../rules/Random';
import type { Seat } from '../../rules/room/FloorPlan';
import type { Point } from '../../rules/room/footprint';
import type { DrinkColours } from '../cup/layersOf';
import { SPRITE, type Sprites } from '../drawing/Sprites';
import { Acting } from './Acting';
import { drawEmotes, drawPuff, PUFF_TIME } from './emotes';
import type { Puppet } from './Puppet';
import { turnBetween, type Walker } from './Walker';
import type { Costume } from './Wardrobe';

/** What a guest needs to know of the room in one frame. */
export interface Surroundings {
  readonly floorY: number;
  readonly viewer: Vector3;
  /** Everyone's position, the viewer's too. */
  readonly people: readonly Point[];
  /** Absent while the camera is not the player's. */
  readonly player?: Point;
  readonly sprites: Sprites;
}

const SHADOW = Color3.FromHexString('#2E2418');
/** Scales the whole figure. */
const STATURE = 0.95;
/** How high a cup is held: shown off at the counter, carried, and at a table. */
const CUP_HEIGHT = { shown: 1.58, carried: 0.95, seated: 0.72 };
const APPEAR_TIME = 0.3;
/** From the surface of a seat to the hip joint, in metres. */
const SEAT_TO_HIP = 0.07;

/** One person in the café: a puppet, moved by a walker and posed by their acting. */
export class Guest {
  readonly acting: Acting;
  /** Held from the moment they set out for it. */
  claimedSeat: Seat | null = null;
  isLeaving = false;
  /** Carries on unseen. */
  isOffStage = false;
  /** From 0, unseen, to 1. */
  presence = 1;
  /** The real cup is in their hand, so the puppet's stand-in stays hidden. */
  holdsRealCup = false;
  hasCup = false;
  look: GuestLook;
  variant = 0;
  private age = 0;
  private changedAt = -Infinity;
  private skips = 0;
  private walking = 0;
  private stride = 0;
  private holding = 0;
  private glance = 0;

  constructor(
    readonly puppet: Puppet,
    readonly walker: Walker,
    look: GuestLook,
    random: Random,
  ) {
    this.look = look;
    this.acting = new Acting(random);
    if (walker.isIndoors) this.age = APPEAR_TIME;
  }

  /** Someone who is already in view changes behind a puff. */
  dress(look: GuestLook, variant: number, costume: Costume): void {
    if (look !== this.look) this.changedAt = this.age;
    this.look = look;
    this.variant = variant;
    this.puppet.wear(costume.look, costume.figure);
  }

  take(drink: DrinkColours): void {
    this.hasCup = true;
    this.puppet.fillCup(drink);
  }

  update(seconds: number, { floorY, viewer, people, player, sprites }: Surroundings): void {
    const { walker, puppet } = this;
    this.age += seconds;
    walker.update(seconds, people, player);
    if (walker.skips > this.skips) [this.skips, this.changedAt] = [walker.skips, this.age];
    const { x, z } = walker.position;
    const { speed, sitting, seat, yaw } = walker;

    const floats = this.look.species === 'ghost';
    const toViewer = turnBetween(yaw, Math.atan2(viewer.x - x, viewer.z - z));
    const notices = smoothstep(2, 1.2, Math.abs(toViewer)) * (1 - 0.5 * sitting);
    this.glance = approach(this.glance, Math.max(-0.7, Math.min(0.7, toViewer)) * notices, 6, seconds);
    this.walking = approach(this.walking, speed > 0 && !floats ? 1 : 0, 14, seconds);
    const height = seat ? 'seated' : this.holdsRealCup && notices > 0.5 ? 'shown' : 'carried';
    this.holding = approach(this.holding, this.hasCup ? CUP_HEIGHT[height] : 0, 16, seconds);
    this.stride += seconds * Math.min(17, 5 + 3.2 * speed);
    const { walking, stride, hasCup, glance } = this;
    const pose = this.acting.update(seconds, { walking, stride, sitting, hasCup, glance });

    const ontoSeat = seat ? seat.y + seat.height + SEAT_TO_HIP - STATURE * puppet.hipHeight - floorY : 0;
    const hover = floats ? 0.06 + 0.04 * Math.sin(this.age * 2.2) : 0;
    const size = STATURE * easeOutBack(this.age / APPEAR_TIME) * this.presence;
    puppet.mesh.position.set(x, floorY + hover + ontoSeat * sitting + 0.2 * Math.sin(sitting * Math.PI), z);
    puppet.mesh.rotation.y = yaw;
    puppet.mesh.scaling.setAll(Math.max(size, 0.001));
    // Unseen, only a guest on the move has to be followed by their head and hand.
    if (puppet.isInView || sitting < 1) puppet.pose(pose, this.holding, hasCup && !this.holdsRealCup);
    // A fixed camera may stand in a guest's way, and must not see them from the inside.
    puppet.mesh.isVisible = !this.isOffStage && Math.hypot(viewer.x - x, viewer.z - z) > 0.4;
    if (this.isOffStage) return;

    sprites.add({
      shape: SPRITE.shadow,
      colour: SHADOW,
      x,
      y: floorY + 0.03,
      z,
      size: 0.6 * size,
      alpha: 0.6 - 0.4 * sitting,
    });
    const { feeling } = this.acting;
    if (feeling) drawEmotes(sprites, feeling.reaction, feeling.time, puppet.head, viewer);
    if (this.age - this.changedAt < PUFF_TIME) drawPuff(sprites, this.age - this.changedAt, puppet.head);
  }
}
