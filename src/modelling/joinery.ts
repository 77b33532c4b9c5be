import { Vector3 } from '@babylonjs/core/Maths/math.vector';
import { Shape, vertex } from './Shape';
import { grid, steps } from './solids';

export type Outline = readonly (readonly [x: number, y: number])[];

/** A hole in a wall, round-headed between `spring` and `top`. Heights are from the floor. */
export interface Arch {
  readonly width: number;
  readonly sill: number;
  readonly spring: number;
  readonly top: number;
}

/** The curved head of an arch, from right to left. */
export function archHead({ width, spring, top }: Arch): Outline {
  return steps(12).map((share) => [
    (Math.cos(share * Math.PI) * width) / 2,
    spring + Math.sin(share * Math.PI) * (top - spring),
  ]);
}

/** Up the right jamb, over the head and down the left jamb. */
export function archOutline(arch: Arch): Outline {
  return [[arch.width / 2, arch.sill], ...archHead(arch), [-arch.width / 2, arch.sill]];
}

/** A bevelled bar, `width` wide, along an outline in the XY plane. It reaches from `front` back to `back` in Z. */
export function moulding(outline: Outline, width: number, front: number, back: number): Shape {
  const points = outline.map(([x, y]) => new Vector3(x, y, 0));
  const bevel = Math.min(0.012, width / 4);
  const rows = points.map((point, index) => {
    const before = point.subtract(points[index - 1] ?? point).normalize();
    const after = (points[index + 1] ?? point).subtract(point).normalize();
    const side = before.add(after).normalize().cross(Vector3.Forward());
    const at = (across: number, z: number): Vector3 => point.add(side.scale(across)).addInPlaceFromFloats(0, 0, z);
    return [
      vertex(at(-width / 2, back), side.negate()),
      vertex(at(-width / 2, front - bevel), side.negate()),
      vertex(at(-width / 2 + bevel, front), Vector3.Forward()),
      vertex(at(width / 2 - bevel, front), Vector3.Forward()),
      vertex(at(width / 2, front - bevel), side),
      vertex(at(width / 2, back), side),
    ];
  });
  return grid(rows);
}

/** One face of a wall that stands on the X axis and faces +Z, with an arch cut at each of the places. */
export function piercedFace(length: number, height: number, holes: readonly (readonly [x: number, Arch])[]): Shape {
  const facing = (x: number, y: number): ReturnType<typeof vertex> => vertex(new Vector3(x, y, 0), Vector3.Forward());
  const panel = (xs: readonly number[], ys: readonly number[]): Shape =>
    grid(ys.map((y) => xs.map((x) => facing(x, y))));
  // Every piece has a row at this height, so that shading under the ceiling runs evenly along the wall.
  const frieze = height - 0.3;
  const edges = [-length / 2, ...holes.flatMap(([x, { width }]) => [x - width / 2, x + width / 2]), length / 2];
  const piers = edges.flatMap((left, index) => {
    const right = edges[index + 1] ?? left;
    return index % 2 === 0 ? [panel([left, (left + right) / 2, right], [0, frieze, height])] : [];
  });
  const infill = holes.flatMap(([middle, arch]) => [
    panel([middle - arch.width / 2, middle + arch.width / 2], [0, arch.sill]),
    grid(archHead(arch).map(([x, y]) => [y, frieze, height].map((level) => facing(middle + x, level)))),
  ]);
  return Shape.join([...piers, ...infill]);
}
