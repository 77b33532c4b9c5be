import { mixColor3 } from '../../../common/colors';
import { BRASS, fade, glazed } from '../../../modelling/paints';
import { around, bothFaces, repeat, Shape } from '../../../modelling/Shape';
import { ball, card, cylinder, disc, hoop, plate, steps, tube } from '../../../modelling/solids';
import { pool, turnedTo } from '../../../modelling/vessels';
import type { Random } from '../../../rules/Random';
import type { Model, Prop } from '../Prop';
import { persimmon } from './hanokFoliage';
import { block, border, HANOK, lattice, panel } from './hanokParts';

const RAMIE = ['#F4E8D0', '#F0B488', '#A8CCB8', '#E8D080', '#8CA4C8', '#E09890', '#F8F0E0'];

function cord(length: number, color: string = HANOK.iron): Shape {
  return tube(
    [
      [0, 0, 0],
      [0, -length, 0],
    ],
    0.006,
    3,
  ).painted(color);
}

function tassel(top: number): Shape {
  return turnedTo(0.022, 0.2, [1, 0, 0.7, 0.6, 0.15, 0.7, 0.15, 1], 4)
    .at(0, top - 0.2, 0)
    .painted(HANOK.crimson);
}

/** Red silk over blue. */
function cheongsachorong(): Model {
  const silk = (profile: number[]): Shape => turnedTo(0.15, 1, profile, 8);
  return {
    matte: [cord(0.2), cylinder(0.075, 0.025, 8).at(0, -0.215, 0).painted(HANOK.darkTimber), tassel(-0.58)],
    glow: [
      silk([1, -0.39, 0.96, -0.28, 0.5, -0.21]).painted(fade('#FF6C48', '#D83030', -0.39, -0.22)),
      silk([0.72, -0.58, 0.96, -0.5, 1, -0.39]).painted(fade('#2C4498', '#5884D8', -0.58, -0.38)),
      silk([0, -0.56, 0.72, -0.58]).painted('#FFE8B0'),
    ],
  };
}

/** A six-sided paper shade that stands on the origin. */
function paperShade(radius: number, height: number): Model {
  const facing = radius * Math.cos(Math.PI / 6);
  const bars = Shape.join([
    border(radius, height, radius * 0.075),
    lattice(radius, height, 0, [0.2, 0.8], radius * 0.05),
  ]);
  return {
    matte: [around(6, bars.at(0, 0, facing + 0.003), Math.PI / 6).painted(HANOK.darkTimber)],
    glow: [
      turnedTo(radius, height, [0, 0, 1, 0, 1, 0.45, 1, 1, 0, 1], 6).painted(({ y }) =>
        mixColor3('#FFF8D8', '#FFCC80', Math.abs(y / height - 0.45) * 1.8),
      ),
    ],
  };
}

function shadeAt(y: number, radius: number, height: number, fittings: readonly Shape[]): Model {
  const { matte = [], glow = [] } = paperShade(radius, height);
  return {
    matte: [...fittings, ...matte.map((shape) => shape.at(0, y, 0))],
    glow: glow.map((shape) => shape.at(0, y, 0)),
  };
}

/** Scraps of ramie sewn into a rectangle that stands on the origin. */
function patchwork(width: number, height: number, rows: number, random: Random): Shape {
  const rise = height / rows;
  return repeat(rows, (row) => {
    const count = Math.round(width / (rise * 1.3)) + (row % 2);
    const seams = steps(count).map((share) => (share - 0.5) * width + (share % 1 ? random.float(-0.3, 0.3) * rise : 0));
    return seams
      .slice(1)
      .map((right, index) => panel(seams[index] ?? 0, row * rise, right, (row + 1) * rise).painted(random.pick(RAMIE)));
  });
}

