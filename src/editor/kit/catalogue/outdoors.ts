import { Vector3 } from '@babylonjs/core/Maths/math.vector';
import type { Random } from '../../../rules/Random';
import { fade, mix, PALETTE, varied } from '../modelling/paints';
import { repeat, type Shading, Shape, vertex } from '../modelling/Shape';
import { ball, box, cylinder, grid, plate, steps, tube } from '../modelling/solids';
import { pool, turnedTo } from '../modelling/vessels';
import type { Prop } from '../Prop';

const SKY_RADIUS = 170;
/** Metres beyond the building's walls. */
const LAND_RINGS = [0, 2, 5, 9, 14, 20, 27, 35, 44, 54, 66];

/** Level by the building, then rolling hills. The middle is left open for the floor. */
function land(paint: Shading): Shape {
  const place = (yaw: number, beyond: number): Vector3 => {
    const [x, z] = [Math.sin(yaw), Math.cos(yaw)];
    const radius = beyond === 0 ? Math.min(6.05 / Math.abs(x), 5.05 / Math.abs(z)) : 7 + beyond;
    const roll = 0.55 + 0.3 * Math.sin(yaw * 5 + beyond * 0.11) + 0.2 * Math.sin(yaw * 9 - beyond * 0.07 + 1);
    return new Vector3(x * radius, Math.max(0, beyond - 14) * 0.17 * roll - 0.03, z * radius);
  };
  const yaws = steps(56).map((share) => share * Math.PI * 2);
  const rings = LAND_RINGS.map((beyond) => yaws.slice(1).map((yaw) => vertex(place(yaw, beyond), Vector3.Up())));
  return grid(rings, true).painted(paint);
}

/** A ridge all round the horizon, seen from inside. */
function ridge(radius: number, height: number, phase: number, paint: Shading): Shape {
  const columns = steps(72).map((share) => {
    const yaw = share * Math.PI * 2;
    const top = height * (0.68 + 0.2 * Math.sin(yaw * 7 + phase) + 0.12 * Math.sin(yaw * 12 + phase * 3));
    const inward = new Vector3(-Math.sin(yaw), 0, -Math.cos(yaw));
    return [0, top].map((y) => vertex(inward.scale(-radius).addInPlaceFromFloats(0, y, 0), inward));
  });
  return grid(columns).painted(paint);
}

interface SkyColors {
  readonly horizon: string;
  readonly zenith: string;
  readonly cloud: string;
  readonly cloudShade: string;
  readonly mountain: string;
}

function sky({ horizon, zenith, cloud, cloudShade, mountain }: SkyColors, random: Random): Shape[] {
  const dome = turnedTo(SKY_RADIUS, SKY_RADIUS, [0, 1, 0.6, 0.8, 0.9, 0.42, 0.98, 0.2, 1, 0.08, 1, -0.05], 16);
  const puff = (x: number, radius: number): Shape =>
    plate(steps(8).map((share) => [x + Math.cos(share * Math.PI) * radius * 1.25, Math.sin(share * Math.PI) * radius]));
  const cumulus = Shape.join([puff(-8, 4), puff(-2, 7.5), puff(5, 5.5), puff(11, 3)]).painted(
    fade(cloudShade, cloud, 0, 4),
  );
  const clouds = repeat(18, (index) =>
    cumulus
      .scaled(random.float(0.7, 1.3))
      .at(0, 0, -145 + (index % 3) * 3)
      .turned(index * 0.35 + random.float(0, 0.15), index % 2 ? random.float(0.17, 0.27) : random.float(0.36, 0.8)),
  );
  return [
    ridge(110, 19, 1, fade(horizon, mountain, -6, 15)),
    ridge(130, 30, 4, fade(horizon, mountain, 5, 50)),
    clouds,
    dome.painted(fade(horizon, zenith, 10, 75)),
  ];
}

/** A lumpy mass of foliage, lighter on top. */
function clump(radius: number, dark: string, light: string, random: Random): Shape {
  return ball(radius, 10)
    .mapped(({ position }) => {
      const lump = Math.sin((position.x * 5) / radius) * Math.cos((position.z * 4 + position.y * 3) / radius);
      return { position: position.multiplyByFloats(1, 0.85, 1).scale(1 + lump * 0.07) };
    })
    .turned(random.float(0, 6))
    .painted((_, { y }) => mix(dark, light, 0.5 + y * 0.6));
}

function tree(dark: string, light: string, random: Random): Shape[] {
  const bough = (yaw: number): Shape =>
    tube(
      [
        [0, 1.2, 0],
        [0, 1.7, 0.45],
        [0, 2.5, 0.8],
      ],
      [0.1, 0.05],
      5,
      2,
    ).turned(yaw);
  const trunk = turnedTo(0.2, 2.6, [1.6, 0, 1, 0.12, 0.8, 0.5, 0.55, 1], 7);
  return [
    Shape.join([trunk, bough(0.5), bough(3.4)]).painted('#9A6E48'),
    repeat(5, (index) =>
      clump(random.float(0.8, 1), dark, light, random)
        .at(0, random.float(2.5, 3), 1)
        .turned(index * 1.257 + 0.5),
    ),
    clump(1.2, dark, light, random).at(0, 3.6, 0),
  ];
}

function outside(id: string, label: string, model: Prop['model'], rest: Partial<Prop> = {}): Prop {
  return { id, label, group: 'Outdoors', preshaded: true, model, ...rest };
}

function skyProp(id: string, label: string, colors: SkyColors): Prop {
  return outside(id, label, (random) => ({ sky: sky(colors, random) }));
}

