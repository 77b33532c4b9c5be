import { Curve3 } from '@babylonjs/core/Maths/math.path';
import { Lerp } from '@babylonjs/core/Maths/math.scalar.functions';
import { Vector3 } from '@babylonjs/core/Maths/math.vector';
import { Shape, type Triangle, type Vertex, vertex } from './Shape';

export type Point = readonly [x: number, y: number, z: number];
export type Profile = readonly (readonly [radius: number, y: number])[];

/** Profile corners sharper than this, in radians, are shaded as edges. */
const CREASE = 1.15;
const SIGNS = [-1, 1];

function fan(corners: readonly number[]): Triangle[] {
  return corners.slice(2).map((corner, index) => [corners[0], corners[index + 1], corner] as Triangle);
}

/** Joins rows of equal length into a surface. A `closed` one also joins each row's ends. */
export function grid(rows: readonly (readonly Vertex[])[], closed = false): Shape {
  const width = rows[0]?.length ?? 0;
  const triangles: Triangle[] = [];
  for (let row = 0; row < rows.length - 1; row++) {
    for (let column = 0; column < (closed ? width : width - 1); column++) {
      const [here, next] = [row * width + column, row * width + ((column + 1) % width)];
      triangles.push(...fan([here, next, next + width, here + width]));
    }
  }
  return new Shape(rows.flat(), triangles);
}

export function steps(count: number): number[] {
  return Array.from({ length: count + 1 }, (_, index) => index / count);
}

/** A flat convex outline in the XY plane, facing +Z. */
export function plate(outline: readonly (readonly [x: number, y: number])[]): Shape {
  return new Shape(
    outline.map(([x, y]) => vertex(new Vector3(x, y, 0), Vector3.Forward())),
    fan(outline.map((_, index) => index)),
  );
}

/** An upright rectangle that stands on the origin and faces +Z. */
export function card(width: number, height: number): Shape {
  return plate([
    [-width / 2, 0],
    [width / 2, 0],
    [width / 2, height],
    [-width / 2, height],
  ]);
}

/** An upright circle round the origin, facing +Z. */
export function disc(radius: number, sides = 12): Shape {
  const angles = steps(sides).map((share) => share * Math.PI * 2);
  return plate(angles.slice(1).map((angle) => [Math.cos(angle) * radius, Math.sin(angle) * radius]));
}

/** Stands on the origin. The bevels borrow their neighbours' normals, so they shade as if round. */
export function box(width: number, height: number, depth: number, bevel = 0.008): Shape {
  const half = [width / 2, height / 2, depth / 2];
  const inset = Math.min(bevel, ...half.map((size) => size * 0.9));
  const corners = SIGNS.flatMap((x) => SIGNS.flatMap((y) => SIGNS.map((z) => new Vector3(x, y, z))));
  const axes = [Vector3.Right(), Vector3.Up(), Vector3.Forward()];
  const vertices = corners.flatMap((corner) =>
    axes.map((axis) => {
      const inner = Vector3.FromArray(half.map((size) => size - inset)).multiply(corner);
      const normal = axis.multiply(corner);
      return vertex(inner.add(normal.scale(inset)), normal);
    }),
  );
  // A corner's number has one bit for each axis, and the corner has one vertex for each axis.
  const bit = (axis: number): number => 4 >> axis;
  const triangles: Triangle[] = [];
  for (let axis = 0; axis < 3; axis++) {
    const [second, third] = [(axis + 1) % 3, (axis + 2) % 3];
    const loop = [0, bit(second), bit(second) + bit(third), bit(third)];
    for (const side of [0, bit(axis)]) triangles.push(...fan(loop.map((corner) => (corner + side) * 3 + axis)));
    for (const start of inset > 0 ? loop : []) {
      const [from, to] = [start * 3, (start + bit(axis)) * 3];
      triangles.push(...fan([from + second, from + third, to + third, to + second]));
    }
  }
  if (inset > 0) triangles.push(...corners.map((_, index): Triangle => [index * 3, index * 3 + 1, index * 3 + 2]));
  return new Shape(vertices, triangles).at(0, height / 2, 0);
}

