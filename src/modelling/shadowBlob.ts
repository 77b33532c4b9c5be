import { Color3 } from '@babylonjs/core/Maths/math.color';
import { Vector3 } from '@babylonjs/core/Maths/math.vector';
import { type Shape, vertex } from './Shape';
import { grid, steps } from './solids';

const TINT = Color3.FromHexString('#40220C');
/** Metres above the surface: enough not to flicker against it across the room. */
const LIFT = 0.003;
/** From the middle outwards: how far across the soft edge a ring lies, and its opacity. */
const RINGS = [
  [-1, 0.4],
  [0.1, 0.15],
  [1, 0],
] as const;

/** A soft dark patch for a footprint. Equal sides give a circle, unequal ones a rounded rectangle. */
export function shadowBlob(width: number, depth: number): Shape {
  const narrow = Math.min(width, depth);
  const softness = Math.min(narrow * 0.28, 0.2);
  const corner = width === depth ? narrow / 2 : softness;
  const sides = narrow < 0.4 ? 8 : 12;
  const yaws = steps(sides).map((share) => (share + 0.5 / sides) * Math.PI * 2);
  const directions = yaws.slice(1).map((yaw) => new Vector3(Math.sin(yaw), 0, Math.cos(yaw)));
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
  const middle = (rings[0] ?? []).map((inner) => ({ ...inner, position: new Vector3(0, LIFT, 0) }));
  // A circle's innermost ring is small enough to be drawn as its centre.
  return grid([middle, ...rings.slice(width === depth && sides === 8 ? 1 : 0)], true);
}
