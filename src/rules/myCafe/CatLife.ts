import type { Random } from '../Random';
import { distanceBetween, type Point } from '../room/footprint';
import type { WalkGrid } from '../room/WalkGrid';

/** Metres a second. */
const SPEED = { wander: 0.55, follow: 1.3 };
const [AT_HEEL, FOLLOW_SECONDS, NAP_SECONDS] = [1.3, 40, 18];

export interface CatWorld {
  readonly grid: WalkGrid;
  /** Its bed, or else the patches of sun. */
  napSpots(): readonly Point[];
}

/** Wanders, naps, and follows whoever has stroked it. */
export class CatLife {
  yaw = 0;
  mood: 'wander' | 'nap' | 'follow' = 'wander';
  private route: Point[] = [];
  private restSeconds = 4;
  private followSeconds = 0;

  constructor(
    public at: Point,
    public world: CatWorld,
    private readonly random: Random,
  ) {}

  get isWalking(): boolean {
    return this.route.length > 0;
  }

  stroke(): void {
    [this.mood, this.route, this.restSeconds, this.followSeconds] = ['follow', [], 1.5, FOLLOW_SECONDS];
  }

  /** After the furniture has moved. */
  rehome(world: CatWorld, from: Point): void {
    [this.world, this.route, this.mood] = [world, [], 'wander'];
    this.at = world.grid.nearestTo(this.at, from, 3) ?? from;
  }

  advance(seconds: number, player: Point): void {
    this.followSeconds -= seconds;
    const [next] = this.route;
    if (next) return this.walkTo(next, seconds * SPEED[this.mood === 'follow' ? 'follow' : 'wander']);
    if (this.mood === 'follow') this.face(player);
    this.restSeconds -= seconds;
    if (this.restSeconds <= 0) this.decide(player);
  }

  private face({ x, z }: Point): void {
    this.yaw = Math.atan2(x - this.at.x, z - this.at.z);
  }

  private walkTo(next: Point, step: number): void {
    const { at } = this;
    const share = Math.min(1, step / (distanceBetween(at, next) || step || 1));
    if (share < 1) this.face(next);
    else this.route.shift();
    this.at = { x: at.x + (next.x - at.x) * share, z: at.z + (next.z - at.z) * share };
  }

  private decide(player: Point): void {
    const { random, at, world } = this;
    if (this.followSeconds > 0) {
      this.restSeconds = 0.8;
      if (distanceBetween(at, player) > 1.5 * AT_HEEL) this.route = world.grid.pathOnce(at, player, AT_HEEL) ?? [];
      return;
    }
    const spots = this.mood !== 'nap' && random.chance(0.4) ? world.napSpots() : [];
    this.mood = spots.length > 0 ? 'nap' : 'wander';
    const goal =
      spots.length > 0 ? random.pick(spots) : { x: at.x + random.float(-3, 3), z: at.z + random.float(-3, 3) };
    this.route = world.grid.pathOnce(at, goal, 0.2) ?? [];
    this.restSeconds = this.mood === 'nap' ? NAP_SECONDS : random.float(2, 5);
  }
}
