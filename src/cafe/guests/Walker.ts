import { approach, smoothstep } from '../../common/easing';
import { distanceBetween, type Point } from '../navigation/footprint';
import type { Seat, Spot } from './readFloorPlan';
import type { Routes } from './Routes';

/** Takes the seconds left in this frame. Returns those it did not need, or null while it is unfinished. */
type Step = (seconds: number) => number | null;

/** Metres a second. Guests go faster when they would otherwise be late. */
const STROLL = 1.25;
const HOP_TIME = 0.4;
/** Guests nearer than this give way to each other, in metres. */
const PERSONAL_SPACE = 0.78;

export function turnBetween(from: number, to: number): number {
  return Math.atan2(Math.sin(to - from), Math.cos(to - from));
}

/** Where a guest is, and the errands they have yet to run. Errands chain, and each waits for the one before. */
export class Walker {
  /** As shown: on the route, plus any sidestep or hop. */
  readonly position: { x: number; z: number };
  yaw: number;
  /** Metres a second. */
  speed = 0;
  /** From 0, on the floor, to 1, on `seat`. */
  sitting = 0;
  seat: Seat | null = null;
  /** How often the guest has had to skip to a goal, because furniture shut the way. */
  skips = 0;
  private onRoute: Point;
  private heading: number;
  private readonly sidestep = { x: 0, z: 0 };
  private steps: Step[] = [];

  constructor(
    private readonly routes: Routes,
    start: Spot,
    public isIndoors = start !== routes.outside,
  ) {
    this.onRoute = start;
    this.position = { x: start.x, z: start.z };
    this.yaw = this.heading = start.yaw;
  }

  stop(): this {
    this.steps = [];
    return this;
  }

  next(action: () => unknown): this {
    this.steps.push((seconds) => {
      action();
      return seconds;
    });
    return this;
  }

  pause(duration: number, during?: (share: number) => unknown): this {
    let time = 0;
    this.steps.push((seconds) => {
      time += seconds;
      during?.(Math.min(1, time / duration));
      return time < duration ? null : time - duration;
    });
    return this;
  }

  /** Takes at most `deadline` seconds, and ends facing the way a marked goal does. */
  walkTo(goal: Point | Spot, deadline = Infinity): this {
    let route: Point[] | undefined;
    let speed = STROLL;
    this.steps.push((seconds) => {
      if (!route) {
        const corners = (route = this.routeTo(goal));
        const length = corners.reduce(
          (sum, corner, index) => sum + distanceBetween(corners[index - 1] ?? this.onRoute, corner),
          0,
        );
        speed = Math.max(STROLL, length / deadline);
      }
      let reach = speed * seconds;
      for (let corner = route[0]; corner; corner = route[0]) {
        const gap = distanceBetween(this.onRoute, corner);
        const [dx, dz] = [corner.x - this.onRoute.x, corner.z - this.onRoute.z];
        // Stepping aside is done sideways, so that the player sees the reaction.
        if (gap > 0.15 && (goal !== this.routes.aside || gap > PERSONAL_SPACE * 2)) this.heading = Math.atan2(dx, dz);
        if (gap > reach) {
          this.onRoute = { x: this.onRoute.x + (dx * reach) / gap, z: this.onRoute.z + (dz * reach) / gap };
          this.speed = speed;
          return null;
        }
        reach -= gap;
        this.onRoute = corner;
        if (corner === this.routes.door) this.isIndoors = goal !== this.routes.outside;
        route.shift();
      }
      if ('yaw' in goal && goal !== this.routes.outside) this.heading = goal.yaw;
      return reach / speed;
    });
    return this;
  }

  sitOn(seat: Seat): this {
    return this.next(() => ([this.seat, this.heading] = [seat, seat.yaw])).pause(
      HOP_TIME,
      (share) => (this.sitting = share),
    );
  }

  standUp(): this {
    return this.pause(HOP_TIME, (share) => (this.sitting = 1 - share)).next(() => (this.seat = null));
  }

  update(seconds: number, others: readonly Point[]): void {
    this.speed = 0;
    for (let left: number | null = seconds; left !== null && this.steps[0];) {
      const step: Step = this.steps[0];
      left = step(left);
      // A step may have replaced the errands.
      if (left !== null && step === this.steps[0]) this.steps.shift();
    }
    this.yaw += approach(0, turnBetween(this.yaw, this.heading), 14, seconds);
    this.giveWay(seconds, others);
    const seated = smoothstep(0, 1, this.sitting);
    for (const axis of ['x', 'z'] as const) {
      const standing = this.onRoute[axis] + this.sidestep[axis];
      this.position[axis] = standing + ((this.seat?.[axis] ?? standing) - standing) * seated;
    }
  }

  private routeTo(goal: Point): Point[] {
    const { door, outside } = this.routes;
    const isLeaving = goal === outside;
    const indoors = this.routes.between(this.isIndoors ? this.onRoute : door, isLeaving ? door : goal);
    if (!indoors) {
      this.skips++;
      this.isIndoors = !isLeaving;
      this.onRoute = goal;
      return [];
    }
    if (isLeaving) return this.isIndoors ? [...indoors, door, outside] : [outside];
    return this.isIndoors ? indoors : [door, ...indoors];
  }

  /** Someone who walks veers round the others, but never into furniture. */
  private giveWay(seconds: number, others: readonly Point[]): void {
    const [rightX, rightZ] = [Math.cos(this.heading), -Math.sin(this.heading)];
    let push = 0;
    for (const other of this.speed > 0 ? others : []) {
      if (other === this.position) continue;
      const [dx, dz] = [other.x - this.onRoute.x, other.z - this.onRoute.z];
      const [across, ahead] = [dx * rightX + dz * rightZ, dz * rightX - dx * rightZ];
      const overlap = Math.max(0, PERSONAL_SPACE - Math.abs(across));
      push += (across > 0.05 ? -overlap : overlap) * smoothstep(1.3, 0.5, Math.abs(ahead));
    }
    push = Math.max(-0.5, Math.min(0.5, push));
    let x = approach(this.sidestep.x, push * rightX, 7, seconds);
    let z = approach(this.sidestep.z, push * rightZ, 7, seconds);
    while (Math.hypot(x, z) > 0.01 && !this.routes.grid.isFree({ x: this.onRoute.x + x, z: this.onRoute.z + z })) {
      [x, z] = [x * 0.8, z * 0.8];
    }
    Object.assign(this.sidestep, { x, z });
  }
}