/** The sun, the moon and five peaks, over six folds. */
function foldingScreen(): Model {
  const [fold, height] = [0.42, 1.45];
  const skyline = (x: number): number =>
    0.62 + (0.4 - Math.abs(x) * 0.16) * Math.abs(Math.cos((x * Math.PI) / 0.52)) ** 0.7;
  const strip = (left: number, z: number, top: (x: number) => number): Shape =>
    repeat(7, (index) => {
      const [from, to] = [left + (index * fold) / 7, left + ((index + 1) * fold) / 7];
      return plate([
        [from, 0.14],
        [to, 0.14],
        [to, top(to)],
        [from, top(from)],
      ]).at(0, 0, z);
    });
  const leaves = repeat(6, (index) => {
    const left = (index - 3) * fold;
    const orb =
      index === 1 || index === 4
        ? [
            disc(0.1, 14)
              .at(left + fold / 2, 1.17, 0.006)
              .painted(index === 1 ? '#F05838' : '#FFFAE8'),
          ]
        : [];
    const picture = Shape.join([
      panel(left, 0, left + fold, height).painted(fade('#88B4D0', '#2E4C8C', 0.3, height)),
      strip(left, 0.003, skyline).painted(fade('#E8E0A8', '#2E8068', 0.3, 0.9)),
      strip(left, 0.006, (x) => 0.32 + (skyline(x + 0.26) - 0.62) * 0.8).painted(fade('#C8DCA0', '#286C60', 0.2, 0.62)),
      strip(left, 0.009, (x) => 0.26 + 0.035 * Math.abs(Math.sin(x * 13))).painted(
        fade('#6C9CC0', '#FFFFFF', 0.14, 0.3),
      ),
      ...orb,
    ]).at(-left - fold / 2, 0, 0.012);
    const frame = Shape.join([
      block(fold, height, 0.02),
      border(fold, height, 0.012).at(0, 0, 0.025),
      card(fold, 0.14).at(0, 0, 0.025),
    ]);
    return Shape.join([picture, frame.painted('#6C2C24')])
      .turned(index % 2 ? 0.3 : -0.3)
      .at((index - 2.5) * fold * Math.cos(0.3), 0, 0);
  });
  return { matte: [leaves] };
}

function scroll(random: Random): Model {
  const stroke = (points: [number, number, number][], width: number): Shape =>
    tube(points, [width, width * 0.3], 3, 3).scaled(1, 1, 0.1);
  const fruit = [
    [-0.07, 0.1],
    [0.1, 0.22],
    [0.04, -0.06],
    [-0.11, 0.27],
  ] as const;
  const painting = Shape.join([
    stroke(
      [
        [0.17, -0.3, 0],
        [0.06, -0.02, 0],
        [-0.02, 0.14, 0],
        [-0.14, 0.34, 0],
      ],
      0.016,
    ).painted(HANOK.iron),
    stroke(
      [
        [0.03, 0.04, 0],
        [0.06, 0.22, 0],
        [0.14, 0.31, 0],
      ],
      0.009,
    ).painted(HANOK.iron),
    ...fruit.map(([x, y]) => disc(random.float(0.034, 0.044), 8).at(x, y, 0.004).painted(HANOK.persimmon)),
    card(0.035, 0.035).at(-0.13, -0.33, 0).painted(HANOK.crimson),
  ]);
  return {
    matte: [
      card(0.52, 1.14).at(0, -0.57, 0.004).painted('#7C9C94'),
      card(0.4, 0.82).at(0, -0.4, 0.008).painted('#FBF0D4'),
      painting.at(0, 0, 0.013),
      ...[-0.59, 0.56].map((y) => block(0.58, 0.028, 0.028).at(0, y, 0.014).painted(HANOK.darkTimber)),
    ],
  };
}

function teaSet(): Model {
  const cup = turnedTo(0.034, 0.04, [0.5, 0, 1, 1, 0.85, 1, 0, 0.4], 7);
  const teapot = Shape.join([
    turnedTo(0.07, 0.12, [0.55, 0, 1, 0.35, 0.85, 0.7, 0.3, 0.85, 0, 1.05], 8),
    tube(
      [
        [0.05, 0.04, 0],
        [0.12, 0.1, 0],
      ],
      [0.016, 0.008],
      4,
    ),
    hoop(0.035, 0.007, 3.8, 4, 3).turned(Math.PI).at(-0.07, 0.06, 0),
  ]);
  return { gloss: [Shape.join([teapot, cup.at(0.1, 0, 0.11), cup.at(-0.03, 0, 0.14)]).painted(glazed(HANOK.celadon))] };
}

function decor(id: string, label: string, model: Prop['model'], rest: Partial<Prop> = {}): Prop {
  return { id: `hanok-${id}`, label, group: 'Decor', preshaded: true, model, ...rest };
}

