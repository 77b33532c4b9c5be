import { Color3 } from '@babylonjs/core/Maths/math.color';
import { Vector3 } from '@babylonjs/core/Maths/math.vector';
import { repeat, type Shading, Shape, vertex } from '../../../modelling/Shape';
import { box, card, grid } from '../../../modelling/solids';
import type { Prop } from '../Prop';

export const HANOK = {
  timber: '#8E5C3A',
  darkTimber: '#6A3F26',
  paleTimber: '#D9A468',
  lacquer: '#8A3B26',
  plaster: '#FFFAEE',
  tile: '#525B6A',
  granite: '#CFC8BC',
  persimmon: '#FF8420',
  celadon: '#9CCBB6',
  indigo: '#3C5C9C',
  crimson: '#D2463C',
  iron: '#38343A',
} as const;

/** In metres, from post to post. */
export const BAY = 1.8;
/** The middles of the house's walls. The hall lies along the back, and a wing runs forward from each of its ends. */
export const PLAN = { side: 4 * BAY, court: 2 * BAY, back: -5, front: -5 + 3 * BAY, end: -5 + 6 * BAY };
export const LINTEL = { bottom: 2.6, top: 2.78 };

/** The sky's light is nearly even, so each face has its own tone painted on. */
export function hewn(color: string | Color3): Shading {
  const base = typeof color === 'string' ? Color3.FromHexString(color) : color;
  return (_, { x, y }) => base.scale(1 + y * 0.14 - Math.abs(x) * 0.13);
}

/** A box with sharp edges: twelve triangles. */
export function block(width: number, height: number, depth: number): Shape {
  return box(width, height, depth, 0);
}

/** An upright rectangle between two corners, facing +Z. */
export function panel(left: number, bottom: number, right: number, top: number, z = 0): Shape {
  return card(right - left, top - bottom).at((left + right) / 2, bottom, z);
}

/** A level rectangle between two corners. */
export function patch(left: number, back: number, right: number, front: number, y = 0): Shape {
  return grid([back, front].map((z) => [left, right].map((x) => vertex(new Vector3(x, y, z), Vector3.Up()))));
}

/** Flat bars over a rectangle that stands on the origin. `rails` are shares of its height. */
export function lattice(width: number, height: number, stiles: number, rails: readonly number[], bar = 0.018): Shape {
  return Shape.join([
    repeat(stiles, (index) => card(bar, height).at(((index + 1) / (stiles + 1) - 0.5) * width, 0, 0)),
    ...rails.map((share) => card(width, bar).at(0, share * height - bar / 2, 0)),
  ]);
}

/** A flat frame just inside a rectangle that stands on the origin. */
export function border(width: number, height: number, bar: number): Shape {
  return Shape.join([
    panel(width / 2 - bar, 0, width / 2, height).paired(),
    card(width, bar),
    card(width, bar).at(0, height - bar, 0),
  ]);
}

export function housePart(id: string, label: string, model: Prop['model'], rest: Partial<Prop> = {}): Prop {
  return { id: `hanok-${id}`, label, group: 'Building', preshaded: true, model, ...rest };
}
