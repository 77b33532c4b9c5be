import { Color3 } from '@babylonjs/core/Maths/math.color';
import { Vector3 } from '@babylonjs/core/Maths/math.vector';
import { mixColor3 } from '../../../common/colors';
import type { RushIngredient } from '../../../content/rush';
import { BRASS, fade, glazed, PALETTE, STEEL } from '../../../modelling/paints';
import { repeat, Shape, vertex } from '../../../modelling/Shape';
import {
  ball,
  box,
  card,
  cylinder,
  disc,
  grid,
  hoop,
  lathe,
  pillow,
  plate,
  slab,
  steps,
  tube,
} from '../../../modelling/solids';
import { feet, mug, pitcher, pool, turnedTo } from '../../../modelling/vessels';
import type { Model, Prop } from '../Prop';

const MACHINE_GREEN = glazed('#4AA67C');
const KETTLE_RED = glazed('#EC6448');

/** A drop of liquid, as a badge that faces +Z. */
function droplet(size: number, color: string): Shape {
  const tip = plate([
    [-0.86, 0.5],
    [0.86, 0.5],
    [0, 2],
  ]);
  return Shape.join([disc(1), tip])
    .scaled(size)
    .painted(color);
}

/** A round gauge that faces +Z. */
export function dial(radius: number): Shape {
  return Shape.join([
    cylinder(radius, 0.012)
      .turned(0, Math.PI / 2)
      .painted(BRASS),
    disc(radius * 0.76)
      .at(0, 0, 0.013)
      .painted('#FFFFFF'),
    card(radius * 0.16, radius * 0.68)
      .turned(0, 0, 0.7)
      .at(0, 0, 0.015)
      .painted(PALETTE.red),
  ]);
}

/** A gable-top carton whose front faces +Z. */
export function carton(color: string): Shape {
  const [side, height] = [0.095, 0.2];
  const gable = box(side - 0.002, 0.067, 0.067, 0.003)
    .at(0, -0.0335, 0)
    .turned(0, Math.PI / 4)
    .at(0, height, 0);
  return Shape.join([
    box(side, height, side, 0.004).painted('#FFFFFF'),
    box(side + 0.003, 0.05, side + 0.003, 0.004).painted(color),
    gable.painted(color),
    box(side, 0.022, 0.007, 0.002)
      .at(0, height + 0.042, 0)
      .painted('#FFFFFF'),
    disc(0.036)
      .at(0, 0.122, side / 2 + 0.001)
      .painted(color),
    droplet(0.015, '#FFFFFF').at(0, 0.114, side / 2 + 0.003),
  ]);
}

/** A wisp of steam that rises from the origin. */
function wisp(height: number): Shape {
  const ribbon = grid(
    steps(7).map((share) =>
      [-1, 0, 1].map((side) => {
        const x = Math.sin(share * 7) * 0.01 + side * (0.01 + share * 0.012);
        const alpha = side === 0 ? Math.sin(share * Math.PI) * 0.85 : 0;
        return vertex(new Vector3(x, share * height, 0), Vector3.Forward(), Color3.White(), alpha);
      }),
    ),
  );
  return Shape.join([ribbon, ribbon.scaled(1, 1, -1)]);
}

/** An ice scoop that stands on its lip. */
function scoop(): Shape {
  return Shape.join([
    turnedTo(0.03, 0.09, [1, 0, 1, 0.75, 0.3, 1], 8).scaled(1, 1, 0.6).painted(STEEL),
    turnedTo(0.011, 0.07, [0.7, 0, 1.1, 0.85, 0, 1], 6).at(0, 0.088, 0).painted('#4A98D0'),
  ]);
}

