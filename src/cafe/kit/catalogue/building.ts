import { Color3 } from '@babylonjs/core/Maths/math.color';
import { Vector3 } from '@babylonjs/core/Maths/math.vector';
import { mixColor3 } from '../../../common/colors';
import { type Arch, piercedFace } from '../../../modelling/joinery';
import { PALETTE, varied } from '../../../modelling/paints';
import { repeat, Shape, vertex } from '../../../modelling/Shape';
import { box, card, grid, plate } from '../../../modelling/solids';
import type { Random } from '../../../rules/Random';
import type { Blocker, Model, Prop } from '../Prop';
import { BAY, DOORWAY, FRONT_GREEN, part, ROOM, WINDOW } from './buildingParts';

const BEAM_BROWN = '#AC7C50';
const PANELLING_HEIGHT = 0.84;

const DOOR_X = -2.3;

type Hole = readonly [x: number, Arch];

/** Boards, rail and skirting between two places on a wall, and the shade at their foot. */
function panelling(left: number, right: number, height: number, random: Random): Shape {
  const [length, middle] = [right - left, (left + right) / 2];
  const count = Math.max(1, Math.round(length / 0.2));
  const boards = repeat(count, (index) =>
    card(length / count, height)
      .painted(({ x }) => mixColor3('#9CCAA2', '#B8DEB4', x > 0 ? 1 : 0))
      .painted(varied('#FFFFFF', random, 0.02))
      .at(left + ((index + 0.5) * length) / count, 0, 0.012),
  );
  const trim = Shape.join([
    box(length, 0.14, 0.06).at(middle, 0, 0),
    box(length, 0.04, 0.08).at(middle, height - 0.02, 0),
  ]);
  return Shape.join([
    boards,
    trim.filtered((corners) => corners.some(({ position }) => position.z > 0)).painted(PALETTE.ivory),
  ]);
}

function wall(length: number, holes: readonly Hole[], random: Random): Model {
  const face = piercedFace(length, ROOM.height, holes);
  const shaded = face.painted(({ x, y }) =>
    mixColor3(
      '#FFF6DE',
      '#D8BC98',
      (y > ROOM.height - 0.1 ? 0.9 : y > 2 ? 0.12 : 0) + (Math.abs(x) > length / 2 - 0.1 ? 0.55 : 0),
    ),
  );
  const low = holes.filter(([, { sill }]) => sill < PANELLING_HEIGHT);
  const edges = [-length / 2, ...low.flatMap(([x, { width }]) => [x - width / 2, x + width / 2]), length / 2];
  const runs = edges.slice(1).flatMap((right, index) => {
    const height = index % 2 === 0 ? PANELLING_HEIGHT : (low[(index - 1) / 2]?.[1].sill ?? 0) - 0.04;
    return height > 0 ? [panelling(edges[index] ?? 0, right, height, random)] : [];
  });
  const foot = [0, 0.45].map((z) =>
    [-length / 2, length / 2].map((x) =>
      vertex(new Vector3(x, 0.002, z), Vector3.Up(), Color3.FromHexString('#33200F'), z === 0 ? 0.3 : 0),
    ),
  );
  // The outer face is what casts the wall's shadow. It is longer, to close the corners.
  const outer = piercedFace(length + ROOM.wall * 2, ROOM.height, holes).scaled(1, 1, -1);
  return {
    wall: [shaded, outer.at(0, 0, -ROOM.wall)],
    matte: [
      ...runs,
      box(length, 0.1, 0.1)
        .at(0, ROOM.height - 0.1, 0)
        .painted(BEAM_BROWN),
    ],
    shade: [grid(foot)],
  };
}

function floorboards(random: Random): Shape {
  const width = 0.25;
  return repeat(ROOM.width / width, (column) => {
    const joints = [-ROOM.depth / 2];
    for (let z = -ROOM.depth / 2 + random.float(0.5, 2.4); z < ROOM.depth / 2 - 0.4; z += 2.4) joints.push(z);
    const left = column * width - ROOM.width / 2;
    return joints.map((start, index) => {
      const tone = mixColor3('#DE9E62', '#F0B878', random.float());
      // The seam is shading along one edge, and boards overlap a little: a real gap would shimmer in the distance.
      const row = (z: number, light: number): ReturnType<typeof vertex>[] =>
        [-0.002, 0.024, width].map((x) =>
          vertex(new Vector3(left + x, 0, z), Vector3.Up(), tone.scale(light * (x < 0 ? 0.76 : 1))),
        );
      return grid([row(start - 0.002, 0.96), row(joints[index + 1] ?? ROOM.depth / 2, 1.02)]);
    });
  });
}

