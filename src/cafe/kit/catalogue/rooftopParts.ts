import { Color3 } from '@babylonjs/core/Maths/math.color';
import { Vector3 } from '@babylonjs/core/Maths/math.vector';
import { mixColor3 } from '../../../common/colors';
import type { Outline } from '../../../modelling/joinery';
import { bothFaces, repeat, type Shading, Shape, vertex } from '../../../modelling/Shape';
import { box, card, grid, plate, type Point, steps, tube } from '../../../modelling/solids';
import type { Random } from '../../../rules/Random';
import type { Prop } from '../Prop';

export const ROOFTOP = {
  peacock: '#1F6C86',
  navy: '#1E4460',
  aqua: '#8CCFD0',
  coral: '#F0806A',
  chalk: '#FFF8EA',
  stone: '#EEE0C8',
  rattan: '#E2B06C',
  cane: '#B87C42',
  gilt: '#EDBC54',
  snow: '#F6FAFF',
} as const;

/** In metres. The house is a square of six bays a side. */
export const BAY = 2;
export const EAVES = 3.3;
export const HALF_SPAN = 6;

/** Undersides and flanks are darker, or even light would flatten thin bars into the sky. */
export const IRON: Shading = (_, { x, y, z }) =>
  mixColor3('#A4BCC4', '#FFFDF4', 0.62 + 0.4 * y + 0.33 * z * z + 0.2 * x);

/** The frame is darker than its glazing bars, so that the house keeps its shape against any sky. */
export const FRAME: Shading = (_, { x, y, z }) =>
  mixColor3('#184C64', '#3C94A8', 0.4 + 0.35 * y + 0.3 * z * z + 0.2 * x);

/** Angles are in radians, anticlockwise from +X. */
export function arc(
  x: number,
  y: number,
  across: number,
  up: number,
  from: number,
  to: number,
  pieces: number,
): Outline {
  return steps(pieces).map((share) => {
    const angle = from + (to - from) * share;
    return [x + Math.cos(angle) * across, y + Math.sin(angle) * up];
  });
}

export function circle(x: number, y: number, radius: number, pieces = 10): Outline {
  return arc(x, y, radius, radius, 0, 2 * Math.PI, pieces);
}

export function scroll(x: number, y: number, radius: number, from: number, sweep: number, pieces = 12): Outline {
  return steps(pieces).map((share) => {
    const [angle, reach] = [from + sweep * share, radius * (1 - 0.8 * share)];
    return [x + Math.cos(angle) * reach, y + Math.sin(angle) * reach];
  });
}

/** A flat band along an outline in the XY plane, facing +Z. */
export function band(outline: Outline, width: number): Shape {
  const points = outline.map(([x, y]) => new Vector3(x, y, 0));
  return grid(
    points.map((point, index) => {
      const along = (points[index + 1] ?? point).subtract(points[index - 1] ?? point).normalize();
      const side = along.cross(Vector3.Forward()).scale(width / 2);
      return [point.add(side), point.subtract(side)].map((corner) => vertex(corner, Vector3.Forward()));
    }),
  );
}

/** Flat wrought iron, with half the triangles of a `rod`. */
export function strap(outline: Outline, width: number): Shape {
  return bothFaces(band(outline, width));
}

export function rod(outline: Outline, radius: number, sides = 4): Shape {
  return tube(
    outline.map(([x, y]): Point => [x, y, 0]),
    radius,
    sides,
    1,
  );
}

export function line(fromX: number, fromY: number, toX: number, toY: number): Outline {
  return [
    [fromX, fromY],
    [toX, toY],
  ];
}

export function rhombus(width: number, height = width): Shape {
  return plate(arc(0, 0, width / 2, height / 2, 0, 1.5 * Math.PI, 3));
}

/** Lays a shape of the XY plane on its back at height `y`. Its +Y then points to -Z. */
export function laid(shape: Shape, y = 0): Shape {
  return shape.turned(0, -Math.PI / 2).at(0, y, 0);
}

export function block(width: number, height: number, depth: number, color: string): Shape {
  const tone = Color3.FromHexString(color);
  return box(width, height, depth, 0).painted((_, { x, y }) =>
    tone.scale(y === 0 ? 0.92 - 0.07 * x * x : 0.9 + 0.1 * y),
  );
}

/** A face of brick in running bond, standing on the origin and facing +Z. */
export function brickwork(width: number, height: number, random: Random, [length, course] = [0.34, 0.125]): Shape {
  const [columns, rows] = [Math.max(1, Math.round(width / length)), Math.round(height / course)];
  const bricks = repeat(rows, (row) =>
    repeat(columns + (row % 2), (column) => {
      const edge = (joint: number): number => Math.min(1, Math.max(0, (joint - (row % 2) / 2) / columns)) * width;
      const [left, right] = [edge(column), edge(column + 1)];
      return card(right - left - 0.012, height / rows - 0.012)
        .at((left + right - width) / 2, (row * height) / rows + 0.006, 0.004)
        .painted(random.pick(['#CC7458', '#D88464', '#C46C54', '#E0946E', '#D47C5E']));
    }),
  );
  return Shape.join([bricks, card(width, height).painted('#E6C4A8')]);
}

export function painted(
  group: Prop['group'],
  id: string,
  label: string,
  model: Prop['model'],
  rest: Partial<Prop> = {},
): Prop {
  return { id, label, group, preshaded: true, model, ...rest };
}
