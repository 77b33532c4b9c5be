import { Color3 } from '@babylonjs/core/Maths/math.color';
import { Vector3 } from '@babylonjs/core/Maths/math.vector';
import type { Shape } from './Shape';

const CELLS = 48;
const REACH_IN_CELLS = 12;
const RAY_COUNT = 40;
/** What a fully enclosed vertex is multiplied by: warm, and never black. */
const DEEPEST_SHADE = new Color3(0.66, 0.6, 0.58);

/** Spread evenly over a sphere, on a golden-angle spiral. */
const RAYS = Array.from({ length: RAY_COUNT }, (_, index) => {
  const y = 1 - (2 * index + 1) / RAY_COUNT;
  const radius = Math.sqrt(1 - y * y);
  return new Vector3(Math.cos(index * 2.39996) * radius, y, Math.sin(index * 2.39996) * radius);
});

/**
 * Returns a function that darkens a shape wherever `occluder`, or the ground at y = 0, hides the sky from it.
 * Rays march through a coarse grid of the occluder, which is fast enough to run whenever a prop is added.
 */
export function bakeOcclusion(occluder: Shape, onGround: boolean): (shape: Shape) => Shape {
  const { min, max } = occluder.bounds;
  const cell = Math.max(...max.subtract(min).asArray()) / (CELLS - 1);
  const filled = new Uint8Array(CELLS ** 3);
  const { round } = Math;
  const indexOf = ({ x, y, z }: Vector3): number => {
    const column = round((x - min.x) / cell);
    const layer = round((y - min.y) / cell);
    const row = round((z - min.z) / cell);
    const isInside = column >= 0 && column < CELLS && layer >= 0 && layer < CELLS && row >= 0 && row < CELLS;
    return isInside ? (column * CELLS + layer) * CELLS + row : -1;
  };
  const point = new Vector3();
  for (const triangle of occluder.triangles) {
    const [a, b, c] = occluder.corners(triangle);
    const [first, second] = [b.position.subtract(a.position), c.position.subtract(a.position)];
    const [firstStep, secondStep] = [(cell * 0.7) / first.length(), (cell * 0.7) / second.length()];
    for (let u = 0; u <= 1; u += firstStep) {
      for (let v = 0; u + v <= 1; v += secondStep) {
        second.scaleAndAddToRef(v, first.scaleAndAddToRef(u, point.copyFrom(a.position)));
        filled[indexOf(point)] = 1;
      }
    }
  }

  const blockage = (start: Vector3, ray: Vector3): number => {
    point.copyFrom(start);
    // What trails below its own base hangs over an edge, and has no ground beneath it.
    const isAboveGround = onGround && start.y > -cell * 2;
    for (let step = 0; step < REACH_IN_CELLS; step++) {
      ray.scaleAndAddToRef(cell, point);
      const index = indexOf(point);
      if ((index >= 0 && filled[index]) || (isAboveGround && point.y < 0)) return 1 - (step / REACH_IN_CELLS) ** 2;
    }
    return 0;
  };

  return (shape) =>
    shape.painted((position, normal) => {
      const start = position.add(normal.scale(cell * 1.5));
      let [blocked, total] = [0, 0];
      for (const ray of RAYS) {
        const weight = Vector3.Dot(ray, normal);
        if (weight <= 0) continue;
        total += weight;
        blocked += weight * blockage(start, ray);
      }
      return Color3.Lerp(Color3.White(), DEEPEST_SHADE, blocked / total);
    });
}