export const HANOK_DECOR: readonly Prop[] = [
  decor('cheongsachorong', 'Cheongsachorong', cheongsachorong, {
    lamp: { colour: '#FFB478', range: 4.2, power: 1.05, beam: 0.35 },
  }),
  decor('hanging-lamp', 'Hanji pendant', () => shadeAt(-0.62, 0.2, 0.36, [cord(0.27), tassel(-0.62)]), {
    lamp: { colour: '#FFCC90', range: 4.4, power: 1.05, beam: 0.4 },
  }),
  decor('long-lamp', 'Hanji pendant, long', () => shadeAt(-1.5, 0.24, 0.44, [cord(1.07), tassel(-1.5)]), {
    lamp: { colour: '#FFDCAC', range: 4.6, power: 0.8, beam: 0.3 },
  }),
  decor(
    'table-lamp',
    'Hanji table lamp',
    () => shadeAt(0.015, 0.055, 0.12, [cylinder(0.062, 0.015, 6).painted(HANOK.darkTimber)]),
    {
      lamp: { colour: '#FFB060', range: 1.5, power: 1.4, beam: 0 },
    },
  ),
  decor(
    'floor-lamp',
    'Hanji floor lamp',
    () => shadeAt(0.3, 0.18, 0.62, [around(3, block(0.035, 0.3, 0.035).at(0, 0, 0.15)).painted(HANOK.darkTimber)]),
    {
      lamp: { colour: '#FFBC78', range: 3, power: 1.4, beam: 0 },
      footprint: [0.42, 0.42],
      marks: { collider: 'cylinder' },
    },
  ),
  decor('drying-persimmons', 'Drying persimmons', (random) => ({
    matte: [
      block(0.74, 0.025, 0.025).at(0, -0.025, 0).painted(HANOK.paleTimber),
      repeat(5, (string) => {
        const count = string % 2 ? 5 : 6;
        const fruit = repeat(count, (index) =>
          ball(0.04, 5, 3)
            .turned(index)
            .at(0, -0.1 - index * 0.105 - (string % 2) * 0.05, 0)
            .painted(fade('#D85818', random.pick(['#FF9030', '#F47C24']), -1.2, -0.2)),
        );
        return Shape.join([cord(count * 0.105, '#D8BC84'), fruit]).at((string - 2) * 0.15, 0, 0);
      }),
    ],
  })),
  decor(
    'persimmon-dish',
    'Dish of persimmons',
    () => ({
      matte: [
        turnedTo(0.17, 0.06, [0.7, 0, 1, 1, 0.92, 1, 0.68, 0.2, 0, 0.2], 14).painted(glazed('#78B49C')),
        around(4, persimmon(0.056, 8).at(0, 0.06, 0.078)),
        persimmon(0.056, 8).at(0, 0.128, 0),
      ],
    }),
    { footprint: [0.36, 0.36] },
  ),
  decor(
    'moon-jar',
    'Moon jar',
    () => ({
      gloss: [
        turnedTo(
          0.22,
          0.44,
          [0.42, 0, 0.8, 0.16, 1, 0.42, 0.97, 0.66, 0.72, 0.88, 0.46, 0.95, 0.48, 1, 0.4, 1, 0, 0.8],
          12,
        ).painted(glazed('#F0F0E8')),
      ],
    }),
    { footprint: [0.36, 0.36] },
  ),
  decor('celadon-vase', 'Celadon vase', () => ({
    gloss: [
      turnedTo(0.095, 0.3, [0.55, 0, 0.55, 0.15, 0.95, 0.6, 1, 0.76, 0.7, 0.9, 0.22, 0.94, 0.3, 1, 0, 1], 9).painted(
        glazed('#84BCA4'),
      ),
    ],
  })),
  decor('tea-set', 'Celadon tea set', teaSet),
  decor('wind-bell', 'Wind bell', () => ({
    gloss: [
      cord(0.42),
      turnedTo(0.06, 0.1, [0, 0.2, 1, 0, 0.75, 0.7, 0, 1], 7).at(0, -0.28, 0).painted(BRASS),
      bothFaces(
        Shape.join([
          disc(0.035, 6).scaled(2, 1, 1),
          plate([
            [0.05, 0],
            [0.12, 0.035],
            [0.12, -0.035],
          ]),
        ]),
      )
        .at(0, -0.44, 0)
        .painted(BRASS),
    ],
  })),
  decor('jogakbo', 'Jogakbo hanging', (random) => ({
    matte: [
      patchwork(0.84, 0.99, 7, random).at(0, -1.04, 0.005),
      card(0.92, 1.06).at(0, -1.08, 0).painted('#4A6694'),
      block(1.02, 0.025, 0.025).at(0, -0.025, 0).painted(HANOK.darkTimber),
    ],
  })),
  decor('folding-screen', 'Folding screen', foldingScreen, { marks: { collider: 'box' } }),
  decor('scroll', 'Persimmon scroll', scroll),
  decor('shoes', 'Rubber shoes', () => ({
    gloss: [
      Shape.join([
        turnedTo(0.045, 0.05, [0.8, 0, 1, 0.5, 0.7, 1, 0.6, 0.9], 8).painted('#FAFAF2'),
        pool(0.03, 0.04, '#B8B4A8', 8),
      ])
        .scaled(1, 1, 2.6)
        .turned(0.08)
        .at(0.055, 0, 0)
        .paired(),
    ],
  })),
];
