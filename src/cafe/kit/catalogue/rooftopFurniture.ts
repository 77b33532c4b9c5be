import { mixColor3 } from '../../../common/colors';
import { BRASS, fade, varied } from '../../../modelling/paints';
import { around, bothFaces, repeat, Shape } from '../../../modelling/Shape';
import { ball, card, disc, plate, type Point, slab, tube } from '../../../modelling/solids';
import { feet, pool, turnedTo } from '../../../modelling/vessels';
import type { Random } from '../../../rules/Random';
import type { Model, Prop } from '../Prop';
import { arc, band, block, circle, laid, line, painted, rhombus, rod, ROOFTOP, scroll, strap } from './rooftopParts';

const { PI } = Math;
const [SEAT, TABLE, COUNTER] = [0.45, 0.72, 0.95];
const GLAZES = ['#1F6C86', '#267C94', '#1C6280', '#2E8A9C'];

function chairLegs(radius: number): Shape {
  return around(
    4,
    tube(
      [
        [0, 0, 0.26],
        [0, 0.2, 0.21],
        [0, SEAT - 0.03, 0.19],
      ],
      radius,
      4,
      1,
    ),
    PI / 4,
  );
}

function bistroChair(weave: string): Model {
  const leaning = (shape: Shape): Shape => shape.turned(0, -0.16).at(0, SEAT - 0.03, -0.17);
  const hoopBack = [[0.17, 0] as const, ...arc(0, 0.3, 0.2, 0.19, 0, PI, 7), [-0.17, 0] as const];
  const pattern = repeat(3, (row) =>
    repeat(row === 1 ? 4 : 3, (column) =>
      rhombus(0.085).at((column - (row === 1 ? 1.5 : 1)) * 0.088, 0.24 + row * 0.07, 0.006),
    ),
  );
  const back = Shape.join([
    pattern.painted(ROOFTOP.chalk),
    plate([[0.185, 0.16], ...arc(0, 0.3, 0.2, 0.19, 0, PI, 7), [-0.185, 0.16]])
      .at(0, 0, 0.003)
      .painted(weave),
  ]);
  return {
    matte: [
      Shape.join([
        chairLegs(0.018),
        leaning(rod(hoopBack, 0.019)),
        turnedTo(0.225, 0.04, [0.92, 0, 1, 0.5, 0.88, 1], 12).at(0, SEAT - 0.04, 0),
        laid(rod(circle(0, 0, 0.21, 4), 0.011, 3), 0.2).turned(PI / 4),
      ]).painted(ROOFTOP.rattan),
      leaning(bothFaces(back)),
      pool(0.2, SEAT, weave),
      around(6, laid(rhombus(0.07, 0.15), SEAT + 0.002).at(0, 0, 0.095)).painted(ROOFTOP.chalk),
    ],
  };
}

function peacockChair(): Model {
  const fan = (share: number, pieces: number): ReturnType<typeof arc> =>
    arc(0, 0.5, 0.44 * share, 0.46 * share, -0.75, PI + 0.75, pieces);
  const spokes = fan(1, 14).map(([x, y]) => strap(line(x * 0.35, 0, x, y), 0.016));
  const back = Shape.join([
    Shape.join([rod([[0.24, 0], ...fan(1, 14), [-0.24, 0]], 0.024), ...spokes]).painted(ROOFTOP.rattan),
    bothFaces(band(fan(0.86, 14), 0.07).at(0, 0, 0.006)).painted('#F4D49C'),
    bothFaces(band(fan(0.55, 10), 0.035).at(0, 0, 0.006)).painted(ROOFTOP.cane),
  ]);
  const arm: Point[] = [
    [0.33, 0.7, -0.33],
    [0.32, 0.64, -0.02],
    [0.24, 0.4, 0.12],
  ];
  return {
    matte: [
      back.turned(0, -0.14).at(0, SEAT - 0.05, -0.28),
      tube(arm, 0.02, 4, 2).paired().painted(ROOFTOP.rattan),
      turnedTo(0.3, SEAT - 0.06, [0.92, 0, 0.88, 0.1, 0.62, 0.44, 0.62, 0.54, 1, 1], 12)
        .painted(({ y }) => mixColor3(ROOFTOP.cane, ROOFTOP.rattan, Math.abs(y - 0.19) * 9))
        .at(0, 0, -0.04),
      turnedTo(0.3, 0.07, [0.95, 0, 1, 0.5, 0.85, 1, 0, 1], 12)
        .at(0, SEAT - 0.07, -0.04)
        .painted(ROOFTOP.coral),
    ],
  };
}

