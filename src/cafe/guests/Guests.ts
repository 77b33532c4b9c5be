import { Color3 } from '@babylonjs/core/Maths/math.color';
import { Vector3 } from '@babylonjs/core/Maths/math.vector';
import type { Scene } from '@babylonjs/core/scene';
import type { GuestLook } from '../../content/looks';
import { Random } from '../../rules/Random';
import type { FloorPlan, Seat, Spot } from '../../rules/room/FloorPlan';
import type { Point } from '../../rules/room/footprint';
import { Routes } from '../../rules/room/Routes';
import type { Cup } from '../cup/Cup';
import { Sprites } from '../drawing/Sprites';
import { readFloorPlan } from '../props/readFloorPlan';
import { Cast } from './Cast';
import type { Guest } from './Guest';
import type { Reaction } from './moods';
import { Walker } from './Walker';
import { Wardrobe } from './Wardrobe';

const MAX_WAITING = 3;
const MAX_SEATED = 3;
/** Seconds to the counter: from the queue, and from the street. */
const STEP_UP_TIME = 0.45;
const ENTRANCE_TIME = 2.6;
/** Seconds between orders. Below the first, guests hurry no more; above the second, they stroll. */
const TEMPO = { fastest: 0.7, slowest: 5 };
const HOUSE_COFFEE = { low: Color3.FromHexString('#E9CFA6'), high: Color3.FromHexString('#9A6438') };

/** Directs the café's guests. No call waits for an animation: whoever the rules name is ordering from then on. */
export class Guests {
  /** Null in a scene with no queue, which then has no guests. */
  private routes: Routes | null = null;
  private plan: FloorPlan | undefined;
  /** Where the player stands, while they are on foot. */
  player: Point | undefined;
  /** For a close-up, in which no angle keeps every face of a queue whole. */
  showsOrdererOnly = false;
  private readonly random = Random.seeded('guests');
  private readonly cast: Cast;
  /** Goals whose ways are worked out one to a frame, rather than all at a first serve. */
  private unsurveyed: Point[] = [];
  private crowd: readonly GuestLook[] = [];
  private orderer: Guest | null = null;
  private line: Guest[] = [];
  private upcoming: readonly GuestLook[] = [];
  /** Nobody queues behind a visitor, who is not of the crowd: they would never be served. */
  private hasVisitors = false;
  private cupHolder: Guest | null = null;
  private lingerer: Guest | null = null;
  private wasCleared = false;
  private sinceOrder = Infinity;
  private sinceArrival = 0;
  private tempo = TEMPO.slowest;

  constructor(
    private readonly scene: Scene,
    private readonly cup: Cup,
    plan = readFloorPlan(scene),
    /** Its owner flushes it. */
    private readonly sprites = new Sprites(scene, 64, Number.MAX_VALUE),
    private readonly wardrobe = new Wardrobe(),
  ) {
    this.cast = new Cast(scene, this.random, wardrobe);
    this.follow(plan);
  }

  get isStill(): boolean {
    return this.present.length === 0 && !this.wasCleared;
  }

  get present(): readonly Guest[] {
    return this.cast.guests;
  }

  get ordering(): Guest | null {
    return this.orderer;
  }

  /** Takes up a changed plan. Whoever has lost their seat goes home. */
  follow(plan: FloorPlan): void {
    if (plan === this.plan) return;
    this.plan = plan;
    const routes = (this.routes = plan.queue[0] ? new Routes(plan, plan.queue[0]) : null);
    if (!routes) return;
    for (const guest of this.present) {
      guest.walker.follow(routes);
      if (!guest.claimedSeat || routes.seats.has(guest.claimedSeat)) continue;
      guest.walker.stop();
      if (guest.walker.seat) guest.walker.standUp();
      this.sendHome(guest);
    }
  }

