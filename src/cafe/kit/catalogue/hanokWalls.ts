import { Color3 } from '@babylonjs/core/Maths/math.color';
import { Vector3 } from '@babylonjs/core/Maths/math.vector';
import { mixColor3 } from '../../../common/colors';
import { fade, varied } from '../../../modelling/paints';
import { bothFaces, repeat, Shape, vertex } from '../../../modelling/Shape';
import { box, card, grid, hoop, steps, tube } from '../../../modelling/solids';
import { turnedTo } from '../../../modelling/vessels';
import type { Random } from '../../../rules/Random';
import type { Model, Prop } from '../Prop';
import { BAY, block, border, HANOK, hewn, housePart, lattice, LINTEL, panel, patch, PLAN } from './hanokParts';

const POST = 0.2;
const CLEAR = BAY - POST;
const SILL = 0.68;
const DOOR_HEAD = 2.15;
/** Three bands of rails, as on a ttisal door. */
const TTISAL = [0.08, 0.125, 0.17, 0.43, 0.477, 0.523, 0.57, 0.83, 0.875, 0.92];

function rail(width: number, bottom: number, height: number, depth = 0.12): Shape {
  return block(width, height, depth).at(0, bottom, 0).painted(hewn(HANOK.timber));
}

function lintel(width: number): Shape {
  const purlin = tube(
    [
      [-width / 2, 2.87, 0],
      [width / 2, 2.87, 0],
    ],
    0.1,
    6,
  );
  return Shape.join([rail(width, LINTEL.bottom, LINTEL.top - LINTEL.bottom, 0.14), purlin.painted(hewn('#A06C42'))]);
}

/** A rectangle that pales towards its middle. */
function wash(width: number, bottom: number, top: number, edge: string, middle: string): Shape {
  const rim = card(width, top - bottom)
    .at(0, bottom, 0)
    .painted(edge).vertices;
  const centre = vertex(new Vector3(0, (bottom + top) / 2, 0), Vector3.Forward(), Color3.FromHexString(middle));
  return new Shape(
    [...rim, centre],
    rim.map((_, index) => [index, (index + 1) % 4, 4]),
  );
}

function plaster(width: number, bottom: number, top: number): Shape {
  return bothFaces(wash(width, bottom, top, '#F0E4D0', HANOK.plaster).at(0, 0, 0.03));
}

/** The low wooden panelling under a window. */
function meoreum(width: number, height: number): Shape {
  const count = Math.round(width / 0.4);
  const insets = repeat(count, (index) =>
    wash(width / count - 0.09, 0.17, height - 0.14, '#B47C48', '#CE9658').at(
      ((index + 0.5) / count - 0.5) * width,
      0,
      0.04,
    ),
  );
  return Shape.join([
    bothFaces(Shape.join([card(width, height).at(0, 0, 0.03).painted('#744A2E'), insets])),
    rail(width, 0, 0.11),
    rail(width, height - 0.08, 0.08, 0.2),
  ]);
}

interface Screens {
  readonly wood: Shape;
  readonly paper: Shape;
}

/** Paper leaves side by side, with their middles at `places`. */
function screens(
  places: readonly number[],
  width: number,
  bottom: number,
  top: number,
  bars: Shape,
  faces = bothFaces,
): Screens {
  const wood = Shape.join([
    faces(bars.at(0, 0, 0.005)).painted('#9C7048'),
    bothFaces(border(width, top - bottom, 0.036).at(0, 0, 0.01)).painted('#7C5032'),
  ]);
  const paper = bothFaces(wash(width, bottom, top, '#F4DEB4', '#FFFBEC'));
  return {
    wood: Shape.join(places.map((x) => wood.at(x, bottom, 0))),
    paper: Shape.join(places.map((x) => paper.at(x, 0, 0))),
  };
}

function leaves(
  places: readonly number[],
  width: number,
  bottom: number,
  faces = (bars: Shape): Shape => bars,
): Screens {
  return screens(places, width, bottom, DOOR_HEAD, lattice(width, DOOR_HEAD - bottom, 3, TTISAL, 0.015), faces);
}

function transom(): Screens {
  const bottom = DOOR_HEAD + 0.09;
  return screens([0], CLEAR, bottom, LINTEL.bottom, lattice(CLEAR, LINTEL.bottom - bottom, 15, [0.36, 0.64], 0.016));
}