function espressoMachine(): Model {
  const group = Shape.join([
    cylinder(0.042, 0.05).at(0, 0.205, 0).painted(STEEL),
    turnedTo(0.04, 0.045, [0.15, 0, 0.25, 0.3, 0.9, 0.4, 1, 1]).at(0, 0.16, 0).painted(STEEL),
    turnedTo(0.015, 0.13, [0.5, 0, 0.6, 0.25, 1, 0.35, 1.15, 0.92, 0, 1], 8)
      .turned(-0.55, 1.6)
      .at(-0.015, 0.192, 0.025)
      .painted(PALETTE.walnut),
    mug('#FFFFFF', PALETTE.coffee).scaled(0.85).turned(-0.5).at(0, 0.062, 0),
  ]);
  const wand = tube(
    [
      [-0.2, 0.26, 0.1],
      [-0.245, 0.23, 0.13],
      [-0.255, 0.1, 0.17],
    ],
    0.007,
  );
  return {
    matte: [
      feet(0.38, 0.3, cylinder(0.02, 0.02, 6)).painted(PALETTE.ink),
      slab(0.46, 0.04, 0.4, 0.04).at(0, 0.018, 0).painted(MACHINE_GREEN),
      box(0.4, 0.008, 0.16, 0.003).at(0, 0.055, 0.105).painted(STEEL),
      repeat(9, (_, share) => box(0.012, 0.002, 0.13, 0).at((share - 0.5) * 0.35, 0.062, 0.105)).painted('#8A989E'),
      pillow(0.45, 0.27, 0.22, 0.04).at(0, 0.04, -0.085).painted(MACHINE_GREEN),
      box(0.38, 0.19, 0.01, 0.004)
        .at(0, 0.06, 0.026)
        .painted(fade('#FFFFFF', '#D4E6EE', 0.06, 0.25)),
      pillow(0.47, 0.125, 0.34, 0.036).at(0, 0.25, -0.025).painted(MACHINE_GREEN),
      box(0.39, 0.074, 0.012, 0.005).at(0, 0.275, 0.143).painted(PALETTE.ivory),
      dial(0.03).at(0, 0.312, 0.148),
      ...[PALETTE.red, PALETTE.gold].map((color, index) =>
        cylinder(0.013, 0.01, 8)
          .turned(0, Math.PI / 2)
          .at(0.085 + index * 0.05, 0.312, 0.148)
          .paired()
          .painted(color),
      ),
      group.at(-0.1, 0, 0.09),
      group.at(0.1, 0, 0.09),
      wand.painted(STEEL),
      dial(0.045).turned(Math.PI).at(0, 0.17, -0.196),
      box(0.39, 0.008, 0.26, 0.003).at(0, 0.374, -0.025).painted(STEEL),
      ...[PALETTE.ivory, PALETTE.gold, PALETTE.ivory].map((color, index) =>
        mug(color)
          .turned(-0.6)
          .at((index - 1) * 0.125, 0.381, 0),
      ),
    ],
  };
}

function station(ingredient: RushIngredient, id: string, label: string, prop: Pick<Prop, 'footprint' | 'model'>): Prop {
  return { id, label, group: 'Bar', marks: { role: 'station', ingredient }, ...prop };
}

