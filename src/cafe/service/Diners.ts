import type { Vector3 } from '@babylonjs/core/Maths/math.vector';
import type { Scene } from '@babylonjs/core/scene';
import { type GuestLook, RUSH_LOOKS } from '../../content/looks';
import { SERVICE_LOOKS } from '../../content/serviceLooks';
import { Random } from '../../rules/Random';
import type { Spot } from '../../rules/room/FloorPlan';
import type { Point } from '../../rules/room/footprint';
import { Routes } from '../../rules/room/Routes';
import type { Game } from '../../rules/service/Game';
import { type DayState, HELPER, isWaiting, type Party, type PartyPhase } from '../../rules/service/state';
import type { Backstage } from '../Cafe';
import { Cast } from '../guests/Cast';
import type { Guest } from '../guests/Guest';
import type { Reaction } from '../guests/moods';
import { Walker } from '../guests/Walker';
import { drinkColoursOf } from './wareModels';

/** Each is a draw call. Of a party at the door only one is seen, so this is enough for every seat. */
const CAST_SIZE = 20;
const CROWD = Object.values(RUSH_LOOKS);
/** In seconds. */
const [SITTING_TIME, SINGLE_FILE, LEAVING_TIME] = [0.45, 0.35, 5];
const FIRST_SIP_MS = 1400;
/** To the right of the door and ahead of it, in metres. */
const BY_THE_DOOR = [-0.85, 0.85, -1.6, 1.6, -2.4, 2.4].flatMap((right) =>
  [0.8, 1.5].map((ahead) => [right, ahead] as const),
);

/** Once served, a party lifts its cups from the table. */
export function isSipping({ now }: DayState, party: Party | undefined): boolean {
  return party?.phase === 'drinking' && now - party.since > FIRST_SIP_MS;
}

interface Cue {
  phase: PartyPhase | null;
  guests: Guest[];
  waitsAt?: Spot | undefined;
}

/** Acts out the parties and the helper as the rules have them. */
export class Diners {
  readonly helper: Guest | undefined;
  private readonly cast: Cast;
  private readonly routes: Routes;
  private readonly waitingSpots: readonly Spot[];
  private readonly cues = new Map<Party, Cue>();

  constructor(
    scene: Scene,
    private readonly game: Game,
    private readonly backstage: Backstage,
  ) {
    const { plan, door, spawn } = game.floor;
    this.cast = new Cast(scene, Random.seeded('diners', game.terms.day), backstage.wardrobe, CAST_SIZE);
    backstage.wardrobe.expect(CROWD);
    this.routes = new Routes(plan, plan.queue[0] ?? door);
    const [sin, cos] = [Math.sin(door.yaw), Math.cos(door.yaw)];
    this.waitingSpots = BY_THE_DOOR.map(([right, ahead]) => ({
      ...door,
      x: door.x + right * cos + ahead * sin,
      z: door.z - right * sin + ahead * cos,
    })).filter(
      (spot) =>
        this.routes.grid.isFree(spot) &&
        game.floor.tables.every(({ stand }) => !stand || Math.hypot(stand.x - spot.x, stand.z - spot.z) > 0.9),
    );
    const hired = game.state.baristas[HELPER];
    this.helper =
      hired &&
      this.cast.add(SERVICE_LOOKS.helper, new Walker(this.routes, { ...spawn, ...hired }).shadow(hired), false);
  }

  /** Of those who are on their feet. */
  get bodies(): Point[] {
    return this.cast.guests.filter(({ walker }) => !walker.seat).map(({ walker }) => walker.position);
  }

  headOf(party: Party): Vector3 | undefined {
    return this.cues.get(party)?.guests[0]?.puppet.head;
  }

  react(party: Party, reaction: Reaction): void {
    for (const { acting } of this.cues.get(party)?.guests ?? []) acting.react(reaction);
  }

