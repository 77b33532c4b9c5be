import { Vector3 } from '@babylonjs/core/Maths/math.vector';
import { mixColor3 } from '../../../common/colors';
import { BRASS, fade, glazed, varied } from '../../../modelling/paints';
import { around, bothFaces, repeat, Shape, vertex } from '../../../modelling/Shape';
import { ball, box, card, disc, grid, hoop, plate, steps, tube } from '../../../modelling/solids';
import { pool, turnedTo } from '../../../modelling/vessels';
import type { Random } from '../../../rules/Random';
import type { Model, Prop } from '../Prop';
import { block, HANOK, hewn, lattice, panel, patch, PLAN } from './hanokParts';
import { band, type Height, sheet, type Slope, smallRoof, tiles } from './hanokTiling';
import { outside } from './landscape';

/** The courtyard lies this far below the floors, in metres. */
const YARD_LEVEL = -0.04;
const WALL = { length: 2.4, height: 1.5, thickness: 0.36 };
const STONES = ['#D4CCBE', '#BEB8B0', '#DCC8A8', '#C8B8A4', '#B4B4B0'];

/** Courses of field stones on an upright face that stands on the origin. */
function rubble(width: number, height: number, courses: number, random: Random): Shape {
  const rise = height / courses;
  return repeat(courses, (course) => {
    const count = Math.round(width / (rise * 1.55)) + (course % 2);
    const joints = steps(count).map((share) => (share - 0.5) * width + (share % 1 ? random.float(-0.06, 0.06) : 0));
    return joints.slice(1).map((right, index) => {
      const left = joints[index] ?? 0;
      const outline = [0.4, 1.15, 2.05, 2.75, 3.6, 4.7, 5.75].map((angle): [number, number] => {
        const turn = (course + index) % 2 ? angle + random.float(-0.2, 0.2) : -angle + random.float(-0.2, 0.2);
        const squared = (value: number): number => Math.sign(value) * Math.abs(value) ** 0.7;
        return [squared(Math.cos(turn)) * (right - left) * 0.48, squared(Math.sin(turn)) * rise * 0.47];
      });
      return plate(outline)
        .painted(random.pick(STONES))
        .painted(fade('#D0CCC8', '#FFFFFF', -rise / 2, rise / 2))
        .at((left + right) / 2, (course + 0.5) * rise, 0.008);
    });
  });
}

/** The back is plain plaster, which halves the cost of a wall that is seen from one side. */
function cappedWall(random: Random): Model {
  const { length, height, thickness } = WALL;
  const [half, run] = [length / 2, 0.34];
  const cap: Slope = { at: (x, depth) => [x, run - depth], cuts: [-half, half], span: () => [0, run], rows: 1 };
  const level =
    (lift: number): Height =>
    (_x, _z, depth) =>
      height + lift + depth * 0.55;
  const face = Shape.join([
    panel(-half, 0, half, 0.96).painted('#A8967C'),
    panel(-half, 0.96, half, height).painted(fade('#FBEFD8', '#DCC8AC', 1.1, height)),
    rubble(length, 0.96, 4, random),
    ...[1.02, 1.32].map((y) => panel(-half, y, half, y + 0.035, 0.006).painted('#B8664A')),
    repeat(6, (index) => disc(0.075, 4).at((index - 2.5) * 0.4, 1.188, 0.006)).painted('#68707E'),
  ]);
  const coping = Shape.join([
    tiles(cap, level(0.04), 0.24),
    band(cap, 0, level(0), level(0.04)).painted(HANOK.tile),
    patch(-half, 0, half, run, height)
      .mapped(() => ({ normal: Vector3.Down() }))
      .painted('#484450'),
  ]);
  return {
    matte: [
      face.at(0, 0, thickness / 2),
      coping,
      Shape.join([
        card(thickness, height),
        plate([
          [-run, height],
          [run, height],
          [0, height + 0.23],
        ]),
      ])
        .turned(Math.PI / 2)
        .at(half, 0, 0)
        .paired()
        .painted('#E4D4B8'),
      Shape.join([
        panel(-half, 0, half, 0.6, thickness / 2).painted('#C8C0B2'),
        panel(-half, 0.6, half, height + 0.14, thickness / 2).painted('#F4E6CC'),
        sheet(cap, level(0.04), 1).painted(HANOK.tile),
      ]).turned(Math.PI),
      block(length, 0.13, 0.12)
        .at(0, height + 0.2, 0)
        .painted(hewn(HANOK.tile)),
    ],
    snow: [bothFaces(sheet(cap, level(0.095), 1)), block(length, 0.05, 0.14).at(0, height + 0.33, 0)],
  };
}