function footShade(width: number): Shape {
  const rows = [0.05, 0.5].map((z) =>
    [-width / 2, width / 2].map((x) =>
      vertex(new Vector3(x, 0.003, z), Vector3.Up(), Color3.FromHexString('#33200F'), z < 0.1 ? 0.32 : 0),
    ),
  );
  return grid(rows);
}

function bay(width: number, joinery: readonly Shape[], papered: readonly Screens[] = []): Model {
  return {
    matte: [lintel(width), ...joinery, ...papered.map(({ wood }) => wood)],
    ...(papered.length > 0 && { glow: papered.map(({ paper }) => paper) }),
    shade: [footShade(width)],
  };
}

function moonWindow(): Model {
  const [width, radius, middle] = [2 * BAY, 0.88, 1.52];
  const [halfWidth, halfHeight] = [width / 2, LINTEL.bottom - middle];
  const corner = Math.atan2(halfHeight, halfWidth);
  const angles = [
    ...steps(24).map((share) => share * Math.PI * 2),
    corner,
    Math.PI - corner,
    Math.PI + corner,
    2 * Math.PI - corner,
  ];
  const face = grid(
    angles
      .sort((a, b) => a - b)
      .map((angle) => {
        const [x, y] = [Math.cos(angle), Math.sin(angle)];
        const edge = Math.min(halfWidth / Math.abs(x), halfHeight / Math.abs(y));
        return [radius, edge].map((reach) =>
          vertex(
            new Vector3(x * reach, middle + y * reach, 0.03),
            Vector3.Forward(),
            mixColor3(HANOK.plaster, '#F0E4D0', reach - radius),
          ),
        );
      }),
  );
  const chord = (offset: number): number => 2 * Math.sqrt(radius ** 2 - offset ** 2);
  const fret = [-0.72, -0.6, 0.6, 0.72].flatMap((offset) => [
    block(0.022, chord(offset), 0.03).at(offset, middle - chord(offset) / 2, 0),
    block(chord(offset), 0.022, 0.026).at(0, middle + offset, 0),
  ]);
  const ring = hoop(radius, 0.06, Math.PI * 2, 24).at(0, middle, 0);
  return bay(width, [bothFaces(face), meoreum(width, 0.48), Shape.join([ring, ...fret]).painted(hewn(HANOK.timber))]);
}

function balustrade(): Shape {
  const fret = repeat(4, (index) =>
    Shape.join([
      border(0.24, 0.2, 0.026).at(0, 0.27, 0),
      panel(-0.013, 0.1, 0.013, 0.27),
      panel(-0.013, 0.47, 0.013, 0.62),
      panel(0.12, 0.357, 0.2, 0.383).paired(),
    ]).at((index - 1.5) * 0.4, 0, 0.005),
  );
  return Shape.join([bothFaces(fret).painted(HANOK.timber), rail(CLEAR, 0, 0.12), rail(CLEAR, 0.6, 0.07, 0.1)]);
}

/** Umulmaru: short boards let in between long joists. */
function maru(width: number, depth: number, random: Random): Model {
  const [pitch, joist] = [BAY / 2, 0.07];
  const boards = Math.round(depth / 0.3);
  const columns = repeat(Math.round(width / pitch), (column) => {
    const left = column * pitch - width / 2;
    const board = (index: number): Shape => {
      const [back, tone] = [(index / boards - 0.5) * depth, mixColor3('#ECB474', '#FFD094', random.float())];
      const row = (z: number, light: number): ReturnType<typeof vertex>[] =>
        [left + joist, left + pitch - joist].map((x) => vertex(new Vector3(x, 0, z), Vector3.Up(), tone.scale(light)));
      return grid([row(back, 0.8), row(back + 0.025, 1), row(back + depth / boards + 0.002, 0.98)]);
    };
    const joists = [left, left + pitch - joist - 0.002].map((x) => patch(x, -depth / 2, x + joist + 0.002, depth / 2));
    return [repeat(boards, board), Shape.join(joists).painted('#D49C64')];
  });
  // The underside gives the collider its thickness.
  return {
    floor: [
      columns,
      patch(-width / 2, -depth / 2, width / 2, depth / 2, -0.02).painted('#D49C64'),
      patch(-1, -1, 1, 1, -0.3),
    ],
  };
}

