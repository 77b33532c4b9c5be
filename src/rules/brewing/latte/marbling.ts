/**
 * The two area-preserving maps of paper marbling, applied to outlines stored as x, y, x, y ...
 * They run for every vertex at every tick, so they work in place.
 */
import type { Point } from './types';

// Under jest each use of a global such as Math is a slow look-up through the sandbox.
const { abs, cos, exp, PI, sin, sqrt } = Math;

/** How far to each side a moving stream carries the surface along, in cup radii. */
const WAKE = 0.15;
const CIRCLE_VERTICES = 20;

export function circleOutline({ x, y }: Point, area: number): number[] {
  const radius = sqrt(area / PI);
  const outline: number[] = [];
  for (let vertex = 0; vertex < CIRCLE_VERTICES; vertex++) {
    const angle = (vertex / CIRCLE_VERTICES) * 2 * PI;
    outline.push(x + radius * cos(angle), y + radius * sin(angle));
  }
  return outline;
}

/** Makes room for a drop: everything moves straight away from it, the nearest furthest. */
export function spread(outline: number[], at: Point, area: number): void {
  const radiusSquared = area / PI;
  for (let index = 0; index < outline.length; index += 2) {
    const x = (outline[index] ?? 0) - at.x;
    const y = (outline[index + 1] ?? 0) - at.y;
    const scale = sqrt(1 + radiusSquared / (x * x + y * y + 1e-12));
    outline[index] = at.x + x * scale;
    outline[index + 1] = at.y + y * scale;
  }
}

/** Carries the surface at `at` along by `shift`. It flows back round the sides, so no area is made or lost. */
export function drag(outline: number[], at: Point, shift: Point): void {
  for (let index = 0; index < outline.length; index += 2) {
    const x = (outline[index] ?? 0) - at.x;
    const y = (outline[index + 1] ?? 0) - at.y;
    const distance = sqrt(x * x + y * y) + 1e-9;
    const grip = exp(-distance / WAKE);
    const swirl = (shift.x * y - shift.y * x) / (distance * WAKE);
    outline[index] = at.x + x + grip * (shift.x - swirl * y);
    outline[index + 1] = at.y + y + grip * (shift.y + swirl * x);
  }
}

/** Splits edges longer than `longest` along the curve, and drops vertices that have been squeezed together. */
export function resample(outline: readonly number[], longest: number): number[] {
  const count = outline.length;
  const shortest = count > CIRCLE_VERTICES * 2 ? longest / 4 : 0;
  const result: number[] = [];
  let lastX = outline[count - 2] ?? 0;
  let lastY = outline[count - 1] ?? 0;
  for (let index = 0; index < count; index += 2) {
    const x = outline[index] ?? 0;
    const y = outline[index + 1] ?? 0;
    const squared = (x - lastX) ** 2 + (y - lastY) ** 2;
    if (squared < shortest * shortest) continue;
    if (squared > longest * longest) {
      const before = (index + count - 4) % count;
      const after = (index + 2) % count;
      result.push(
        (9 * (lastX + x) - (outline[before] ?? 0) - (outline[after] ?? 0)) / 16,
        (9 * (lastY + y) - (outline[before + 1] ?? 0) - (outline[after + 1] ?? 0)) / 16,
      );
    }
    result.push(x, y);
    lastX = x;
    lastY = y;
  }
  return result;
}

/** The x of each place where the outline crosses the level `y`, unsorted. */
export function crossings(outline: readonly number[], y: number): number[] {
  const found: number[] = [];
  let lastX = outline[outline.length - 2] ?? 0;
  let lastY = outline[outline.length - 1] ?? 0;
  for (let index = 0; index < outline.length; index += 2) {
    const nextX = outline[index] ?? 0;
    const nextY = outline[index + 1] ?? 0;
    if (nextY > y !== lastY > y) found.push(lastX + ((y - lastY) / (nextY - lastY)) * (nextX - lastX));
    lastX = nextX;
    lastY = nextY;
  }
  return found;
}

export function areaOf(outline: readonly number[]): number {
  let twice = 0;
  for (let index = 0; index < outline.length; index += 2) {
    const next = (index + 2) % outline.length;
    twice += (outline[index] ?? 0) * (outline[next + 1] ?? 0) - (outline[next] ?? 0) * (outline[index + 1] ?? 0);
  }
  return abs(twice) / 2;
}

export function contains(outline: readonly number[], { x, y }: Point): boolean {
  return crossings(outline, y).filter((crossing) => crossing > x).length % 2 === 1;
}