/** Three skylights, so that the sun reaches the middle of the room as well as its edges. */
function ceiling(): Model {
  const [width, depth] = [ROOM.width + 0.8, ROOM.depth + 0.8];
  const [near, far, opening, pitch] = [0.2, 4.4, 2.5, 3.6];
  const [span, middle] = [far - near, (far + near) / 2];
  const outer = width / 2 - pitch - opening / 2;
  const roof = Shape.join([
    box(width, 0.1, depth / 2 + near, 0).at(0, 0, (near - depth / 2) / 2),
    box(width, 0.1, depth / 2 - far, 0).at(0, 0, (far + depth / 2) / 2),
    box(pitch - opening, 0.1, span, 0)
      .at(pitch / 2, 0, middle)
      .paired(),
    box(outer, 0.1, span, 0)
      .at((width - outer) / 2, 0, middle)
      .paired(),
  ]);
  const bars = repeat(4, (index, share) =>
    box(index % 3 === 0 ? 0.1 : 0.04, index % 3 === 0 ? 0.14 : 0.05, span, 0).at(
      (share - 0.5) * opening,
      -0.03,
      middle,
    ),
  );
  const seams = repeat(29, (_, share) =>
    card(0.014, depth / 2 + near)
      .turned(0, Math.PI / 2)
      .at((share - 0.5) * ROOM.width, -0.003, -depth / 2),
  );
  return {
    wall: [roof, seams.painted('#EAE0D0')],
    matte: [repeat(3, (index) => bars.at((index - 1) * pitch, 0, 0)).painted('#4E9C72')],
  };
}

function wallBlocker(left: number, right: number): Blocker {
  return { collider: 'box', size: [right - left, ROOM.height, ROOM.wall], at: [(left + right) / 2, 0, -ROOM.wall / 2] };
}

/** Dresses the outside of the front wall, and faces the garden. */
function shopfront(): Model {
  const width = ROOM.width + 2 * ROOM.wall;
  const [stripes, stripe] = [38, (width + 0.4) / 38];
  const valance = repeat(stripes, (index) =>
    plate([
      [-0.5, 0],
      [-0.5, -0.6],
      [-0.3, -0.88],
      [0, -1],
      [0.3, -0.88],
      [0.5, -0.6],
      [0.5, 0],
    ])
      .scaled(stripe, 0.3, 1)
      .at((index + 0.5 - stripes / 2) * stripe, 3.52, 0.2)
      .painted(index % 2 ? PALETTE.ivory : FRONT_GREEN),
  );
  const piers = [-5.95, -3.45, -1.15, 1.15, 3.45, 5.95].map((x) =>
    box(Math.abs(x) > 5 ? 0.6 : 0.26, 0.5, 0.08, 0).at(x, -0.03, 0),
  );
  const aprons = [-4.6, -2.3, 0, 2.3, 4.6].filter((x) => x !== -DOOR_X).map((x) => card(2.1, 0.48).at(x, -0.03, 0.02));
  return {
    scenery: [
      valance,
      box(width + 0.4, 0.42, 0.24, 0)
        .at(0, 3.52, 0.1)
        .painted(PALETTE.deepGreen),
      box(width + 0.5, 0.07, 0.34, 0)
        .at(0, 3.94, 0.1)
        .painted(PALETTE.ivory),
      Shape.join([...piers, ...aprons]).painted('#C88A68'),
    ],
  };
}

/** A wall's inner face lies on its origin. */
export const BUILDING: readonly Prop[] = [
  part(
    'floor',
    'Floor',
    (random) => ({
      // The underside gives the collider its thickness.
      floor: [
        floorboards(random),
        card(ROOM.width + 0.5, ROOM.depth + 0.5)
          .at(0, -ROOM.depth / 2 - 0.25, 0.3)
          .turned(0, Math.PI / 2),
      ],
    }),
    true,
  ),
  part(
    'back-wall',
    'Back wall',
    (random) =>
      wall(
        ROOM.width,
        [-4.9, -3.1, 3.1, 4.9].map((x) => [x, WINDOW]),
        random,
      ),
    true,
  ),
  part(
    'side-wall',
    'Side wall',
    (random) =>
      wall(
        ROOM.depth,
        [-3, 0, 3].map((x) => [x, WINDOW]),
        random,
      ),
    true,
  ),
  {
    ...part('front-wall', 'Front wall', (random) =>
      wall(
        ROOM.width,
        [-4.6, -2.3, 0, 2.3, 4.6].map((x) => [x, x === DOOR_X ? DOORWAY : BAY]),
        random,
      ),
    ),
    blockers: [
      wallBlocker(-ROOM.width / 2 - ROOM.wall, DOOR_X - DOORWAY.width / 2),
      wallBlocker(DOOR_X + DOORWAY.width / 2, ROOM.width / 2 + ROOM.wall),
    ],
  },
  part('shopfront', 'Shopfront', shopfront),
  part('ceiling', 'Ceiling', ceiling),
  part('beam', 'Beam', () => ({
    matte: [
      box(ROOM.width, 0.19, 0.16, 0.018)
        .at(0, -0.19, 0)
        .painted((_, { y }) => mixColor3(BEAM_BROWN, '#8C623E', -y)),
    ],
  })),
];