/** Spins a profile round the vertical axis. Trace it up the outside, and on down the inside of a vessel. */
export function lathe(profile: Profile, sides = 14, crease = CREASE): Shape {
  const points = profile.map(([radius, y]) => new Vector3(0, y, radius));
  const outward = (from?: Vector3, to?: Vector3): Vector3[] =>
    from && to ? [new Vector3(0, from.z - to.z, to.y - from.y).normalize()] : [];
  const bands: Vertex[][] = [[]];
  points.forEach((point, index) => {
    const normals = [...outward(points[index - 1], point), ...outward(point, points[index + 1])];
    const [before = Vector3.Up(), after = before] = normals;
    const isEdge = Vector3.Dot(before, after) < Math.cos(crease);
    bands.at(-1)?.push(vertex(point, isEdge ? before : before.add(after).normalize()));
    if (isEdge) bands.push([vertex(point, after)]);
  });
  const yaws = steps(sides).map((share) => share * Math.PI * 2);
  const turned = ({ y, z }: Vector3, yaw: number): Vector3 => new Vector3(z * Math.sin(yaw), y, z * Math.cos(yaw));
  const spin = ({ position, normal }: Vertex): Vertex[] =>
    yaws.slice(1).map((yaw) => vertex(turned(position, yaw), turned(normal, yaw)));
  return Shape.join(bands.map((band) => grid(band.map(spin), true)));
}

/** Stands on the origin, with a softened top edge and no underside. */
export function cylinder(radius: number, height: number, sides = 12): Shape {
  const bevel = Math.min(0.01, radius / 4, height / 2);
  return lathe(
    [
      [radius, 0],
      [radius, height - bevel],
      [radius - bevel, height],
      [0, height],
    ],
    sides,
  );
}

export function ball(radius: number, sides = 8, rows = Math.max(3, Math.round(sides / 2))): Shape {
  const angles = steps(rows).map((share) => share * Math.PI);
  return lathe(
    angles.map((angle) => [Math.sin(angle) * radius, -Math.cos(angle) * radius]),
    sides,
  ).mapped(({ position }) => ({ normal: position.normalizeToNew() }));
}

/** A smooth line through the points, cut into `smoothness` pieces between each two. */
export function curve(points: readonly Point[], smoothness: number): Vector3[] {
  const vectors = points.map((point) => new Vector3(...point));
  return vectors.length > 2 ? Curve3.CreateCatmullRomSpline(vectors, smoothness).getPoints() : vectors;
}

/** A pipe through the points, open-ended unless `isCapped`. Several radii are spread evenly along it. */
export function tube(
  points: readonly Point[],
  radius: number | readonly number[],
  sides = 6,
  smoothness = 3,
  isCapped = false,
): Shape {
  const path = smoothness > 1 ? curve(points, smoothness) : points.map((point) => new Vector3(...point));
  const radii = typeof radius === 'number' ? [radius] : radius;
  // Any direction that no pipe is likely to start along.
  let across = new Vector3(0.83, 0.07, 0.55);
  const rings = path.flatMap((centre, index) => {
    const along = (path[index + 1] ?? centre).subtract(path[index - 1] ?? centre).normalize();
    const up = along.cross(across).normalize();
    across = up.cross(along);
    const place = (index * (radii.length - 1)) / (path.length - 1);
    const size = Lerp(radii[Math.floor(place)] ?? 0, radii[Math.ceil(place)] ?? 0, place % 1);
    const ring = steps(sides)
      .slice(1)
      .map((share) => {
        const normal = across.scale(Math.cos(share * Math.PI * 2)).add(up.scale(Math.sin(share * Math.PI * 2)));
        return vertex(centre.add(normal.scale(size)), normal);
      });
    const cap = (way: number): Vertex[] =>
      ring.map(() => vertex(centre.add(along.scale(0.6 * way * size)), along.scale(way)));
    if (!isCapped) return [ring];
    return index === 0 ? [cap(-1), ring] : index === path.length - 1 ? [ring, cap(1)] : [ring];
  });
  return grid(rings, true);
}

