import type { DirectionalLight } from '@babylonjs/core/Lights/directionalLight';
import { Clamp } from '@babylonjs/core/Maths/math.scalar.functions';
import { Vector3 } from '@babylonjs/core/Maths/math.vector';

const RADIANS_A_DEGREE = Math.PI / 180;
/** In radians. Any lower, and the floor would shadow itself. */
const LOWEST = 0.14;

/** Swings the sun round the middle of what it shadows. The angles are in degrees. */
export function turnSun(sun: DirectionalLight, turn: number, drop: number): void {
  if (turn === 0 && drop === 0) return;
  const way = sun.direction.normalizeToNew();
  const hasDepth = sun.shadowMinZ !== undefined && sun.shadowMaxZ !== undefined;
  const reach = hasDepth ? ((sun.shadowMinZ ?? 0) + (sun.shadowMaxZ ?? 0)) / 2 : sun.position.length();
  const pivot = sun.position.add(way.scale(reach));
  const bearing = Math.atan2(way.x, way.z) + turn * RADIANS_A_DEGREE;
  const height = Clamp(Math.asin(-way.y) - drop * RADIANS_A_DEGREE, LOWEST, Math.PI / 2 - LOWEST);
  const level = Math.cos(height);
  sun.direction = new Vector3(Math.sin(bearing) * level, -Math.sin(height), Math.cos(bearing) * level);
  sun.position = pivot.subtract(sun.direction.scale(reach));
}