const TREE = { preshaded: false, footprint: [3.2, 3.2] } as const;

export const OUTDOORS: readonly Prop[] = [
  outside('meadow', 'Meadow', () => ({
    scenery: [
      land(({ x, y, z }) => mix('#7CBC62', '#B4DA78', 0.45 + Math.sin(x * 0.4) * Math.cos(z * 0.33) * 0.4 + y * 0.04)),
    ],
  })),
  outside('snowfield', 'Snowfield', () => ({
    scenery: [
      land(({ x, z }) => mix('#DCE8F8', '#FFFFFF', 0.6 + Math.sin(x * 0.4) * Math.cos(z * 0.33) * 0.5)).at(0, 0.015, 0),
    ],
  })),
  skyProp('clear-sky', 'Clear sky', {
    horizon: '#E4F4E6',
    zenith: '#7CC4F0',
    cloud: '#FFFFFF',
    cloudShade: '#E2F0F8',
    mountain: '#8CC4B4',
  }),
  skyProp('rain-sky', 'Rainy sky', {
    horizon: '#B8C6C8',
    zenith: '#74869A',
    cloud: '#A4B0BC',
    cloudShade: '#7C8A9A',
    mountain: '#7E9A9A',
  }),
  skyProp('winter-sky', 'Winter sky', {
    horizon: '#F4ECEC',
    zenith: '#AEC4E4',
    cloud: '#FAFAFF',
    cloudShade: '#D6DCEE',
    mountain: '#BCCCE4',
  }),
  outside('tree', 'Tree', (random) => ({ scenery: tree('#4A9A58', '#A4D466', random) }), TREE),
  outside('cherry-tree', 'Cherry tree', (random) => ({ scenery: tree('#EE9CB0', '#FFE0E4', random) }), TREE),
  outside('pine', 'Pine', () => ({
    scenery: [
      cylinder(0.16, 1, 5).painted('#8A6240'),
      repeat(4, (tier) =>
        turnedTo(1.35 - tier * 0.28, 1.5, [0.3, 0.05, 1, 0, 0.9, 0.14, 0, 1], 8)
          .painted(fade('#3A8660', '#74B872', 0, 1))
          .turned(tier)
          .at(0, 0.7 + tier * 0.85, 0),
      ),
    ],
  })),
  outside('bush', 'Flowering bush', (random) => ({
    scenery: [
      repeat(3, (index) =>
        clump(index === 1 ? 0.55 : 0.42, '#44925A', '#8CC862', random).at((index - 1) * 0.55, 0.3, 0),
      ),
      repeat(16, (index, share) =>
        ball(0.06, 5)
          .at(0, 0, 0.47)
          .turned(index * 2.4, -random.float(0.2, 1.1))
          .at((share - 0.5) * 1.05, 0.3, 0)
          .painted(random.pick(['#FFD0DC', '#FFFFFF', '#FFB0C4'])),
      ),
    ],
  })),
  outside('wildflowers', 'Wildflowers', (random) => ({
    scenery: [
      repeat(14, (index, share) => {
        const height = random.float(0.2, 0.4);
        const head = turnedTo(0.055, 0.07, [0, 0, 1, 0.6, 0, 1], 5).at(0, height, 0);
        const stalk = turnedTo(0.035, height + 0.02, [1, 0, 0, 1], 3).painted('#5EA854');
        return Shape.join([stalk, head.painted(random.pick(['#FFE066', '#FFFFFF', '#FF9A8A', '#C4A8F0']))])
          .at(0, 0, Math.sqrt(share) * 0.9)
          .turned(index * 2.4);
      }),
    ],
  })),
  outside('fence', 'Picket fence', () => {
    const picket = plate([
      [-0.05, 0],
      [0.05, 0],
      [0.05, 0.78],
      [0, 0.86],
      [-0.05, 0.78],
    ]);
    const pickets = repeat(14, (index) => picket.at((index - 6.5) * 0.21, 0, 0.025));
    const rails = [0.22, 0.58].map((y) => box(3, 0.07, 0.03, 0).at(0, y, 0));
    const post = box(0.11, 0.95, 0.11, 0).at(1.5, 0, 0).paired();
    return { scenery: [Shape.join([pickets, pickets.scaled(1, 1, -1), ...rails, post]).painted('#FFFDF4')] };
  }),
  outside('path', 'Garden path', (random) => ({
    scenery: [
      repeat(18, (index) =>
        pool(random.float(0.4, 0.48), 0, varied('#F0E4C8', random, 0.04), 9)
          .turned(random.float(0, 6))
          .scaled(1.5, 1, 0.85)
          .at(Math.sin(index * 0.3) ** 2 * 1.4, 0, index * 0.82),
      ),
    ],
  })),
  outside('parasol', 'Garden table', () => ({
    scenery: [
      cylinder(0.025, 2.3, 6).painted(PALETTE.oak),
      cylinder(0.5, 0.05, 12).at(0, 0.68, 0).painted(PALETTE.ivory),
      cylinder(0.19, 0.42, 8).at(0.85, 0, 0).paired().painted(PALETTE.oak),
      repeat(10, (index) =>
        turnedTo(1.25, 0.55, [0, 0.9, 0.98, 0.15, 1, 0, 1.01, 0.2, 0.55, 0.7, 0, 1], 10)
          .filtered((corners) => corners.every(({ position: { x, z } }) => x > -0.001 && z >= x * 1.37 - 0.001))
          .turned((index * Math.PI) / 5)
          .at(0, 1.9, 0)
          .painted(index % 2 ? PALETTE.ivory : '#F7C04E'),
      ),
    ],
  })),
];
