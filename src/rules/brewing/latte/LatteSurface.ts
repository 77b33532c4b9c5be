import { areaOf, circleOutline, contains, drag, resample, spread } from './marbling';
import type { LatteArtPour, Patch, Point } from './types';

/** The pour advances in steps of this length whatever the frame rate. */
export const TICK_MS = 20;
/** Surface covered by a second of pouring on one spot, at most. The cup's whole surface is π. */
const FLOW = 0.75;
/** A pool's edge moves no faster than this, in cup radii a second, so that a small one can be stopped in time. */
const SPREAD = 0.34;
/** Milk wells up only where the spout lingers: a tap leaves just a dot, and a careful hand may slow at a corner. */
const LINGER_MS = { atStart: 240, onLine: 700 };
export const DOT_RADIUS = 0.058;
/** The spout lingers while it stays within this distance. A hand trembles less, and draws further. */
const LINGER_RADIUS = 0.055;
/** The crema that rises round a pool, as a share of its milk. It parts a tulip's petals. */
const CREMA_RING = 0.2;
const STROKE_UNITS = 1000;
const PITCHER = 3.2;
/** Each is the range over which a line turns from a ribbon into a pull. Speeds are in cup radii a second. */
const PULL = {
  /** The share of the motion that is towards or away from the player. Rocking has little, however brisk. */
  lengthwise: [0.45, 0.8],
  lengthwiseSpeed: [0.1, 0.55],
  flickSpeed: [9, 13],
} as const;
const GRIP = { slow: 0.12, quick: 0.8 };
const LINE_WIDTH = { slow: 0.17, quick: 0.012 };
const LONGEST_MOVE = 0.018;
const TICKS_PER_RIPPLE = 18;
const LONGEST_EDGE = 0.04;
/** Stirring stretches outlines without end. Past this many vertices they get coarser instead. */
const VERTEX_BUDGET = 2200;
const MOST_PATCHES = 40;
/** A thin line wastes milk, so that the pitcher also runs dry for someone who only stirs. */
const LEAST_MILK_PER_RADIUS = 0.1;

interface Layer {
  readonly tone: Patch['tone'];
  readonly stroke: number;
  outline: number[];
}

const distance = (a: Point, b: Point): number => Math.hypot(a.x - b.x, a.y - b.y);

const ramp = (value: number, [from, to]: readonly [number, number]): number =>
  Math.min(1, Math.max(0, (value - from) / (to - from)));

/** The milk of a pool's tick, counted from 1. */
function poolArea(tick: number): number {
  const seconds = TICK_MS / 1000;
  return Math.min(FLOW * seconds, Math.PI * (SPREAD * seconds) ** 2 * (2 * tick - 1));
}

/** How long a press must last to leave a pool of this radius, in ms. */
export function holdMsFor(radius: number): number {
  let ticks = 0;
  for (let area = 0; area < Math.PI * radius ** 2;) area += poolArea(++ticks);
  return LINGER_MS.atStart + ticks * TICK_MS;
}

/** The top of a latte as milk is poured into it. Its whole history is `pour`, from which it can be rebuilt. */
export class LatteSurface {
  private readonly layers: Layer[] = [];
  private readonly strokes: number[][] = [];
  /** Where the spout was at each tick of the press under way. */
  private trail: Point[] = [];
  private spout: Point = { x: 0, y: 0 };
  private hasMoved = false;
  private poolTicks = 0;
  private used = 0;
  private drops = 0;
  private longestEdge = LONGEST_EDGE;

  constructor(pour: LatteArtPour = []) {
    for (const stroke of pour) {
      for (let index = 0; index + 1 < stroke.length; index += 2) {
        this.record(stroke[index] ?? 0, stroke[index + 1] ?? 0);
      }
      this.lift();
    }
  }

  get patches(): readonly Patch[] {
    return this.layers;
  }

  get pour(): LatteArtPour {
    return this.strokes;
  }

  /** Grows as the picture changes. One drop moves an edge by about a pixel, so it counts them in pairs. */
  get revision(): number {
    return Math.ceil(this.drops / 2);
  }

  /** What is left in the pitcher, from 1 down to 0. */
  get milkLeft(): number {
    return Math.max(0, 1 - this.used / PITCHER);
  }

  /** Pours for one tick, with the spout arriving at `place`. A place outside the cup counts as its rim. */
  tick(place: Point): void {
    const units = STROKE_UNITS / Math.max(1, Math.hypot(place.x, place.y));
    // Adding 0 turns -0, which JSON cannot hold, into 0.
    this.record(Math.round(place.x * units) + 0, Math.round(place.y * units) + 0);
  }