export const STATIONS: readonly Prop[] = [
  station('ice', 'ice-bin', 'Ice bin', {
    footprint: [0.26, 0.26],
    model: (random) => ({
      matte: [
        turnedTo(0.125, 0.13, [0.76, 0, 0.8, 0.05, 0.96, 0.9, 1.02, 0.93, 1.02, 1, 0.92, 1, 0.88, 0.7], 22).painted(
          STEEL,
        ),
        turnedTo(0.127, 0.13, [0.85, 0.3, 0.91, 0.62], 22).painted('#5FB0DC'),
        pool(0.113, 0.11, '#8CCDEB'),
        hoop(0.022, 0.005, Math.PI * 2, 8)
          .turned(Math.PI / 2)
          .at(0.127, 0.085, 0)
          .paired()
          .painted(STEEL),
        scoop().turned(-2.2, 0.55).at(-0.03, 0.13, -0.045),
      ],
      glow: [
        repeat(11, (index, share) =>
          box(0.048, 0.048, 0.048, 0.008)
            .at(0, -0.024, 0)
            .turned(random.float(0, 3), random.float(-0.6, 0.6), random.float(-0.6, 0.6))
            .painted((_, { x, y }) => mixColor3('#8FCDEE', '#F6FDFF', 0.35 + y * 0.6 + x * 0.25))
            .at(0, 0.128 + share ** 2 * 0.06, 0.082 * Math.sqrt(1 - share))
            .turned(index * 2.4),
        ),
      ],
    }),
  }),
  station('water', 'water-tap', 'Water tap', {
    footprint: [0.2, 0.2],
    model: () => ({
      matte: [
        turnedTo(0.085, 0.09, [1, 0, 1, 0.15, 0.8, 0.3, 0.8, 0.8, 1.03, 0.9, 1.03, 1, 0, 1], 14).painted(PALETTE.oak),
        turnedTo(0.08, 0.17, [0.9, 0, 1, 0.1, 1, 1, 0, 1], 16)
          .at(0, 0.09, 0)
          .painted(fade('#48A8E4', '#A4E2FA', 0.09, 0.26)),
        turnedTo(0.075, 0.045, [1, 0, 1, 0.35, 0.25, 0.6, 0.16, 0.8, 0.26, 1.1, 0, 1.3], 14)
          .at(0, 0.315, 0)
          .painted(STEEL),
        tube(
          [
            [0, 0.125, 0.07],
            [0, 0.128, 0.115],
            [0, 0.115, 0.132],
            [0, 0.088, 0.135],
          ],
          0.011,
        ).painted(STEEL),
        cylinder(0.005, 0.03, 5).at(0, 0.13, 0.11).painted(STEEL),
        box(0.048, 0.012, 0.014, 0.005).at(0, 0.158, 0.11).painted('#2D78C8'),
        droplet(0.02, '#FFFFFF').at(0, 0.198, 0.086),
      ],
      glass: [turnedTo(0.085, 0.225, [0.9, 0, 1, 0.08, 1, 0.86, 0.84, 1], 16).at(0, 0.09, 0).painted('#DDF6FF', 0.34)],
    }),
  }),
  station('hotWater', 'kettle', 'Kettle', {
    footprint: [0.21, 0.21],
    model: () => ({
      matte: [
        cylinder(0.095, 0.028, 20).painted(PALETTE.ink),
        turnedTo(0.088, 0.14, [0.85, 0, 0.98, 0.07, 1.02, 0.25, 0.98, 0.48, 0.87, 0.71, 0.7, 0.9, 0.5, 1], 20)
          .at(0, 0.034, 0)
          .painted(KETTLE_RED),
        turnedTo(0.047, 0.04, [1, 0, 0.8, 0.3, 0.2, 0.45, 0.34, 0.85, 0, 1.05]).at(0, 0.173, 0).painted(PALETTE.ivory),
        hoop(0.062, 0.007, 3.9, 12)
          .turned(0, 0, Math.PI / 2)
          .at(0, 0.18, 0)
          .painted(PALETTE.ink),
        hoop(0.062, 0.012, 1.3, 4)
          .turned(0, 0, Math.PI / 2)
          .at(0, 0.18, 0)
          .painted(PALETTE.ivory),
        tube(
          [
            [-0.07, 0.075, 0],
            [-0.112, 0.1, 0],
            [-0.122, 0.15, 0],
            [-0.148, 0.172, 0],
          ],
          [0.02, 0.008],
          7,
        ).painted(KETTLE_RED),
      ],
      glow: [turnedTo(0.082, 0.008, [1.05, 0, 1, 1], 20).at(0, 0.028, 0).painted('#FFB04A')],
      glass: [wisp(0.13).at(-0.15, 0.172, 0)],
    }),
  }),
  station('milk', 'milk-cartons', 'Milk cartons', {
    footprint: [0.18, 0.24],
    model: () => ({ matte: [carton('#5AA6E0').at(0.015, 0, 0.05), carton('#5AA6E0').turned(0.3).at(-0.03, 0, -0.07)] }),
  }),
  station('steamedMilk', 'milk-pitcher', 'Pitcher of steamed milk', {
    footprint: [0.2, 0.2],
    model: () => ({
      matte: [
        cylinder(0.088, 0.012, 20).painted(PALETTE.terracotta),
        pitcher(0.072, 0.16, STEEL).turned(Math.PI).at(0, 0.012, 0),
        Shape.join([cylinder(0.003, 0.07, 4).painted(STEEL), dial(0.021).at(0, 0.08, -0.004)])
          .turned(0, -0.25, -0.45)
          .at(0.025, 0.16, -0.02),
      ],
      glow: [
        Shape.join([
          ball(0.057, 14).scaled(1, 0.42, 1).at(0, 0.168, 0),
          ball(0.014, 6).at(0.012, 0.162, 0.052),
          ball(0.009, 6).scaled(1, 2, 1).at(0.013, 0.144, 0.058),
        ]).painted((_, { y }) => mixColor3('#EADCC0', '#FFFEF8', y)),
      ],
      glass: [wisp(0.13).at(-0.02, 0.18, 0), wisp(0.1).at(0.022, 0.18, 0.01)],
    }),
  }),
  station('espresso', 'espresso-machine', 'Espresso machine', { footprint: [0.52, 0.46], model: espressoMachine }),
  {
    id: 'glass',
    label: 'Glass',
    group: 'Bar',
    marks: { role: 'cup' },
    model: () => {
      const glass = lathe(
        [
          [0, 0],
          [0.062, 0],
          [0.0635, 0.016],
          [0.0843, 0.232],
          [0.085, 0.24],
          [0.081, 0.24],
          [0.0803, 0.232],
          [0.0595, 0.016],
          [0, 0.016],
        ],
        24,
      );
      // The rim, the thick base and two upright streaks catch the light; the rest barely shows.
      const sheen = glass.mapped(({ position: { x, y, z } }) => {
        const isEdge = y > 0.235 || y < 0.01;
        const across = Math.abs(x) / Math.max(Math.hypot(x, z), 1e-6);
        return { alpha: isEdge ? 0.85 : 0.1 + across ** 6 * 0.45 };
      });
      return { glass: [sheen.painted('#E4F8F6')] };
    },
  },
];
