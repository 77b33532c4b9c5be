import { distanceBetween, distanceToFootprint, type Footprint, type Point } from './footprint';

/** In metres. */
export const GUEST_RADIUS = 0.24;
/** How near to a seat's origin a guest must get to hop onto it, in metres. */
export const SEAT_REACH = 0.8;

/** How far the barista reaches, in metres. */
export const ARM_REACH = 1.8;

const CELL = 0.1;
/** The grid's limits, in metres: room to walk round what is at the edge, and a stop for a collider far outdoors. */
const BORDER = 1;
const MAX_DETOUR = 12;
/** A metre short of the goal counts as this many metres walked, so that a path ends as near as it can. */
const SHORTFALL_COST = 6;

/** The cells that each footprint blocks, so that a grid is quickly made again when one prop has moved. */
const stamps = new WeakMap<Footprint, { readonly frame: string; readonly cells: readonly number[] }>();

/** Where a guest fits between the furniture, and the way from one such place to another. */
export class WalkGrid {
  private readonly origin: Point;
  private readonly columns: number;
  private readonly rows: number;
  private readonly blocked: Uint8Array;
  /** The goals of `path` and `distance` are the scene's few marks, so each one's distances are worked out once. */
  private readonly fields = new Map<string, Float32Array>();
  /** Equal for cells with a way between them, and 0 for a blocked one. */
  private regions: Uint16Array | undefined;

  constructor(footprints: readonly Footprint[], mustCover: readonly Point[], radius = GUEST_RADIUS) {
    const extent = (axis: 'x' | 'z'): [number, number] => {
      const marks = mustCover.length > 0 ? mustCover.map((point) => point[axis]) : [0];
      const [first, last] = [Math.min(...marks), Math.max(...marks)];
      let [low, high] = [first, last];
      for (const point of footprints.flat()) [low, high] = [Math.min(low, point[axis]), Math.max(high, point[axis])];
      return [
        Math.floor(Math.max(low, first - MAX_DETOUR) - BORDER),
        Math.ceil(Math.min(high, last + MAX_DETOUR) + BORDER),
      ];
    };
    const [[left, right], [near, far]] = [extent('x'), extent('z')];
    this.origin = { x: left, z: near };
    this.columns = Math.ceil((right - left) / CELL) + 1;
    this.rows = Math.ceil((far - near) / CELL) + 1;
    // The outermost cells stay blocked, so that no neighbour's index wraps to another row.
    this.blocked = new Uint8Array(this.columns * this.rows).fill(1);
    for (let row = 1; row < this.rows - 1; row++)
      this.blocked.fill(0, row * this.columns + 1, (row + 1) * this.columns - 1);
    const frame = [left, right, near, far, radius].join();
    for (const footprint of footprints) {
      if (stamps.get(footprint)?.frame !== frame) {
        const cells: number[] = [];
        this.forCellsNear(footprint, radius, (cell) => cells.push(cell));
        stamps.set(footprint, { frame, cells });
      }
      for (const cell of stamps.get(footprint)?.cells ?? []) this.blocked[cell] = 1;
    }
  }

  /** Whether `path` would find a way, at a fraction of its cost. */
  connects(from: Point, to: Point, reach = 0): boolean {
    return this.nearestTo(to, from, reach) !== null;
  }

  /** The free place nearest to `goal`, and within `reach` of it, that can be walked to from `from`. */
  nearestTo(goal: Point, from: Point, reach: number): Point | null {
    const regions = (this.regions ??= this.findRegions());
    const starts = new Set<number | undefined>();
    this.forCellsNear([from], GUEST_RADIUS + CELL, (cell) => starts.add(regions[cell]));
    let [nearest, least] = [-1, Infinity];
    this.forCellsNear([goal], Math.max(reach, GUEST_RADIUS), (cell, distance) => {
      if (distance < least && regions[cell] && starts.has(regions[cell])) [nearest, least] = [cell, distance];
    });
    return nearest < 0 ? null : this.centreOf(nearest);
  }

  /** The length of the way to a goal whose distances are kept, or Infinity from a blocked place. */
  distance(from: Point, goal: Point): number {
    return this.fieldTowards(goal, GUEST_RADIUS)[this.cellAt(from)] ?? Infinity;
  }

  isFree(point: Point): boolean {
    return this.blocked[this.cellAt(point)] === 0;
  }

  /**
   * The corners of the way, without `from`; null if there is none. It ends at `to`, or as near as a guest fits if
   * that is within `reach`. Either end may be pressed against furniture.
   */
  path(from: Point, to: Point, reach = 0): Point[] | null {
    return this.descend(this.fieldTowards(to, Math.max(reach, GUEST_RADIUS)), from, to);
  }

  /** A `path` to a goal that may be anywhere. Its distances take a number for every cell, so they are not kept. */
  pathOnce(from: Point, to: Point, reach = 0): Point[] | null {
    return this.descend(this.measureField(to, Math.max(reach, GUEST_RADIUS)), from, to);
  }