/** An upright arc round the origin in the XY plane, centred on +X: a handle, or with a full sweep a ring. */
export function hoop(radius: number, thickness: number, sweep = Math.PI * 2, pieces = 12, sides = 5): Shape {
  const angles = steps(pieces).map((share) => (share - 0.5) * sweep);
  const section = steps(sides).map((share) => share * Math.PI * 2);
  const rings = angles.map((angle) => {
    const spoke = new Vector3(Math.cos(angle), Math.sin(angle), 0);
    return section.slice(1).map((turn) => {
      const normal = spoke.scale(Math.cos(turn)).add(new Vector3(0, 0, Math.sin(turn)));
      return vertex(spoke.scale(radius).add(normal.scale(thickness)), normal);
    });
  });
  return grid(rings, true);
}

/** A box with round upright corners and softened top and bottom edges, standing on the origin. */
export function slab(width: number, height: number, depth: number, corner: number, bevel = 0.01): Shape {
  const inner = Math.max(corner - bevel, 0.001);
  const round = lathe(
    [
      [0, 0],
      [inner, 0],
      [corner, bevel],
      [corner, height - bevel],
      [inner, height],
      [0, height],
    ],
    16,
  ).turned(Math.PI / 16);
  return round.mapped(({ position, normal }) => {
    const isCap = position.y < 1e-6 || position.y > height - 1e-6;
    const push = (value: number, size: number): number => Math.sign(value) * (size / 2 - corner);
    return {
      position: position.add(new Vector3(push(position.x, width), 0, push(position.z, depth))),
      normal: isCap ? new Vector3(0, Math.sign(normal.y), 0) : new Vector3(normal.x, 0, normal.z).normalize(),
    };
  });
}

/** A box with every edge rounded, standing on the origin. It has twice the triangles of `box`. */
export function pillow(width: number, height: number, depth: number, radius: number): Shape {
  const reach = new Vector3(width / 2 - radius, height / 2 - radius, depth / 2 - radius);
  // Each eighth of a sphere has its own seams, so that the eighths can be moved apart to the box's corners.
  const meridians = [0, 1, 2, 3].flatMap((quarter) =>
    [0, 0.5, 1].map((share) => ({ yaw: ((quarter + share) * Math.PI) / 2, quarter })),
  );
  const ring = (half: number, share: number, spread = 1): Vertex[] =>
    meridians.map(({ yaw, quarter }) => {
      const pitch = (half * share * Math.PI) / 2;
      const normal = new Vector3(Math.sin(yaw) * Math.cos(pitch), Math.sin(pitch), Math.cos(yaw) * Math.cos(pitch));
      const corner = new Vector3(quarter < 2 ? spread : -spread, half, quarter % 3 === 0 ? spread : -spread);
      return vertex(corner.multiply(reach).add(normal.scale(radius)), normal);
    });
  const half = (sign: number): Vertex[][] => [ring(sign, 0), ring(sign, 0.5), ring(sign, 1), ring(sign, 1, 0)];
  return grid([...half(-1).reverse(), ...half(1)], true).at(0, height / 2, 0);
}

/** A smooth skin over closed loops of points. It faces outwards whichever way they run. */
export function loft(loops: readonly (readonly Point[])[]): Shape {
  const rows = loops.map((loop) => {
    const points = loop.map((point) => vertex(new Vector3(...point), Vector3.Zero()));
    const [first] = points;
    // A loop with no width is a pole, and shares one normal so that it shades smoothly.
    const isPole = first && points.every(({ position }) => position.equalsWithEpsilon(first.position, 1e-5));
    return isPole ? points.map(() => first) : points;
  });
  const skin = grid(rows, true);
  const { min, max } = skin.bounds;
  const middle = Vector3.Center(min, max);
  let volume = 0;
  for (const triangle of skin.triangles) {
    const [a, b, c] = skin.corners(triangle);
    const face = c.position.subtract(a.position).cross(b.position.subtract(a.position));
    volume += face.dot(a.position.subtract(middle));
    for (const { normal } of [a, b, c]) normal.addInPlace(face);
  }
  return skin.mapped(({ normal }) => ({ normal: normal.normalizeToNew().scaleInPlace(volume < 0 ? -1 : 1) }));
}