  /** The extras who queue and sit. An empty room is peopled at once. */
  setCrowd(looks: readonly GuestLook[]): void {
    this.crowd = looks;
    this.wardrobe.expect(looks);
    this.hasVisitors = false;
    this.upcoming = [];
    const { routes } = this;
    this.unsurveyed = routes
      ? [...routes.seats.values(), routes.counter, routes.aside, routes.door, ...routes.queue.slice(0, MAX_WAITING)]
      : [];
    if (!routes || looks.length === 0 || this.present.length > 0) return;
    this.line = routes.queue.slice(0, MAX_WAITING).map((place) => this.admit(routes, this.cast.rarest(looks), place));
    for (let seat = this.freeSeat(routes); seat; seat = this.freeSeat(routes)) {
      const guest = this.admit(routes, this.cast.rarest(looks), { ...seat, ...routes.seats.get(seat) });
      guest.take(HOUSE_COFFEE);
      this.seat(routes, guest, seat);
    }
    this.update(1);
  }

  /** `upcoming` names who will order next, where that is known, so that nobody has to jump the queue. */
  bring(look: GuestLook, upcoming: readonly GuestLook[] = []): void {
    const { routes } = this;
    if (!routes) return;
    this.tempo = Math.min(TEMPO.slowest, Math.max(TEMPO.fastest, this.sinceOrder));
    this.sinceOrder = 0;
    this.dismiss();
    this.upcoming = upcoming;
    this.hasVisitors =
      upcoming.length === 0 && ![...this.crowd, ...this.line.map((guest) => guest.look)].includes(look);
    const match =
      upcoming.length > 0 ? undefined : this.line.find((guest) => guest.look === look && guest.walker.isIndoors);
    const waiting = this.hasVisitors ? undefined : (match ?? this.line[0]);
    const guest = waiting ?? this.admit(routes, look, routes.outside);
    this.orderer = guest;
    this.line = this.line.filter((other) => other !== guest);
    [guest, ...this.line].forEach((member, index) => {
      const wanted = [look, ...upcoming][index];
      if (wanted && wanted !== member.look) this.cast.dress(member, wanted, this.crowd.includes(wanted));
    });
    guest.walker
      .stop()
      .walkTo(routes.counter, waiting ? STEP_UP_TIME : Math.min(ENTRANCE_TIME, this.tempo * 0.6))
      .next(() => guest.acting.greet());
    this.line.forEach((member, index) => this.moveUp(routes, member, index));
  }

  /** A guest who is still on the way speaks on arriving. */
  speak(seconds: number): void {
    const guest = this.orderer;
    guest?.walker.next(() => guest.acting.speak(seconds));
  }

  react(reaction: Reaction): void {
    this.orderer?.acting.react(reaction);
  }

  /** From 0 to 1, for the guest who is ordering. */
  setImpatience(share: number): void {
    if (this.orderer) this.orderer.acting.impatience = share;
  }

  /** Hands over the cup, which leaves an empty one on the counter. With `stay`, the guest waits to be dismissed. */
  serve(reaction: Reaction = 'pleased', { stay = false } = {}): void {
    const guest = this.orderer;
    if (!guest) return this.cup.show([]);
    this.releaseCup();
    guest.take(this.cup.handOver(guest.puppet.hand));
    guest.holdsRealCup = true;
    guest.acting.impatience = 0;
    this.cupHolder = guest;
    if (stay) guest.acting.react(reaction);
    else this.dismiss(reaction);
  }

  dismiss(reaction?: Reaction): void {
    const { routes, orderer: guest } = this;
    if (!routes || !guest) return;
    this.orderer = null;
    guest.acting.impatience = 0;
    if (reaction) guest.acting.react(reaction);
    if (this.lingerer) this.moveOn(routes, this.lingerer);
    this.lingerer = guest;
    guest.walker.stop();
    if (guest.walker.isIndoors) guest.walker.walkTo(routes.aside, 0.3).pause(reaction ? 1.1 : 0.1);
    guest.walker.next(() => this.moveOn(this.routes ?? routes, guest));
  }

  clear(): void {
    this.releaseCup();
    for (const guest of this.present) this.cast.remove(guest);
    this.crowd = this.upcoming = this.line = [];
    this.orderer = this.lingerer = null;
    this.sinceOrder = Infinity;
    this.wasCleared = true;
  }