  private descend(field: Float32Array, from: Point, to: Point): Point[] | null {
    let cell = -1;
    let best = Infinity;
    this.forCellsNear([from], GUEST_RADIUS + CELL, (start, distance) => {
      const cost = (field[start] as number) + distance * SHORTFALL_COST;
      if (cost < best) [cell, best] = [start, cost];
    });
    if (cell < 0) return null;
    const cells: Point[] = [];
    for (let previous = -1; cell !== previous;) {
      cells.push(this.centreOf(cell));
      previous = cell;
      for (const step of this.steps()) {
        if ((field[previous + step] as number) < (field[cell] as number)) cell = previous + step;
      }
    }
    if (distanceBetween(cells.at(-1) as Point, to) < 2 * CELL && this.isFree(to)) cells.push(to);
    return this.straightened(from, cells);
  }

  /** Floods whole runs of a row at a time, as it is done again whenever a prop moves. */
  private findRegions(): Uint16Array {
    const { blocked, columns } = this;
    const regions = new Uint16Array(blocked.length);
    const runsIn = (first: number, last: number): number[] => {
      const runs: number[] = [];
      for (
        let cell = blocked.indexOf(0, first);
        cell >= 0 && cell <= last;
        cell = blocked.indexOf(0, blocked.indexOf(1, cell))
      ) {
        if (!regions[cell]) runs.push(cell);
      }
      return runs;
    };
    let count = 0;
    for (const seed of runsIn(0, blocked.length)) {
      if (regions[seed]) continue;
      const open = [seed];
      count++;
      for (const cell of open) {
        if (regions[cell]) continue;
        const [before, after] = [blocked.lastIndexOf(1, cell), blocked.indexOf(1, cell)];
        regions.fill(count, before + 1, after);
        open.push(
          ...runsIn(before + columns, after + columns),
          ...runsIn(Math.max(0, before - columns), after - columns),
        );
      }
    }
    return regions;
  }

  private straightened(from: Point, cells: readonly Point[]): Point[] {
    const corners: Point[] = [];
    cells.forEach((cell, index) => {
      const next = cells[index + 1];
      if (!next || !this.isClear(corners.at(-1) ?? from, next)) corners.push(cell);
    });
    return corners;
  }

  private isClear(from: Point, to: Point): boolean {
    const samples = Math.ceil((2 * distanceBetween(from, to)) / CELL);
    for (let sample = 1; sample < samples; sample++) {
      const share = sample / samples;
      if (!this.isFree({ x: from.x + (to.x - from.x) * share, z: from.z + (to.z - from.z) * share })) return false;
    }
    return true;
  }

  private fieldTowards(goal: Point, reach: number): Float32Array {
    const key = `${this.cellAt(goal)} ${reach}`;
    const field = this.fields.get(key) ?? this.measureField(goal, reach);
    this.fields.set(key, field);
    return field;
  }

  /** Each cell's walking distance from the goal. */
  private measureField(goal: Point, reach: number): Float32Array {
    const field = new Float32Array(this.blocked.length).fill(Infinity);
    const open: number[] = [];
    this.forCellsNear([goal], reach, (cell, distance) => {
      if (this.blocked[cell]) return;
      field[cell] = distance * SHORTFALL_COST;
      open.push(cell);
    });
    const steps = this.steps();
    const waiting = new Uint8Array(field.length);
    for (const cell of open) {
      waiting[cell] = 0;
      for (let index = 0; index < steps.length; index++) {
        const next = cell + (steps[index] as number);
        const distance = (field[cell] as number) + (index < 4 ? CELL : CELL * Math.SQRT2);
        if (this.blocked[next] || distance > (field[next] as number) - 0.001) continue;
        field[next] = distance;
        if (!waiting[next]) open.push(next);
        waiting[next] = 1;
      }
    }
    return field;
  }

  /** From a cell to its neighbours: four straight, then four diagonal. */
  private steps(): number[] {
    const row = this.columns;
    return [1, -1, row, -row, row + 1, row - 1, 1 - row, -1 - row];
  }

  private forCellsNear(footprint: Footprint, radius: number, visit: (cell: number, distance: number) => void): void {
    const span = (axis: 'x' | 'z', count: number): [number, number] => {
      const values = footprint.map((point) => point[axis] - this.origin[axis]);
      return [
        Math.max(0, Math.floor((Math.min(...values) - radius) / CELL)),
        Math.min(count - 1, Math.ceil((Math.max(...values) + radius) / CELL)),
      ];
    };
    const [[left, right], [near, far]] = [span('x', this.columns), span('z', this.rows)];
    for (let row = near; row <= far; row++) {
      const centre = { x: 0, z: this.origin.z + row * CELL };
      for (let cell = row * this.columns + left; cell <= row * this.columns + right; cell++) {
        centre.x = this.origin.x + (cell - row * this.columns) * CELL;
        const distance = distanceToFootprint(centre, footprint);
        if (distance <= radius) visit(cell, distance);
      }
    }
  }

  private cellAt({ x, z }: Point): number {
    const column = Math.round((x - this.origin.x) / CELL);
    return column < 0 || column >= this.columns ? -1 : Math.round((z - this.origin.z) / CELL) * this.columns + column;
  }

  private centreOf(cell: number): Point {
    return {
      x: this.origin.x + (cell % this.columns) * CELL,
      z: this.origin.z + Math.floor(cell / this.columns) * CELL,
    };
  }
}