function plinth(random: Random): Model {
  const stones = repeat(2, (index) =>
    block(BAY / 2 - 0.02, 0.12, 0.62)
      .at(((index - 0.5) * BAY) / 2, -0.126, 0.41)
      .painted(hewn(varied('#DCD6CC', random, 0.04))),
  );
  return { floor: [stones, block(BAY, 0.1, 0.22).at(0, -0.096, 0).painted('#A06A3E')] };
}

/** One long lintel, on scrolled brackets. */
function openFront(): Model {
  const brackets = repeat(3, (index) => {
    const reach = 0.85 - index * 0.27;
    return box(reach, 0.13, 0.1, 0.035).at(PLAN.court - reach / 2, LINTEL.bottom - (index + 1) * 0.105, 0);
  });
  return { matte: [lintel(2 * PLAN.court), brackets.paired().painted(hewn(HANOK.timber))] };
}

function solid(width: number): Partial<Prop> {
  return { blockers: [{ collider: 'box', size: [width, 4.4, POST] }] };
}

const doorHead = (): Shape => rail(CLEAR, DOOR_HEAD, 0.09);
const upperWall = (): Shape => Shape.join([doorHead(), plaster(BAY, DOOR_HEAD, LINTEL.bottom)]);
const FOUR_LEAVES = [-0.6, -0.2, 0.2, 0.6];

/** A bay stands between two posts, with the room towards +Z. */
export const HANOK_WALLS: readonly Prop[] = [
  housePart('hall-floor', 'Maru, hall', (random) => maru(2 * PLAN.side, 3 * BAY, random), {
    marks: { collider: 'box' },
  }),
  housePart('wing-floor', 'Maru, wing', (random) => maru(2 * BAY, 3 * BAY, random), { marks: { collider: 'box' } }),
  housePart('plinth', 'Stone plinth', plinth),
  housePart(
    'post',
    'Timber post',
    () => ({
      matte: [
        turnedTo(0.23, 0.3, [1, 0, 0.82, 1, 0, 1], 4)
          .turned(Math.PI / 4)
          .at(0, -0.06, 0)
          .painted(hewn(HANOK.granite)),
        box(POST, 2.72, POST, 0.016)
          .at(0, 0.24, 0)
          .painted(hewn(HANOK.timber))
          .painted(fade('#E0D8D4', '#FFFFFF', 0, 2)),
      ],
    }),
    { blockers: [{ collider: 'cylinder', size: [0.3, 2.9, 0.3] }] },
  ),
  housePart('hall-front', 'Open front', openFront),
  housePart('transom-bay', 'Bay with a transom', () => {
    const { wood, paper } = transom();
    return { matte: [lintel(BAY), doorHead(), wood], glow: [paper] };
  }),
  housePart('railed-bay', 'Bay with a balustrade', () => bay(BAY, [doorHead(), balustrade()], [transom()]), solid(BAY)),
  housePart(
    'door-bay',
    'Bay of paper doors',
    () => bay(BAY, [doorHead(), meoreum(CLEAR, 0.46)], [transom(), leaves(FOUR_LEAVES, 0.4, 0.46, bothFaces)]),
    solid(BAY),
  ),
  housePart(
    'screen-bay',
    'Bay with a paper window',
    () => bay(BAY, [upperWall(), meoreum(CLEAR, SILL)], [leaves(FOUR_LEAVES, 0.4, SILL)]),
    solid(BAY),
  ),
  housePart(
    'window-bay',
    'Bay with an open window',
    () => bay(BAY, [upperWall(), meoreum(CLEAR, SILL)], [leaves([-0.65, 0.65], 0.3, SILL)]),
    solid(BAY),
  ),
  housePart(
    'plaster-bay',
    'Plaster bay',
    () => bay(BAY, [upperWall(), meoreum(CLEAR, SILL), plaster(BAY, SILL, DOOR_HEAD)]),
    solid(BAY),
  ),
  housePart('wide-bay', 'Wide plaster bay', () => bay(2 * BAY, [plaster(2 * BAY, 0, LINTEL.bottom)]), solid(2 * BAY)),
  housePart('moon-bay', 'Moon window', moonWindow, solid(2 * BAY)),
];