  update(seconds: number): void {
    const { routes, sprites } = this;
    this.wasCleared = false;
    this.wardrobe.modelNext();
    if (!routes) return;
    const goal = this.unsurveyed.pop();
    if (goal) routes.between(goal, goal);
    this.sinceOrder += seconds;
    this.sinceArrival += seconds;

    this.keepPeopled(routes);
    const viewer = this.scene.activeCamera?.globalPosition ?? Vector3.ZeroReadOnly;
    const people = [viewer, ...this.present.map((guest) => guest.walker.position)];
    for (const guest of this.present) {
      guest.isOffStage = this.showsOrdererOnly && guest !== this.orderer;
      guest.update(seconds, { floorY: routes.counter.y, viewer, people, player: this.player, sprites });
      if (guest.presence === 0) this.cast.remove(guest);
    }
    // Once its owner has walked off, the cheaper stand-in cannot be told from the real cup.
    const holder = this.cupHolder;
    const isNear = holder?.walker.isIndoors && !holder.walker.seat && this.present.includes(holder);
    if (holder && holder !== this.orderer && !isNear) this.releaseCup();
  }

  private admit(routes: Routes, look: GuestLook, at: Spot): Guest {
    this.sinceArrival = 0;
    return this.cast.add(look, new Walker(routes, at), this.crowd.includes(look));
  }

  private keepPeopled(routes: Routes): void {
    const wanted = this.hasVisitors ? 0 : Math.min(MAX_WAITING, routes.queue.length);
    const places = Math.min(wanted, this.crowd.length > 0 ? wanted : this.upcoming.length);
    for (const guest of this.line.splice(places)) this.moveOn(routes, guest);
    if (this.sinceArrival < this.tempo * 0.2 + 0.3) return;
    const index = this.line.length;
    if (index < places && (!this.cast.isFull || index < 2)) {
      const guest = this.admit(routes, this.upcoming[index] ?? this.cast.rarest(this.crowd), routes.outside);
      this.line.push(guest);
      this.moveUp(routes, guest, index);
    } else if (this.crowd.length > 0 && this.sinceArrival > 3 * TEMPO.slowest && !this.cast.isFull) {
      const seat = this.freeSeat(routes);
      if (seat) this.seat(routes, this.admit(routes, this.cast.rarest(this.crowd), routes.outside), seat);
    }
  }

  private moveUp(routes: Routes, guest: Guest, index: number): void {
    guest.walker.stop().walkTo(routes.queue[index] ?? routes.door, this.tempo * (0.6 + 0.55 * index));
  }

  /** To a seat with a cup, if one is free and the drink was welcome; otherwise home. */
  private moveOn(routes: Routes, guest: Guest): void {
    if (guest === this.lingerer) this.lingerer = null;
    guest.walker.stop();
    const seat = guest.hasCup && !guest.acting.isSore ? this.freeSeat(routes) : undefined;
    if (seat) this.seat(routes, guest, seat);
    else this.sendHome(guest);
  }

  private seat(routes: Routes, guest: Guest, seat: Seat): void {
    guest.claimedSeat = seat;
    guest.walker
      .walkTo(routes.seats.get(seat) ?? seat)
      .sitOn(seat)
      .pause(this.random.float(18, 45))
      .standUp()
      .next(() => this.sendHome(guest));
  }

  private sendHome(guest: Guest): void {
    const { routes } = this;
    if (!routes) return;
    guest.claimedSeat = null;
    guest.isLeaving = true;
    guest.walker.walkTo(routes.outside, 2.6 * this.tempo).pause(0.2, (share) => (guest.presence = 1 - share));
  }

  /** Seats that the barista can see are the favourites. */
  private freeSeat({ seats, counter }: Routes): Seat | undefined {
    const claimed = this.present.flatMap((guest) => guest.claimedSeat ?? []);
    const free = [...seats.keys()].filter((seat) =>
      claimed.every(({ x, z }) => Math.hypot(seat.x - x, seat.z - z) > 0.7),
    );
    if (claimed.length >= MAX_SEATED || free.length === 0) return undefined;
    return this.random.weighted(free, ({ x, z, yaw }) => {
      const bearing = Math.atan2(counter.x - x, counter.z - z);
      return (1.1 + Math.cos(bearing - counter.yaw)) ** 3 * (1.2 + Math.cos(bearing - yaw)) ** 2;
    });
  }

  private releaseCup(): void {
    if (this.cupHolder) this.cupHolder.holdsRealCup = false;
    this.cupHolder = null;
    this.cup.withdrawServed();
  }
}
