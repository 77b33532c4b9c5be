import { Vector3 } from '@babylonjs/core/Maths/math.vector';
import { mixColor3 } from '../../../common/colors';
import { BRASS, varied } from '../../../modelling/paints';
import { around, bothFaces, repeat, Shape, vertex } from '../../../modelling/Shape';
import { box, card, disc, grid, slab, steps, tube } from '../../../modelling/solids';
import { feet, turnedTo } from '../../../modelling/vessels';
import type { Random } from '../../../rules/Random';
import type { Model, Prop } from '../Prop';
import { block, border, HANOK, hewn, lattice, panel, patch } from './hanokParts';

const TABLE_HEIGHT = 0.72;
const COUNTER_HEIGHT = 0.95;
const GILT = '#F0C460';

/** A twelve-sided tray on four curved legs and two runners. */
function soban(radius: number, height: number): Shape {
  const foot = radius * 0.7;
  const leg = tube(
    [
      [0, height - 0.06, foot * 0.9],
      [0, height * 0.74, foot * 1.12],
      [0, height * 0.25, foot * 0.78],
      [0, 0.03, foot],
    ],
    [radius * 0.1, radius * 0.09, radius * 0.05, radius * 0.055],
    5,
    2,
  );
  const rim = turnedTo(radius, 1, [0.76, -0.11, 0.78, -0.04, 0.95, -0.035, 1, 0.008, 0.95, 0.008, 0.93, 0]);
  return Shape.join([
    Shape.join([
      around(4, leg, Math.PI / 4),
      rim.at(0, height, 0),
      block(0.05, 0.035, foot * 1.8)
        .at(foot * 0.707, 0, 0)
        .paired(),
    ]).painted(hewn(HANOK.lacquer)),
    turnedTo(radius, 1, [0.93, 0, 0, 0])
      .painted(({ x, z }) => mixColor3('#DC9858', '#C07840', Math.hypot(x, z) / radius))
      .at(0, height, 0),
  ]);
}

/** A square silk cushion with a pale centre, standing on the origin. */
function bangseok(size: number, color: string): Shape {
  const half = size * 0.3;
  return Shape.join([
    box(size, 0.055, size, 0.024).painted(hewn(color)),
    patch(-half, -half, half, half, 0.057).painted(mixColor3(color, '#FFF4DC', 0.55)),
  ]);
}

function chair(color: string): Model {
  const back = Shape.join([
    block(0.036, 0.46, 0.036).at(0.19, 0, 0).paired(),
    block(0.38, 0.028, 0.026).at(0, 0.13, 0),
    tube(
      [
        [-0.26, 0.5, 0],
        [-0.15, 0.465, 0],
        [0.15, 0.465, 0],
        [0.26, 0.5, 0],
      ],
      0.024,
      5,
      1,
      true,
    ),
    bothFaces(
      Shape.join([
        border(0.17, 0.15, 0.02).at(0, 0.225, 0),
        panel(-0.01, 0.15, 0.01, 0.23),
        panel(-0.01, 0.37, 0.01, 0.46),
        panel(0.08, 0.29, 0.18, 0.31).paired(),
      ]).at(0, 0, 0.004),
    ),
  ]);
  const frame = Shape.join([
    feet(0.38, 0.36, block(0.04, 0.36, 0.04)),
    box(0.44, 0.045, 0.43).at(0, 0.352, 0),
    block(0.024, 0.03, 0.36).at(0.19, 0.1, 0).paired(),
    back.turned(0, -0.1).at(0, 0.39, -0.19),
  ]);
  return { matte: [frame.painted(hewn('#8C5430')), bangseok(0.38, color).at(0, 0.395, 0.015)] };
}

/** Rows of small drawers with brass pulls, on a face that stands on the origin. */
function drawers(width: number, height: number, columns: number, rows: number, random: Random): Shape {
  const [across, up] = [width / columns, height / rows];
  return repeat(columns, (column) =>
    repeat(rows, (row) =>
      Shape.join([
        card(across - 0.028, up - 0.028)
          .at(0, 0.014, 0.004)
          .painted(varied('#B8773E', random, 0.08)),
        disc(0.022, 6)
          .at(0, up * 0.45, 0.01)
          .painted(GILT),
      ]).at((column + 0.5) * across - width / 2, row * up, 0),
    ),
  );
}