function gate(): Model {
  const roof = smallRoof({ width: 3.8, depth: 1.9, rise: 0.62, flare: 0.32, spacing: 0.25, hasRafters: true });
  const studs = repeat(3, (row) =>
    repeat(4, (column) => disc(0.022, 5).at(0.13 + column * 0.19, 0.4 + row * 0.68, 0.032)),
  );
  const leaf = Shape.join([
    repeat(4, (index) =>
      block(0.205, 2.1, 0.05)
        .at(0.105 + index * 0.21, 0.06, 0)
        .painted(index % 2 ? '#B47C4C' : '#A26C40'),
    ),
    bothFaces(studs).painted(HANOK.iron),
    bothFaces(hoop(0.055, 0.01, Math.PI * 2, 7, 3).at(0.72, 1.2, 0.04)).painted(BRASS),
  ]);
  const frame = Shape.join([
    box(0.22, 2.6, 0.5, 0.015).at(1.08, 0.1, 0).paired(),
    block(2.7, 0.14, 0.18).at(0, 2.2, 0),
    block(2.9, 0.14, 0.2).at(0, 2.6, 0),
    block(0.16, 0.16, 1.5).at(1.08, 2.5, 0).paired(),
    block(0.14, 0.6, 0.16).at(1.08, 2.66, 0).paired(),
    bothFaces(
      tube(
        [
          [-1.5, 2.6, 0.66],
          [1.5, 2.6, 0.66],
        ],
        0.07,
        5,
        1,
        true,
      ),
    ),
    bothFaces(lattice(2, 0.26, 13, [], 0.04).at(0, 2.34, 0.01)),
  ]);
  return {
    matte: [
      frame.painted(hewn(HANOK.timber)),
      leaf.turned(-0.5).at(0.99, 0, 0.28).paired(),
      block(0.32, 0.3, 0.58).at(1.1, 0, 0).paired().painted(hewn(HANOK.granite)),
      roof.body.at(0, 2.6, 0),
    ],
    snow: [roof.snow.at(0, 2.6, 0)],
  };
}

/** An earthenware crock, one metre high with its lid. */
function onggi(belly: number, color: string, sides = 10): Shape {
  const body = turnedTo(belly, 0.88, [0.55, 0, 0.88, 0.3, 1, 0.62, 0.9, 0.86, 0.62, 1], sides);
  const lid = turnedTo(belly, 0.13, [0.6, 0, 0.76, 0.05, 0.68, 0.85, 0, 1], sides).at(0, 0.87, 0);
  return Shape.join([
    body.painted(glazed(color)).painted(fade('#B8A8A4', '#FFFFFF', 0, 0.6)),
    lid.painted(glazed('#B06C40')),
  ]);
}

function jarTerrace(random: Random): Model {
  const jars = [
    [-1.05, 0.5, -0.35, 0.92],
    [-0.25, 0.5, -0.35, 1],
    [0.52, 0.5, -0.35, 0.84],
    [1.14, 0.5, -0.33, 0.66],
    [-1.12, 0.26, 0.42, 0.52],
    [-0.58, 0.26, 0.42, 0.62],
    [0.02, 0.26, 0.44, 0.46],
    [0.56, 0.26, 0.42, 0.58],
    [1.1, 0.26, 0.46, 0.4],
  ] as const;
  const tier = (height: number, depth: number): Shape =>
    Shape.join([
      block(3, height - 0.06, depth).painted('#A09484'),
      block(3.06, 0.06, depth + 0.06)
        .at(0, height - 0.06, 0)
        .painted(hewn(HANOK.granite)),
      rubble(3, 0.2, 1, random).at(0, height - 0.26, depth / 2),
    ]);
  return {
    matte: [tier(0.26, 1.5), tier(0.5, 0.8).at(0, 0, -0.34)],
    gloss: jars.map(([x, y, z, size]) =>
      onggi(0.42, random.pick(['#94522E', '#80462A', '#A86034']))
        .scaled(size)
        .at(x, y, z),
    ),
    snow: jars.map(([x, y, z, size]) =>
      turnedTo(0.31, 0.12, [1, 0, 0.7, 0.7, 0, 1], 8).at(0, 0.98, 0).scaled(size).at(x, y, z),
    ),
  };
}

function flagstone(radius: number, random: Random): Shape {
  const stretch = steps(8).map(() => random.float(0.88, 1.1));
  return turnedTo(radius, -YARD_LEVEL, [1.06, 0, 0.94, 0.95, 0, 0.95], 8)
    .mapped(({ position }) => {
      const reach = stretch[(Math.round((Math.atan2(position.x, position.z) * 4) / Math.PI) + 8) % 8] ?? 1;
      return { position: position.multiplyByFloats(reach, 1, reach) };
    })
    .painted(({ y }) => mixColor3('#948C84', '#D0D0D0', y * 30));
}