  update(seconds: number, viewer: Vector3, player: Point): void {
    const { state, floor } = this.game;
    for (const [party, cue] of this.cues) if (!state.parties.includes(party)) this.sendHome(party, cue);
    for (const party of state.parties) this.direct(party);
    const people = [viewer, ...this.bodies];
    for (const guest of this.cast.guests) {
      guest.update(seconds, { floorY: floor.door.y, viewer, people, player, sprites: this.backstage.sprites });
      if (guest.presence === 0) this.cast.remove(guest);
    }
  }

  dispose(): void {
    this.cast.dispose();
  }

  private direct(party: Party): void {
    const { state } = this.game;
    const cue = this.cues.get(party) ?? { phase: null, guests: [] };
    this.cues.set(party, cue);
    if (party.phase === 'door' && !cue.waitsAt) this.queue(party, cue);
    if (party.phase !== 'door' && (cue.phase === null || cue.phase === 'door')) this.seat(party, cue);
    if (party.phase === 'waiting' && cue.phase !== 'waiting') cue.guests[0]?.acting.speak(1.4);
    cue.phase = party.phase;
    const cups = isSipping(state, party) ? state.tables[party.table ?? 0]?.filter(({ kind }) => kind === 'cup') : [];
    cue.guests.forEach((guest, index) => {
      guest.acting.isCalling = party.phase === 'calling';
      guest.acting.impatience = isWaiting(party) ? 1 - party.patience : 0;
      const cup = cups?.[index];
      if (cup && !guest.hasCup) guest.take(drinkColoursOf(cup.holds));
    });
  }

  private admit({ kind }: Party, at: Spot): Guest[] {
    if (this.cast.isFull && !this.cast.guests.some(({ isLeaving }) => isLeaving)) return [];
    const look: GuestLook = kind === 'critic' || kind === 'students' ? SERVICE_LOOKS[kind] : this.cast.rarest(CROWD);
    return [this.cast.add(look, new Walker(this.routes, at), kind !== 'critic')];
  }

  private queue(party: Party, cue: Cue): void {
    const taken = [...this.cues.values()].map(({ waitsAt }) => waitsAt);
    cue.waitsAt = this.waitingSpots.slice(0, 3).find((spot) => !taken.includes(spot));
    if (!cue.waitsAt) return;
    cue.guests = this.admit(party, this.routes.outside);
    cue.guests[0]?.walker.walkTo(cue.waitsAt, 1.6);
  }

  /** A party that is past walking, as after a reload, is found in its seats. */
  private seat(party: Party, cue: Cue): void {
    const { routes, game } = this;
    const seats = game.floor.tables[party.table ?? 0]?.seats ?? [];
    const isThere = party.phase !== 'coming';
    const seconds = isThere ? 0 : (party.until - game.state.now) / 1000;
    cue.waitsAt = undefined;
    cue.guests = Array.from({ length: party.size }).flatMap((_, index) => {
      const seat = seats[index];
      const goal = seat ? { ...seat, ...routes.seats.get(seat) } : routes.counter;
      const guest = cue.guests[index] ?? this.admit(party, isThere ? goal : routes.outside)[0];
      const behind = isThere ? 0 : index * SINGLE_FILE;
      guest?.walker
        .stop()
        .pause(behind + 1e-3)
        .walkTo(goal, Math.max(0.3, seconds - SITTING_TIME - behind / 2));
      if (seat) guest?.walker.sitOn(seat);
      return guest ?? [];
    });
  }

  private sendHome(party: Party, { guests }: Cue): void {
    this.cues.delete(party);
    guests.forEach((guest, index) => {
      Object.assign(guest.acting, { isCalling: false, impatience: 0 });
      Object.assign(guest, { isLeaving: true, hasCup: guest.hasCup && party.kind === 'takeaway' });
      guest.walker.stop().pause(index * SINGLE_FILE + 1e-3);
      if (guest.walker.seat) guest.walker.standUp();
      guest.walker.walkTo(this.routes.outside, LEAVING_TIME).pause(0.2, (share) => (guest.presence = 1 - share));
    });
  }
}
