import { Color3 } from '@babylonjs/core/Maths/math.color';
import { Vector3 } from '@babylonjs/core/Maths/math.vector';
import { mixColor3 } from '../../../common/colors';
import type { RushIngredient } from '../../../content/rush';
import { carton, droplet, kettle, KETTLE_RED, MILK_BLUE, scoop } from '../../../modelling/barTools';
import { BRASS, fade, glazed, PALETTE, STEEL } from '../../../modelling/paints';
import { bothFaces, repeat, Shape, vertex } from '../../../modelling/Shape';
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
  slab,
  steps,
  tube,
} from '../../../modelling/solids';
import { feet, mug, pitcher, pool, turnedTo } from '../../../modelling/vessels';
import type { Model, Prop } from '../Prop';

const MACHINE_GREEN = glazed('#4AA67C');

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
  return bothFaces(ribbon);
}

function espressoMachine(): Model {
  // The groups are high enough for a tall glass.
  const group = Shape.join([
    cylinder(0.042, 0.05).at(0, 0.325, 0).painted(STEEL),
    turnedTo(0.04, 0.045, [0.15, 0, 0.25, 0.3, 0.9, 0.4, 1, 1]).at(0, 0.28, 0).painted(STEEL),
    turnedTo(0.015, 0.13, [0.5, 0, 0.6, 0.25, 1, 0.35, 1.15, 0.92, 0, 1], 8)
      .turned(-0.55, 1.6)
      .at(-0.015, 0.312, 0.025)
      .painted(PALETTE.walnut),
  ]);
  const wand = tube(
    [
      [-0.2, 0.38, 0.1],
      [-0.245, 0.35, 0.13],
      [-0.255, 0.18, 0.17],
    ],
    0.007,
  );
  return {
    gloss: [
      feet(0.38, 0.34, cylinder(0.02, 0.02, 6))
        .at(0, 0, 0.025)
        .painted(PALETTE.ink),
      slab(0.46, 0.04, 0.45, 0.04).at(0, 0.018, 0.025).painted(MACHINE_GREEN),
      box(0.4, 0.008, 0.22, 0.003).at(0, 0.055, 0.122).painted(STEEL),
      repeat(9, (_, share) => box(0.012, 0.002, 0.19, 0).at((share - 0.5) * 0.35, 0.062, 0.122)).painted('#8A989E'),
      pillow(0.45, 0.39, 0.19, 0.04).at(0, 0.04, -0.1).painted(MACHINE_GREEN),
      box(0.38, 0.31, 0.01, 0.004)
        .at(0, 0.06, -0.004)
        .painted(fade('#FFFFFF', '#B8E4D0', 0.06, 0.37)),
      pillow(0.47, 0.115, 0.38, 0.036).at(0, 0.37, -0.005).painted(MACHINE_GREEN),
      box(0.39, 0.066, 0.012, 0.005).at(0, 0.395, 0.183).painted(PALETTE.ivory),
      dial(0.028).at(0, 0.428, 0.188),
      ...[PALETTE.red, PALETTE.gold].map((color, index) =>
        cylinder(0.013, 0.01, 8)
          .turned(0, Math.PI / 2)
          .at(0.085 + index * 0.05, 0.428, 0.188)
          .paired()
          .painted(color),
      ),
      group.at(-0.11, 0, 0.13),
      group.at(0.09, 0, 0.13),
      wand.painted(STEEL),
      dial(0.045).turned(Math.PI).at(0, 0.26, -0.196),
      box(0.39, 0.008, 0.28, 0.003).at(0, 0.484, -0.005).painted(STEEL),
      ...[PALETTE.ivory, PALETTE.gold, PALETTE.ivory].map((color, index) =>
        mug(color)
          .scaled(0.85)
          .turned(-0.6)
          .at((index - 1) * 0.125, 0.491, 0.02),
      ),
    ],
  };
}

/** A cooler on a stand that is high enough for a tall glass under its tap. */
function waterTap(): Model {
  const tap = tube(
    [
      [0, 0.03, 0.06],
      [0, 0.036, 0.115],
      [0, 0.025, 0.138],
      [0, -0.002, 0.142],
    ],
    0.011,
  );
  const cooler = Shape.join([
    turnedTo(0.075, 0.15, [0.9, 0, 1, 0.1, 1, 1, 0, 1], 16).painted(fade('#48A8E4', '#A4E2FA', 0, 0.15)),
    turnedTo(0.07, 0.04, [1, 0, 1, 0.35, 0.25, 0.6, 0.16, 0.8, 0.26, 1.1, 0, 1.3], 14).at(0, 0.19, 0).painted(STEEL),
    tap.painted(STEEL),
    cylinder(0.005, 0.03, 5).at(0, 0.04, 0.11).painted(STEEL),
    box(0.048, 0.012, 0.014, 0.005).at(0, 0.068, 0.11).painted('#2D78C8'),
    droplet(0.018, '#FFFFFF').at(0, 0.1, 0.081),
  ]);
  const stand = turnedTo(
    0.075,
    0.245,
    [0.95, 0, 0.95, 0.05, 0.4, 0.14, 0.26, 0.45, 0.4, 0.84, 1.05, 0.93, 1.05, 1, 0, 1],
    12,
  );
  return {
    gloss: [stand.painted(PALETTE.oak), cooler.at(0, 0.245, 0)],
    glass: [turnedTo(0.08, 0.19, [0.9, 0, 1, 0.08, 1, 0.86, 0.84, 1], 16).at(0, 0.245, 0).painted('#DDF6FF', 0.34)],
  };
}

function station(
  ingredient: RushIngredient,
  id: string,
  label: string,
  prop: Pick<Prop, 'footprint' | 'model' | 'spout'>,
): Prop {
  return { id, label, group: 'Bar', marks: { role: 'station', ingredient }, ...prop };
}

export const STATIONS: readonly Prop[] = [
  station('ice', 'ice-bin', 'Ice bin', {
    footprint: [0.26, 0.26],
    model: (random) => ({
      gloss: [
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
  station('water', 'water-tap', 'Water tap', { footprint: [0.2, 0.2], model: waterTap, spout: [0, 0.24, 0.142] }),
  station('hotWater', 'kettle', 'Kettle', {
    footprint: [0.21, 0.21],
    model: () => ({
      gloss: [cylinder(0.095, 0.028, 20).painted(PALETTE.ink), kettle(KETTLE_RED)],
      glow: [turnedTo(0.082, 0.008, [1.05, 0, 1, 1], 20).at(0, 0.028, 0).painted('#FFB04A')],
      glass: [wisp(0.13).at(-0.15, 0.172, 0)],
    }),
  }),
  station('milk', 'milk-cartons', 'Milk cartons', {
    footprint: [0.18, 0.24],
    model: () => ({ matte: [carton(MILK_BLUE).at(0.015, 0, 0.05), carton(MILK_BLUE).turned(0.3).at(-0.03, 0, -0.07)] }),
  }),
  station('steamedMilk', 'milk-pitcher', 'Pitcher of steamed milk', {
    footprint: [0.2, 0.2],
    model: () => ({
      gloss: [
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
  station('espresso', 'espresso-machine', 'Espresso machine', {
    footprint: [0.52, 0.5],
    model: espressoMachine,
    spout: [0.09, 0.278, 0.13],
  }),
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
