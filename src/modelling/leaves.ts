import type { Color3 } from '@babylonjs/core/Maths/math.color';
import { Vector3 } from '@babylonjs/core/Maths/math.vector';
import { mixColor3 } from '../common/colors';
import { repeat, Shape, type Vertex, vertex } from './Shape';
import { curve, grid, steps } from './solids';

/** Every leaf starts at the origin, points along +Z and faces up. */
export interface Blade {
  readonly length: number;
  readonly width: number;
  /** Radians through which the midrib bends down between stalk and tip. */
  readonly curl: number;
  /** The slope at which the halves rise from the midrib. */
  readonly fold?: number;
  readonly color: string;
  readonly rib: string;
}

/** Widths at even steps from stalk to tip, as shares of the widest. */
export const OUTLINES = {
  oval: [0, 0.85, 1, 0.68, 0],

  fiddle: [0.08, 0.6, 0.68, 0.97, 1, 0.72, 0.14],
  paddle: [0.05, 0.72, 0.97, 1, 0.9, 0.62, 0],
  sword: [0.45, 0.85, 1, 0.95, 0.65, 0],
} as const;

/** The point `across` and `along` a flat leaf, once the leaf is folded and curled. */
function onBlade(blade: Blade, across: number, along: number, color: Color3): Vertex {
  const { length, width, curl, fold = 0.3 } = blade;
  const angle = (curl * along) / length;
  const radius = length / curl;
  const up = new Vector3(0, Math.cos(angle), Math.sin(angle));
  const rise = fold * Math.abs(across) - (0.5 * across * across) / width;
  const position = new Vector3(across, radius * (up.y - 1), radius * up.z).add(up.scale(rise));
  const normal = up.add(new Vector3((across / width) * 0.7, 0, 0)).normalize();
  // One half is darker, as it would be with light from the side; the blade brightens towards its tip.
  return vertex(position, normal, color.scale((across < 0 ? 0.9 : 1) * (0.9 + (0.16 * along) / length)));
}

/** The midrib is a soft highlight, which is all that shows on a small leaf. */
export function smallLeaf(outline: readonly number[], blade: Blade): Shape {
  return ribbed(outline, blade, [
    [-1, 0],
    [0, 0.55],
    [1, 0],
  ]);
}

/** A small heart, creased along its midrib: eight triangles. */
export function heartLeaf(blade: Blade): Shape {
  const half = (side: number): Shape => {
    const point = (across: number, along: number, ribShare = 0): Vertex => {
      const color = mixColor3(blade.color, blade.rib, ribShare + (side > 0 ? 0.12 : 0));
      return onBlade(blade, side * across * blade.width, along * blade.length, color);
    };
    const rim = [point(0.2, -0.08), point(0.45, 0.05), point(0.51, 0.34), point(0.31, 0.7), point(0, 1, 0.15)];
    return new Shape(
      [point(0, 0.05, 0.3), ...rim],
      rim.slice(1).map((_, index) => [0, index + 1, index + 2]),
    );
  };
  return Shape.join([half(-1), half(1)]);
}

/** A petal, a blade of grass or a leaf seen from afar: two triangles. */
export function kiteLeaf(blade: Blade): Shape {
  const point = (across: number, along: number): Vertex =>
    onBlade(blade, across * blade.width, along * blade.length, mixColor3(blade.color, blade.rib, along));
  return grid([
    [point(0, 0), point(0.5, 0.6)],
    [point(-0.5, 0.6), point(0, 1)],
  ]);
}

/** A leaf with a crisp midrib and faint side veins. */
export function broadLeaf(outline: readonly number[], blade: Blade): Shape {
  return ribbed(outline, blade, [
    [-1, 0.14],
    [-0.11, 0],
    [0, 1],
    [0.11, 0],
    [1, 0.14],
  ]);
}

/** A leaf with bands across it and a margin in the rib's colour. */
export function edgedLeaf(outline: readonly number[], blade: Blade): Shape {
  return ribbed(outline, blade, [
    [-1, 1],
    [-0.62, 0],
    [0.62, 0],
    [1, 1],
  ]);
}

function ribbed(outline: readonly number[], blade: Blade, columns: [side: number, ribShare: number][]): Shape {
  return grid(
    outline.map((share, row) =>
      columns.map(([side, ribShare]) => {
        const color = mixColor3(blade.color, blade.rib, ribShare + (row % 2) * 0.13);
        return onBlade(blade, (side * share * blade.width) / 2, (row / (outline.length - 1)) * blade.length, color);
      }),
    ),
  );
}

const LOBES = 6;
/** Half a heart, from the notch at the stalk to the tip, for a leaf of length and width 1. */
const HEART = curve(
  [
    [0, 0, 0],
    [0.25, 0, -0.2],
    [0.47, 0, 0.02],
    [0.5, 0, 0.33],
    [0.41, 0, 0.62],
    [0.23, 0, 0.86],
    [0, 0, 1.02],
  ],
  10,
);
/** From midrib to edge: how far out a row lies, and the share of each lobe that its slits leave out there. */
const LOBE_ROWS = [
  [0, 0],
  [0.07, 0],
  [0.36, 0],
  [0.62, 0.14],
  [1, 0.12],
] as const;

/** A monstera's heart, cut into fingers. */
export function splitLeaf(blade: Blade): Shape {
  const lobe = (index: number, side: number): Shape =>
    grid(
      LOBE_ROWS.map(([reach, slit]) =>
        [index === 0 ? 0.3 : slit, index === LOBES - 1 ? 1 : 1 - slit].map((within, column) => {
          const share = (index + (index === 0 && column === 0 && reach < 0.5 ? 0 : within)) / LOBES;
          const edge = HEART[Math.round(share * (HEART.length - 1))] ?? Vector3.Zero();
          const { x, z } = Vector3.Lerp(new Vector3(0, 0, share ** 1.7 * 0.8), edge, reach);
          const color = mixColor3(blade.color, blade.rib, reach === 0 ? 0.9 : reach * 0.16);
          return onBlade(blade, side * x * blade.width, z * blade.length, color);
        }),
      ),
    );
  return repeat(LOBES, (index) => [lobe(index, -1), lobe(index, 1)]);
}

/** A fern's or palm's frond: pairs of leaflets that shorten towards the tip. */
export function frond(blade: Blade, pairs: number): Shape {
  const pitch = blade.length / (pairs + 2);
  const leaflets = steps(pairs).flatMap((share) => {
    const along = pitch * (1 + share * pairs);
    const reach = (blade.width / 2) * Math.sin(0.55 + share * 2.35);
    const [inner, outer] = [
      mixColor3(blade.color, blade.rib, share * 0.3),
      mixColor3(blade.color, blade.rib, 0.3 + share * 0.6),
    ];
    return [-1, 1].map((side) =>
      grid([
        [onBlade(blade, 0, along - pitch, inner), onBlade(blade, side * reach * 0.6, along, inner)],
        [onBlade(blade, 0, along + pitch * 0.1, inner), onBlade(blade, side * reach, along + pitch * 1.1, outer)],
      ]),
    );
  });
  return Shape.join(leaflets);
}
