import { TICK_MS } from './LatteSurface';
import type { Point, PourSample } from './types';

export type Direction = 'left' | 'right' | 'up' | 'down';

/** In cup radii a second. */
const SPEED = { aim: 0.9, rock: 1, backAway: 0.15, pull: 2.6 };
/** Changing from one side's key to the other's leaves a gap, which must not turn into a pull. */
const ROCKING_GAP_MS = 250;
const REACH = 0.92;

/**
 * A pitcher steered by arrow keys or a gamepad. While it pours, up or down alone is a pull, and with left or right
 * it creeps, as a rosetta needs.
 */
export class KeyedPitcher {
  isPouring = false;
  private readonly held = new Set<Direction>();
  private sample: PourSample = { x: 0, y: 0, atMs: 0 };
  private rockedAtMs = -Infinity;

  get at(): Point {
    return this.sample;
  }

  get isMoving(): boolean {
    return this.held.size > 0;
  }

  placeAt({ x, y }: Point): void {
    this.sample = { x, y, atMs: this.sample.atMs };
    this.rockedAtMs = -Infinity;
  }

  /** Call `advanceTo` with the key's own time first. */
  hold(direction: Direction, isDown: boolean): void {
    if (isDown) this.held.add(direction);
    else this.held.delete(direction);
  }

  letGo(): void {
    this.held.clear();
    this.isPouring = false;
  }

  /** @returns Where it was at each tick on the way. */
  advanceTo(atMs: number): PourSample[] {
    const samples: PourSample[] = [];
    if (!this.isMoving && !this.isPouring) this.sample = { ...this.sample, atMs };
    while (this.sample.atMs + TICK_MS <= atMs) samples.push((this.sample = this.next()));
    return samples;
  }

  private next(): PourSample {
    const { x, y, atMs } = this.sample;
    const across = Number(this.held.has('right')) - Number(this.held.has('left'));
    const along = Number(this.held.has('down')) - Number(this.held.has('up'));
    if (across !== 0 && this.isPouring) this.rockedAtMs = atMs;
    const lengthwise = atMs - this.rockedAtMs < ROCKING_GAP_MS ? SPEED.backAway * Math.abs(across) : SPEED.pull;
    const to = {
      x: x + (across * (this.isPouring ? SPEED.rock : SPEED.aim) * TICK_MS) / 1000,
      y: y + (along * (this.isPouring ? lengthwise : SPEED.aim) * TICK_MS) / 1000,
    };
    return { ...(Math.hypot(to.x, to.y) <= Math.max(REACH, Math.hypot(x, y)) ? to : { x, y }), atMs: atMs + TICK_MS };
  }
}
