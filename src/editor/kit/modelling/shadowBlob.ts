import { Color3 } from '@babylonjs/core/Maths/math.color';
import { Vector3 } from '@babylonjs/core/Maths/math.vector';
import { type Shape, vertex } from './Shape';
import { grid, steps } from './solids';

const TINT = Color3.FromHexString('#33200F');
/** Metres above the surface: enough not to flicker against it across the room. */
const LIFT = 0.003;
/** From the middle outwards: how far across the soft edge a ring lies, and its opacity. */
const RINGS = [
  [-1, 0.36],
  [0.1, 0.15],
  [1, 0],
] as const;

/** A soft dark patch for a footprint. Equal sides give a circle, unequal ones a rounded rectangle. */
export function shadowBlob(width: number, depth: number): Shape {
  const narrow = Math.min(width, depth);
  const softness = Math.min(narrow * 0.28, 0.2);
  const corner = width === depth ? narrow / 2 : softness;
  const directions = steps(12)
    .slice(1)
    .map((share) => new Vector3(Math.sin((share + 1 / 24) * Math.PI * 2), 0, Math.cos((share + 1 / 24) * Math.PI * 2)));
  const rings = RINGS.map(([across, alpha]) =>
    directions.map((way) => {
      const centre = new Vector3(
        Math.sign(way.x) * (width / 2 - corner),
        LIFT,
        Math.sign(way.z) * (depth / 2 - corner),
      );
      return vertex(centre.add(way.scale(corner + across * softness)), Vector3.Up(), TINT, alpha);
    }),
  );
  const middle = directions.map(() => vertex(new Vector3(0, LIFT, 0), Vector3.Up(), TINT, RINGS[0][1]));
  return grid([middle, ...rings], true);
}
