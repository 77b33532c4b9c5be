import { Vector3 } from '@babylonjs/core/Maths/math.vector';
import { mixColor3 } from '../../../common/colors';
import { Shape, vertex } from '../../../modelling/Shape';
import { grid, type Point, steps, tube } from '../../../modelling/solids';
import { HANOK } from './hanokParts';

/** One face of a roof. A place on it is so far along the eave, and so deep in from it, in metres. */
export interface Slope {
  readonly at: (along: number, depth: number) => readonly [x: number, z: number];
  /** The places along the eave where the surface is cut, in order. */
  readonly cuts: readonly number[];
  /** The depths between which it lies: a valley makes it start late, and a hip stop early. */
  readonly span: (along: number) => readonly [from: number, to: number];
  readonly rows: number;
}

export type Height = (x: number, z: number, depth: number) => number;
export type Section = readonly (readonly [across: number, up: number])[];

export function cutsBetween(from: number, to: number, spacing: number): number[] {
  return steps(Math.round((to - from) / spacing)).map((share) => from + share * (to - from));
}

function placeOn(slope: Slope, height: Height, along: number, depth: number): Vector3 {
  const [x, z] = slope.at(along, depth);
  return new Vector3(x, height(x, z, depth), z);
}

function axesOf(slope: Slope): { sideways: Vector3; outwards: Vector3 } {
  const level = (along: number, depth: number): Vector3 => placeOn(slope, () => 0, along, depth);
  return { sideways: level(1, 0).subtract(level(0, 0)), outwards: level(0, 0).subtract(level(0, 1)).normalize() };
}

function fallLine(slope: Slope, height: Height, along: number): Vector3[] {
  const [from, to] = slope.span(along);
  return steps(slope.rows).map((share) => placeOn(slope, height, along, from + share * Math.max(0, to - from)));
}

/** @param facing 1 for the top of the roof, and -1 for its underside. */
export function sheet(slope: Slope, height: Height, facing: 1 | -1): Shape {
  const normal = axesOf(slope).outwards.scale(0.5).add(Vector3.Up()).normalize().scale(facing);
  return grid(slope.cuts.map((along) => fallLine(slope, height, along).map((place) => vertex(place, normal))));
}

/** An upright strip that faces outwards at one depth, wherever the slope has that depth. */
export function band(slope: Slope, depth: number, low: Height, high: Height): Shape {
  const { outwards } = axesOf(slope);
  const cuts = slope.cuts.filter((along) => slope.span(along)[0] < depth + 0.01 && slope.span(along)[1] > depth - 0.01);
  return grid(cuts.map((along) => [low, high].map((height) => vertex(placeOn(slope, height, along, depth), outwards))));
}

/** Rafters or rows of tiles down the slope, and their ends at the eave. */
function ribs(slope: Slope, height: Height, spacing: number, section: Section): { runs: Shape; ends: Shape } {
  const { sideways, outwards } = axesOf(slope);
  const [first = 0, last = 0] = [slope.cuts[0], slope.cuts.at(-1)];
  const places = cutsBetween(first + spacing / 2, last - spacing / 2, spacing);
  const offsets = section.map(([across, up]) => sideways.scale(across).addInPlaceFromFloats(0, up, 0));
  const run = (along: number): Shape =>
    grid(
      fallLine(slope, height, along).map((place) =>
        offsets.map((offset) => vertex(place.add(offset), offset.normalizeToNew())),
      ),
    );
  const end = (along: number): Shape =>
    new Shape(
      offsets.map((offset) => vertex(placeOn(slope, height, along, 0).add(offset), outwards)),
      offsets.slice(2).map((_, index) => [0, index + 1, index + 2]),
    );
  return {
    runs: Shape.join(places.map(run)),
    ends: Shape.join(places.filter((along) => slope.span(along)[0] === 0).map(end)),
  };
}