/** Long planks with a wandering grain, lying level round the origin. */
function planks(width: number, depth: number, random: Random): Shape {
  const lines = 26;
  return grid(
    steps(lines).map((across, line) => {
      const tone = mixColor3('#E0A868', '#F6CC8C', (line % 2) * 0.45 + random.float(0, 0.55));
      return steps(14).map((along) => {
        const wander = Math.sin(across * Math.PI) * 0.035 * Math.sin(along * 11 + across * 5);
        return vertex(new Vector3((along - 0.5) * width, 0, (across - 0.5) * depth + wander), Vector3.Up(), tone);
      });
    }),
  );
}

function counter(random: Random): Model {
  const front = (width: number): Shape =>
    Shape.join([
      card(width, 0.6).painted('#F8E8C4'),
      lattice(width, 0.6, Math.round(width / 0.085), [0.16, 0.26, 0.74, 0.84])
        .at(0, 0, 0.006)
        .painted('#8A5430'),
    ]).at(0, 0.23, 0);
  return {
    matte: [
      planks(4.84, 1.18, random).at(0, COUNTER_HEIGHT, 0),
      slab(4.96, 0.06, 1.3, 0.06, 0.014)
        .at(0, COUNTER_HEIGHT - 0.061, 0)
        .painted(hewn('#96582F')),
      repeat(6, (index) =>
        box(0.79, 0.16, 1.2, 0.015)
          .at((index - 2.5) * 0.8, 0, 0)
          .painted(hewn(varied(HANOK.granite, random))),
      ),
      block(4.72, 0.74, 1.12).at(0, 0.16, 0).painted(hewn('#7C4A2C')),
      ...[-1.88, -0.94, 0.94, 1.88].map((x) => front(0.8).at(x, 0, 0.565)),
      card(0.8, 0.6).at(0, 0.23, 0.565).painted(HANOK.celadon),
      around(2, front(0.94).at(0, 0, 2.365), Math.PI / 2),
      drawers(4.6, 0.66, 10, 3, random).turned(Math.PI).at(0, 0.2, -0.56),
    ],
  };
}

function medicineChest(random: Random): Model {
  const tile = (column: number, row: number): Shape =>
    card(0.158, 0.158)
      .at((column - 9.5) * 0.168, 0.958 + row * 0.168, -0.275)
      .painted(varied(HANOK.celadon, random, 0.07));
  return {
    matte: [
      block(4.2, 0.9, 0.52).painted(hewn(HANOK.darkTimber)),
      drawers(4.12, 0.78, 14, 4, random).at(0, 0.09, 0.26),
      slab(4.3, 0.05, 0.6, 0.03).at(0, 0.9, 0).painted(HANOK.paleTimber),
      card(3.4, 0.36).at(0, 0.95, -0.28).painted('#EAF0E0'),
      repeat(2, (row) => repeat(20, (column) => tile(column, row))),
      block(3.4, 0.04, 0.05).at(0, 1.295, -0.275).painted(hewn(HANOK.timber)),
    ],
  };
}

function bandaji(): Model {
  const hinge = Shape.join([card(0.05, 0.2).at(0, -0.1, 0), ...[-0.11, 0.11].map((y) => disc(0.048, 4).at(0, y, 0))]);
  const fittings = Shape.join([
    repeat(4, (_, share) => hinge.at((share - 0.5) * 0.84, 0.38, 0)),
    disc(0.095, 8).at(0, 0.6, 0),
    ...[0.12, 0.64].map((y) => panel(0.47, y, 0.55, y + 0.05).paired()),
  ]);
  return {
    matte: [
      box(1.1, 0.62, 0.46).at(0, 0.09, 0).painted(hewn(HANOK.lacquer)),
      box(1.18, 0.035, 0.5).at(0, 0.705, 0).painted(hewn('#74301F')),
      block(0.08, 0.09, 0.48).at(0.45, 0, 0).paired().painted(HANOK.darkTimber),
      card(1.08, 0.012).at(0, 0.375, 0.233).painted('#4C2014'),
      fittings.at(0, 0, 0.237).painted(GILT),
      block(0.12, 0.035, 0.03).at(0, 0.56, 0.25).painted(BRASS),
    ],
  };
}