function marbleTable(): Model {
  const leg = rod(
    [
      [0.3, 0],
      [0.26, 0.07],
      [0.14, 0.13],
      [0.04, 0.28],
      [0.05, 0.52],
      [0.2, TABLE - 0.04],
    ],
    0.018,
  );
  return {
    matte: [
      turnedTo(1, 1, [0.43, TABLE, 0.36, TABLE], 20).painted('#74B0B0'),
      pool(0.365, TABLE - 0.001, ({ x, z }) => mixColor3('#E8E4E4', '#C8C8D4', Math.sin(x * 9 + z * 5)), 20),
      turnedTo(0.45, 0.04, [0, 0, 1, 0, 1, 1, 0.95, 1], 20)
        .at(0, TABLE - 0.04, 0)
        .painted(BRASS),
      around(3, leg).painted(ROOFTOP.navy),
      ball(0.06, 6).at(0, 0.38, 0).painted(BRASS),
    ],
  };
}

/** Glazed tiles between brass lines, facing +Z. */
function tiledFront(width: number, random: Random): Shape {
  const count = Math.round(width / 0.125);
  const pitch = width / count;
  return Shape.join([
    repeat(count, (index) => {
      const x = (index + 0.5) * pitch - width / 2;
      return [
        ...[0.14, 0.43].map((y) =>
          card(pitch - 0.008, 0.282)
            .painted(random.pick(GLAZES))
            .painted(fade('#D0D8E0', '#FFFFFF', 0, 0.28))
            .at(x, y, 0.004),
        ),
        rhombus(pitch, 0.11)
          .at(x, 0.805, 0.006)
          .painted(index % 2 ? ROOFTOP.coral : ROOFTOP.aqua),
      ];
    }),
    card(width, 0.15).at(0, 0.73, 0.003).painted(ROOFTOP.chalk),
    ...[0.11, 0.72].map((y) => card(width, 0.022).at(0, y, 0.008).painted(ROOFTOP.gilt)),
  ]);
}

function canedDoors(width: number, count: number): Shape {
  const pitch = width / count;
  const arch = (radius: number, foot: number): Shape =>
    plate([[radius, foot], ...arc(0, 0.56, radius, radius, 0, PI, 6), [-radius, foot]]);
  return repeat(count, (index) =>
    Shape.join([
      arch(pitch * 0.33, 0.22)
        .at(0, 0, 0.012)
        .painted(fade('#D8A868', '#F4D49C', 0.2, 0.8)),
      card(pitch - 0.03, 0.72)
        .at(0, 0.14, 0.006)
        .painted(ROOFTOP.peacock),
      disc(0.018, 6)
        .at((index % 2 ? -0.41 : 0.41) * pitch, 0.56, 0.02)
        .painted(ROOFTOP.gilt),
    ]).at((index + 0.5) * pitch - width / 2, 0, 0),
  );
}

function terrazzo(width: number, depth: number, chips: number, random: Random): Shape {
  const chip = (): Shape =>
    disc(random.float(0.005, 0.016), random.int(3, 4))
      .scaled(random.float(1, 1.7), 1, 1)
      .turned(0, 0, random.float(0, PI))
      .at(random.float(-0.5, 0.5) * (width - 0.24), random.float(-0.5, 0.5) * (depth - 0.24), 0)
      .painted(varied(random.pick(['#FFF4E4', '#FFF4E4', '#E8B09C', '#80B0B4', '#DCE8DC']), random, 0.03));
  const inlay = (length: number, out: number): Shape =>
    laid(card(length - 0.15, 0.012), COUNTER).at(0, 0, out / 2 - 0.075);
  return Shape.join([
    laid(repeat(chips, chip), COUNTER),
    Shape.join([around(2, inlay(width, depth)), around(2, inlay(depth, width), PI / 2)]).painted('#D09C38'),
    slab(width, 0.05, depth, 0.1, 0.012)
      .at(0, COUNTER - 0.051, 0)
      .painted((_, { y }) => mixColor3('#DCA848', '#C4E4D8', y)),
  ]);
}

function carcass(width: number, depth: number, random: Random): Shape[] {
  return [
    around(2, tiledFront(depth, random).at(0, 0, width / 2), PI / 2),
    feet(width, depth, turnedTo(0.035, 0.9, [1, 0, 1, 1], 6)).painted(BRASS),
    tiledFront(width, random).at(0, 0, depth / 2),
    canedDoors(width, 8)
      .turned(PI)
      .at(0, 0, -depth / 2),
    block(width, 0.9, depth, ROOFTOP.navy),
  ];
}