/** Troughs, and rows of round tiles that end in white lime. */
export function tiles(slope: Slope, height: Height, spacing: number): Shape {
  const radius = spacing * 0.27;
  const section: Section = [
    [-radius, 0],
    [-radius * 0.6, radius * 1.25],
    [radius * 0.6, radius * 1.25],
    [radius, 0],
  ];
  const { runs, ends } = ribs(slope, height, spacing, section);
  return Shape.join([
    sheet(slope, height, 1).painted('#414856'),
    runs.painted((_, { y }) => mixColor3('#363C48', '#707A8A', y)),
    ends.painted('#D4D4D4'),
  ]);
}

export function rafters(slope: Slope, height: Height, spacing: number): Shape {
  const { runs, ends } = ribs(slope, height, spacing, [
    [-0.05, 0],
    [-0.058, -0.065],
    [0, -0.112],
    [0.058, -0.065],
    [0.05, 0],
  ]);
  return Shape.join([runs.painted((_, { y }) => mixColor3('#7C5032', '#C08C58', -y)), ends.painted('#F0CE98')]);
}

/** Stacked tiles along a ridge or a hip, bedded on a line of lime. */
export function crest(points: readonly Point[], radius: number): Shape {
  const raised = points.map(([x, y, z]): Point => [x, y + radius * 0.9, z]);
  return tube(raised, radius, 5, 1, true).painted((_, { y }) => mixColor3('#343A46', '#6A7484', 0.5 + y * 0.6));
}

export interface SmallRoof {
  readonly width: number;
  readonly depth: number;
  readonly rise: number;
  /** How far its corners turn up. */
  readonly flare: number;
  /** Between rows of tiles. */
  readonly spacing: number;
  readonly isHipped?: boolean;
  readonly hasRafters?: boolean;
}

/** A roof on its own, with its ridge along X and the middle of its eaves at y = 0. */
export function smallRoof(roof: SmallRoof): { body: Shape; snow: Shape } {
  const { width, depth, rise, flare, spacing, isHipped, hasRafters } = roof;
  const [half, run] = [width / 2, depth / 2];
  const hip = isHipped ? run * 0.75 : 0;
  const top: Height = (x, z, inwards) =>
    rise * (0.55 * (inwards / run) + 0.45 * (inwards / run) ** 2) +
    flare * Math.abs(x / half) ** 2.5 * (0.5 + (0.5 * Math.abs(z)) / run);
  const lowered =
    (drop: number): Height =>
    (x, z, inwards) =>
      top(x, z, inwards) - drop;
  const cuts = [-1, -1 + (hip || run * 0.6) / half, -0.3, 0.3, 1 - (hip || run * 0.6) / half, 1];
  const front: Slope = {
    at: (along, inwards) => [along, run - inwards],
    cuts: cuts.map((share) => share * half),
    span: (along) => [0, isHipped ? run * Math.min(1, (half - Math.abs(along)) / hip) : run],
    rows: 2,
  };
  const end: Slope = {
    at: (along, inwards) => [half - (inwards * hip) / run, along],
    cuts: [-run, 0, run],
    span: (along) => [0, run - Math.abs(along)],
    rows: 2,
  };
  const faces = (make: (slope: Slope) => Shape): Shape => {
    const one = Shape.join([make(front), ...(isHipped ? [make(end)] : [])]);
    return Shape.join([one, one.turned(Math.PI)]);
  };
  const pointAt = (along: number, inwards: number): Point => placeOn(front, top, along, inwards).asArray();
  const ridge = cutsBetween(hip - half, half - hip, (half - hip) / 3).map((along) => pointAt(along, run));
  const verge = steps(3).map((share) => pointAt(half - hip * share, run * share));
  const verges = crest(verge, spacing * 0.36).paired();
  return {
    body: Shape.join([
      faces((slope) =>
        Shape.join([
          tiles(slope, top, spacing),
          band(slope, 0, lowered(0.07), top).painted(HANOK.tile),
          sheet(slope, lowered(0.07), -1).painted(hasRafters ? '#E8DCC4' : HANOK.darkTimber),
          ...(hasRafters ? [rafters(slope, lowered(0.07), 0.34)] : []),
        ]),
      ),
      crest(ridge, spacing * 0.5),
      verges,
      verges.turned(Math.PI),
    ]),
    snow: faces((slope) => sheet(slope, lowered(-spacing * 0.28), 1)),
  };
}