function furniture(
  id: string,
  label: string,
  footprint: Prop['footprint'],
  marks: Prop['marks'],
  model: Prop['model'],
): Prop {
  return { id: `hanok-${id}`, label, group: 'Furniture', preshaded: true, footprint, marks, model };
}

const BOX = { collider: 'box' } as const;
const CUSHIONS = { indigo: HANOK.indigo, persimmon: '#E87A34', jade: '#4E9C82' };

export const HANOK_FURNITURE: readonly Prop[] = [
  ...Object.entries(CUSHIONS).map(([name, color]) =>
    furniture(`${name}-chair`, `Lattice chair, ${name}`, [0.52, 0.52], { role: 'seat', ...BOX }, () => chair(color)),
  ),
  furniture('soban-table', 'Soban table', [0.85, 0.85], { collider: 'cylinder' }, () => ({
    matte: [soban(0.48, TABLE_HEIGHT)],
  })),
  furniture('counter', 'Hanok counter', [5.1, 1.5], BOX, counter),
  furniture('medicine-chest', 'Medicine chest', [4.5, 0.75], BOX, medicineChest),
  furniture('bandaji', 'Bandaji chest', [1.3, 0.6], BOX, bandaji),
  furniture('open-shelf', 'Sabang shelf', [0.6, 0.6], BOX, (random) => ({
    matte: [
      feet(0.44, 0.38, block(0.035, 1.66, 0.035)).painted(hewn(HANOK.darkTimber)),
      repeat(4, (index) => block(0.47, 0.03, 0.41).at(0, 0.42 + index * 0.41, 0)).painted(hewn(HANOK.timber)),
      block(0.43, 0.34, 0.37).at(0, 0.08, 0).painted(hewn(HANOK.darkTimber)),
      drawers(0.42, 0.32, 2, 1, random).at(0, 0.09, 0.186),
    ],
  })),
  furniture('daybed', 'Tea platform', [2.5, 1.7], BOX, (random) => ({
    matte: [
      repeat(8, (index) =>
        block(2.3, 0.04, 0.182)
          .at(0, 0.32, (index - 3.5) * 0.188)
          .painted(hewn(varied('#C8925A', random))),
      ),
      Shape.join([block(2.24, 0.1, 1.44).at(0, 0.22, 0), feet(2.1, 1.3, block(0.11, 0.22, 0.11))]).painted(
        hewn(HANOK.darkTimber),
      ),
      patch(-1, -0.55, 1, 0.6, 0.363).painted('#3E7C68'),
      patch(-0.94, -0.49, 0.94, 0.54, 0.366).painted('#F0DEAC'),
      soban(0.3, 0.28).at(0, 0.366, 0.05),
      bangseok(0.46, HANOK.crimson).turned(0.1).at(-0.64, 0.366, 0.05),
      bangseok(0.46, HANOK.indigo).turned(-0.15).at(0.64, 0.366, 0.05),
    ],
  })),
  furniture('rush-mat', 'Flowered rush mat', undefined, undefined, () => ({
    matte: [
      patch(-1.1, -1.1, 1.1, 1.1, 0.001).painted('#4A6694'),
      repeat(16, (index) =>
        patch(-1.04, -1.04 + index * 0.13, 1.04, -0.91 + index * 0.13, 0.002).painted(
          index % 2 ? '#F2E2B8' : '#EAD8AA',
        ),
      ),
      Shape.join([
        border(1.86, 1.86, 0.03).at(0, -0.93, 0).painted('#C86450'),
        repeat(4, (corner) =>
          repeat(5, (petal) =>
            disc(0.05, 5)
              .at(0, 0.07, 0)
              .turned(0, 0, petal * 1.257),
          )
            .at(0.72, 0.72, 0)
            .turned(0, 0, (corner * Math.PI) / 2),
        ).painted('#D8745C'),
      ])
        .turned(0, -Math.PI / 2)
        .at(0, 0.003, 0),
    ],
  })),
];