/** Brass shelves either side of a menu board. It stands on the island's back bar. */
function etagere(): Model {
  const wing = Shape.join([
    ...[1.04, 2.05].map((x) => rod(line(x, 0, x, 1.5), 0.018, 5)),
    rod(line(1.04, 1.5, 1.04, 1.95), 0.018, 5),
    rod(arc(1.545, 1.5, 0.505, 0.45, 0, PI, 8), 0.014),
    ball(0.04, 6).at(1.04, 1.98, 0),
  ]);
  const crest = Shape.join([
    strap(scroll(0.24, 2.11, 0.22, -PI / 2, 3 * PI), 0.022),
    strap(scroll(0.62, 2.03, 0.14, -PI / 2, -3 * PI), 0.02),
    strap(circle(1.545, 1.72, 0.2), 0.016),
  ]);
  return {
    matte: [
      wing.paired().painted(BRASS),
      crest.paired().painted(ROOFTOP.gilt),
      repeat(2, (index) => block(1.04, 0.03, 0.28, ROOFTOP.chalk).at(1.545, 0.55 + index * 0.5, 0)).paired(),
      block(2.06, 1.24, 0.05, ROOFTOP.peacock).at(0, 0.68, -0.02),
      block(2, 0.04, 0.04, ROOFTOP.gilt).at(0, 0.71, 0.02),
      block(2, 0.04, 0.04, ROOFTOP.gilt).at(0, 1.85, 0.02),
      block(0.04, 1.14, 0.04, ROOFTOP.gilt).at(0.97, 0.73, 0.02).paired(),
    ],
  };
}

function parasol(): Model {
  const panels = 12;
  const [radius, rim] = [1.25, 2.3];
  const wedge = (shape: Shape, index: number): Shape =>
    shape.turned((index / panels) * 2 * PI).painted(index % 2 ? ROOFTOP.chalk : ROOFTOP.coral);
  const canopy = turnedTo(radius, 0.48, [1, 0, 0.55, 0.6, 0, 1], panels)
    .turned(PI / panels)
    .at(0, rim, 0);
  const gore = canopy.filtered((corners) =>
    corners.every(({ position: { x, z } }) => z >= -1e-6 && Math.abs(x) <= z * Math.tan(PI / panels) + 1e-4),
  );
  const scallop = plate(arc(0, 0, radius * Math.sin(PI / panels), 0.15, PI, 2 * PI, 5)).at(
    0,
    rim,
    radius * Math.cos(PI / panels),
  );
  return {
    matte: [
      turnedTo(1, 1, [0.2, 0, 0.19, 0.06, 0.04, 0.12, 0.024, 0.4], 8).painted(ROOFTOP.navy),
      turnedTo(1, 1, [0.022, 0.4, 0.022, 2.8, 0.045, 2.85, 0, 2.95], 6).painted(ROOFTOP.cane),
    ],
    foliage: [repeat(panels, (index) => wedge(Shape.join([gore, scallop]), index))],
    snow: [canopy.scaled(0.88, 1, 0.88).at(0, 0.09, 0).painted(ROOFTOP.snow)],
  };
}

function seat(id: string, label: string, size: number, model: Prop['model']): Prop {
  return { id, label, group: 'Furniture', marks: { role: 'seat', collider: 'box' }, footprint: [size, size], model };
}

export const ROOFTOP_FURNITURE: readonly Prop[] = [
  seat('bistro-chair', 'Bistro chair', 0.5, () => bistroChair(ROOFTOP.peacock)),
  seat('terrace-chair', 'Terrace chair', 0.5, () => bistroChair(ROOFTOP.coral)),
  seat('peacock-chair', 'Peacock chair', 0.7, peacockChair),
  painted('Furniture', 'marble-table', 'Marble table', marbleTable, {
    marks: { role: 'table', collider: 'cylinder' },
    footprint: [0.8, 0.8],
  }),
  painted(
    'Furniture',
    'island-counter',
    'Island counter',
    (random) => ({ matte: [terrazzo(4.96, 1.3, 700, random), ...carcass(4.74, 1.12, random)] }),
    { marks: { collider: 'box' }, footprint: [5.1, 1.5] },
  ),
  painted(
    'Furniture',
    'island-back-bar',
    'Island back bar',
    (random) => ({ matte: [Shape.join([terrazzo(4.3, 0.8, 150, random), ...carcass(4.16, 0.68, random)]).turned(PI)] }),
    { marks: { collider: 'box' }, footprint: [4.5, 0.95] },
  ),
  painted('Furniture', 'brass-etagere', 'Brass shelves', etagere),
  painted('Outdoors', 'striped-parasol', 'Striped parasol', parasol, {
    blockers: [{ collider: 'cylinder', size: [0.4, 2, 0.4] }],
    footprint: [0.5, 0.5],
  }),
];