  lift(): void {
    this.trail = [];
  }

  private record(x: number, y: number): void {
    if (this.milkLeft === 0) return;
    const to = { x: x / STROKE_UNITS, y: y / STROKE_UNITS };
    if (this.trail.length === 0) this.begin(to);
    this.strokes.at(-1)?.push(x, y);
    this.trail.push(to);

    this.hasMoved ||= distance(to, this.spout) > LINGER_RADIUS;
    const ticks = (this.hasMoved ? LINGER_MS.onLine : LINGER_MS.atStart) / TICK_MS;
    const recent = this.trail.slice(-ticks - 1);
    const lingers = recent.length > ticks && recent.every((at) => distance(at, to) <= LINGER_RADIUS);
    if (lingers) this.pool(to);
    else if (this.hasMoved) this.drawLine(to);
  }

  private begin(at: Point): void {
    this.strokes.push([]);
    this.spout = at;
    this.hasMoved = false;
    this.poolTicks = 0;
    this.drop('crema', Math.PI * DOT_RADIUS ** 2, { isOwnPatch: true });
  }

  private pool(at: Point): void {
    this.spout = at;
    this.poolTicks++;
    this.drop('milk', poolArea(this.poolTicks), { isOwnPatch: this.poolTicks % TICKS_PER_RIPPLE === 0, isPool: true });
  }

  /** A line's width hardly depends on the hand's pace until it becomes a pull, so a slow tracer loses nothing. */
  private drawLine(to: Point): void {
    const from = this.spout;
    const length = distance(from, to);
    if (length === 0) return;
    this.poolTicks = 0;
    const haste = this.hasteTo(to);
    const byHaste = ({ slow, quick }: { slow: number; quick: number }): number => slow + (quick - slow) * haste;
    const moves = Math.ceil(length / LONGEST_MOVE);
    const step = { x: (to.x - from.x) / moves, y: (to.y - from.y) / moves };
    const shift = { x: step.x * byHaste(GRIP), y: step.y * byHaste(GRIP) };

    this.used += Math.max(0, LEAST_MILK_PER_RADIUS - byHaste(LINE_WIDTH)) * length;
    for (let move = 1; move <= moves; move++) {
      for (const { outline } of this.layers) drag(outline, this.spout, shift);
      this.spout = move === moves ? to : { x: from.x + step.x * move, y: from.y + step.y * move };
      this.drop('milk', (byHaste(LINE_WIDTH) * length) / moves);
    }
  }

  /** From 0 for a ribbon to 1 for a pull. It looks a little way back, since one tick's motion is mostly noise. */
  private hasteTo(to: Point): number {
    const back = Math.max(
      0,
      this.trail.findLastIndex((at) => distance(at, to) > LINGER_RADIUS),
    );
    const from = this.trail[back] ?? to;
    const length = distance(from, to) + 1e-9;
    const speed = (length * 1000) / (TICK_MS * (this.trail.length - 1 - back));
    const lengthwise = ramp(Math.abs(to.y - from.y) / length, PULL.lengthwise) * ramp(speed, PULL.lengthwiseSpeed);
    return Math.max(lengthwise, ramp(speed, PULL.flickSpeed));
  }

  /** A drop that lands in the newest patch of its own tone only swells it. */
  private drop(tone: Patch['tone'], area: number, { isOwnPatch = false, isPool = false } = {}): void {
    const stroke = this.strokes.length;
    const newest = this.layers.at(-1);
    const swells = !isOwnPatch && newest?.tone === tone && contains(newest.outline, this.spout);
    let vertices = 0;
    for (const layer of this.layers) {
      const isOutsideRing = isPool && (layer.stroke < stroke || layer.tone === 'crema');
      spread(layer.outline, this.spout, isOutsideRing ? area * (1 + CREMA_RING) : area);
      layer.outline = resample(layer.outline, this.longestEdge);
      vertices += layer.outline.length / 2;
    }
    if (!swells) this.addLayer({ tone, stroke, outline: circleOutline(this.spout, area) });
    this.used += area;
    this.drops++;
    this.longestEdge = Math.max(LONGEST_EDGE, this.longestEdge * (vertices > VERTEX_BUDGET ? 1.05 : 0.99));
  }

  private addLayer(layer: Layer): void {
    if (this.layers.length >= MOST_PATCHES) {
      const areas = this.layers.map(({ outline }) => areaOf(outline));
      this.layers.splice(areas.indexOf(Math.min(...areas)), 1);
    }
    this.layers.push(layer);
  }
}
