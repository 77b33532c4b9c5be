import type { Mesh } from '@babylonjs/core/Meshes/mesh';

/** The inside of a glass, in its own units. */
export interface GlassSize {
  readonly floor: number;
  readonly depth: number;
  readonly floorRadius: number;
  readonly rimRadius: number;
  /** 1 for a straight wall. Above that, it widens sooner, as a bowl does. */
  readonly belly: number;
}

/** @param share Of the depth, from the floor up. */
export function radiusAt({ floorRadius, rimRadius, belly }: GlassSize, share: number): number {
  return floorRadius + (rimRadius - floorRadius) * (1 - Math.max(0, 1 - share) ** belly);
}

/** The base's share of the height, and the share of the radius that is inside the wall. */
const BASE = 0.065;
const INSIDE = 0.93;

export function measureGlass(glass: Mesh): GlassSize {
  const positions = glass.getVerticesData('position') ?? [];
  const height = glass.getBoundingInfo().maximum.y;
  const radiusBetween = (low: number, high: number): number => {
    let [wide, deep] = [0, 0];
    for (let index = 0; index < positions.length; index += 3) {
      const [x = 0, y = 0, z = 0] = positions.slice(index, index + 3);
      if (y >= low * height && y <= high * height)
        [wide, deep] = [Math.max(wide, Math.abs(x)), Math.max(deep, Math.abs(z))];
    }
    // A handle widens one way only.
    return Math.min(wide, deep) * INSIDE;
  };
  return {
    floor: BASE * height,
    depth: (1 - BASE) * height,
    floorRadius: radiusBetween(-1, 0.15),
    rimRadius: radiusBetween(0.85, 2),
    belly: 1,
  };
}