/** Swept earth, with moss creeping in from the walls. */
function courtyard(): Model {
  const ground = grid(
    steps(20).map((row) =>
      steps(28).map((column) =>
        vertex(new Vector3((column - 0.5) * 2 * PLAN.side, YARD_LEVEL, PLAN.front + row * 10.6), Vector3.Up()),
      ),
    ),
  ).filtered((corners) => corners.some(({ position: { x, z } }) => Math.abs(x) < PLAN.court - 0.1 || z > PLAN.end));
  const drift = (x: number, z: number): number => Math.sin(x * 2.3 + z) * Math.cos(z * 1.9 - x * 0.7);
  return {
    floor: [ground.painted(({ x, z }) => mixColor3('#E4CCA4', '#F4E2C0', 0.5 + drift(x, z) * 0.5))],
    snow: [
      Shape.join([
        patch(-PLAN.court + 0.7, PLAN.front + 0.7, PLAN.court - 0.7, 6.5),
        patch(-PLAN.side, 6.5, PLAN.side, 11),
      ])
        .at(0, YARD_LEVEL + 0.022, 0)
        .painted('#F0F4FC'),
    ],
  };
}

function stoneLantern(): Model {
  const stone = Shape.join([
    turnedTo(1, 1, [0.3, 0, 0.3, 0.1, 0.2, 0.2, 0.1, 0.24, 0.09, 0.68, 0.25, 0.8, 0.25, 0.86, 0, 0.86], 8),
    around(4, block(0.08, 0.28, 0.06).at(0, 0.86, 0.15), Math.PI / 4),
    turnedTo(1, 1, [0, 1.13, 0.36, 1.14, 0.37, 1.19, 0.18, 1.26, 0.06, 1.37, 0, 1.37], 8),
    ball(0.065, 6).at(0, 1.42, 0),
  ]);
  return {
    matte: [stone.painted(hewn('#BCB8B0'))],
    glow: [around(4, card(0.2, 0.28).at(0, 0.86, 0.1)).painted(fade('#FFF0C0', '#FFC060', 0.86, 1.14))],
    snow: [turnedTo(1, 1, [0.35, 1.21, 0.2, 1.32, 0, 1.42], 8)],
  };
}

function basin(random: Random): Model {
  const pads = repeat(5, (index) =>
    pool(random.float(0.06, 0.1), 0.352 + index * 0.002, varied('#6CB45C', random), 7)
      .at(0.24, 0, 0)
      .turned(index * 1.4),
  );
  const lily = around(
    7,
    plate([
      [0, 0],
      [0.03, 0.05],
      [0, 0.1],
      [-0.03, 0.05],
    ]).turned(0, 0.7),
  ).painted(fade('#FFF0F0', '#FF90B0', 0, 0.08));
  return {
    matte: [
      turnedTo(0.52, 0.4, [0.65, 0, 0.95, 0.4, 1, 0.85, 0.94, 1, 0.78, 1, 0.74, 0.8], 12).painted(hewn('#ACA8A2')),
      pads,
      Shape.join([
        tube(
          [
            [0.6, 0, 0],
            [0.6, 0.85, 0],
          ],
          0.045,
          6,
          1,
          true,
        ),
        tube(
          [
            [0.7, 0.74, 0],
            [0.24, 0.64, 0],
          ],
          0.028,
          6,
          1,
          true,
        ),
      ]).painted('#B4B458'),
    ],
    gloss: [
      pool(0.4, 0.345, '#5C9CAC'),
      tube(
        [
          [0.24, 0.63, 0],
          [0.21, 0.345, 0],
        ],
        0.007,
        3,
      ).painted('#D8F0F8'),
    ],
    foliage: [lily.at(-0.05, 0.355, -0.2), lily.scaled(0.8).at(-0.2, 0.355, 0.1)],
  };
}

export const HANOK_YARD: readonly Prop[] = [
  outside('hanok-courtyard', 'Courtyard', courtyard),
  outside('hanok-wall', 'Tile-capped wall', cappedWall, {
    blockers: [{ collider: 'box', size: [WALL.length, 1.8, 0.5] }],
  }),
  outside('hanok-gate', 'Roofed gate', gate, {
    blockers: [-1, 1].map((side) => ({ collider: 'box', size: [0.85, 2.3, 1], at: [side * 1.35, 0, 0.2] })),
  }),
  outside('hanok-jar-terrace', 'Jar terrace', jarTerrace, {
    footprint: [3.3, 1.8],
    blockers: [{ collider: 'box', size: [3.06, 1.3, 1.56] }],
  }),
  outside('hanok-onggi', 'Onggi jar', () => ({ gloss: [onggi(0.42, '#7A4228', 12).scaled(0.7)] }), {
    footprint: [0.6, 0.6],
    marks: { collider: 'cylinder' },
  }),
  outside('hanok-stepping-stone', 'Stepping stone', (random) => ({ floor: [flagstone(0.36, random)] })),
  outside('hanok-stone-lantern', 'Stone lantern', stoneLantern, {
    footprint: [0.7, 0.7],
    marks: { collider: 'cylinder' },
    lamp: { colour: '#FFC070', range: 3.4, power: 1.6, beam: 0 },
  }),
  outside('hanok-basin', 'Stone basin', basin, {
    footprint: [1.1, 1.1],
    blockers: [{ collider: 'cylinder', size: [1.25, 0.9, 1.25] }],
  }),
];
