import { Color3 } from '@babylonjs/core/Maths/math.color';
import { Vector3 } from '@babylonjs/core/Maths/math.vector';
import type { Outline } from '../../../modelling/joinery';
import { BRASS } from '../../../modelling/paints';
import { bothFaces, repeat, Shape, vertex } from '../../../modelling/Shape';
import { box, card, disc, grid, plate, steps } from '../../../modelling/solids';
import { turnedTo } from '../../../modelling/vessels';
import type { Random } from '../../../rules/Random';
import type { Model, Prop } from '../Prop';
import {
  arc,
  BAY,
  block,
  brickwork,
  circle,
  EAVES,
  FRAME,
  HALF_SPAN,
  IRON,
  line,
  painted,
  rod,
  ROOFTOP,
  scroll,
  strap,
} from './rooftopParts';

const { PI } = Math;
const DWARF_WALL = 0.5;
const SPRING = 2.2;
/** Heights in metres: where the aisles' curves meet the lantern, and where its own vault begins. */
const [SHOULDER, LANTERN] = [5.3, 5.8];
const STAINS = ['#FFC850', '#58C8D0', '#FF8C84', '#58C8D0'];

const AISLE = arc(BAY, EAVES, HALF_SPAN - BAY, SHOULDER - EAVES, 0, PI / 2, 8);
const VAULT = arc(0, LANTERN, BAY, 1.4, 0, PI / 2, 5);

function stain(index: number): string {
  return STAINS[index % STAINS.length] ?? ROOFTOP.aqua;
}

function glints(x: number, y: number): Shape {
  const streak = (width: number, length: number): Shape => card(width, length).turned(0, 0, -0.7);
  return Shape.join([streak(0.08, 0.55), streak(0.025, 0.36).at(0.15, 0.01, 0)])
    .at(x, y, 0)
    .painted('#F0FFFF', 0.22);
}

function wallBay(random: Random): Model {
  const iron = Shape.join([
    rod(line(0, DWARF_WALL, 0, SPRING), 0.02),
    strap(arc(0.48, SPRING, 0.48, 0.48, 0, PI, 9), 0.03).paired(),
    strap(circle(0, 2.84, 0.3, 14), 0.03),
    strap(circle(0.81, 3.09, 0.13, 7), 0.024).paired(),
  ]);
  const frame = Shape.join([
    rod(arc(0, SPRING, 0.96, 0.98, 0, PI, 10), 0.036, 3),
    box(BAY, 0.12, 0.14, 0).at(0, EAVES - 0.08, 0),
    box(BAY, 0.06, 0.06, 0).at(0, DWARF_WALL + 0.05, 0),
  ]);
  const foot = [0.13, 0.5].map((z) =>
    [-1, 1].map((x) =>
      vertex(new Vector3(x, 0.005, z), Vector3.Up(), Color3.FromHexString('#33200F'), z < 0.2 ? 0.25 : 0),
    ),
  );
  return {
    matte: [
      iron.painted(IRON),
      frame.painted(FRAME),
      block(BAY, 0.06, 0.36, ROOFTOP.stone).at(0, DWARF_WALL, 0),
      brickwork(BAY, DWARF_WALL, random, [0.4, 0.125]).at(0, 0, 0.13),
      brickwork(BAY, DWARF_WALL, random, [0.66, 0.17]).turned(PI).at(0, 0, -0.13),
    ],
    glass: [
      bothFaces(
        Shape.join([
          plate(circle(0, 2.84, 0.29, 14).slice(1)).painted(stain(1), 0.4),
          disc(0.12, 4).at(0, 2.84, 0.005).painted(stain(0), 0.9),
          plate(circle(0.81, 3.09, 0.125, 7).slice(1))
            .paired()
            .painted(stain(2), 0.75),
          glints(-0.82, 1.6),
          glints(0.3, 0.8),
        ]),
      ),
    ],
    shade: [grid(foot)],
  };
}

function column(): Model {
  return {
    matte: [
      turnedTo(1, 1, [0.09, 0.55, 0.085, 0.74, 0.048, 0.82, 0.042, SPRING, 0.042, EAVES], 6).painted(FRAME),
      turnedTo(0.1, 0.17, [0.42, 0, 0.58, 0.6, 1, 1, 0.4, 1.1], 6)
        .at(0, SPRING - 0.14, 0)
        .painted(BRASS),
    ],
  };
}

/** Two bays wide, and open. */
function portal(): Model {
  const bracket = Shape.join([
    rod(arc(0.5, SPRING, 1.46, 1.02, 0, PI / 2, 8), 0.036),
    strap(scroll(1.72, 3, 0.23, -PI / 2, 3 * PI, 14), 0.026),
    strap(circle(1.33, 3.14, 0.085, 7), 0.02),
  ]);
  return {
    matte: [
      Shape.join([bracket.paired(), box(2 * BAY, 0.12, 0.14, 0).at(0, EAVES - 0.08, 0)]).painted(FRAME),
      Shape.join([block(0.2, 0.62, 0.4, ROOFTOP.stone), block(0.26, 0.05, 0.46, ROOFTOP.stone).at(0, 0.62, 0)])
        .at(BAY, 0, 0)
        .paired(),
      block(2 * BAY, 0.012, 0.3, ROOFTOP.stone),
    ],
  };
}

function outerRib(): Shape {
  return Shape.join([rod(AISLE, 0.06), rod(line(BAY, SHOULDER, BAY, LANTERN), 0.045), rod(VAULT, 0.045)]);
}

function truss(): Model {
  const inner = arc(0, 2.55, HALF_SPAN - 0.04, 2.62, 0, PI / 2, 12);
  const rings: readonly (readonly [number, number, number])[] = [
    [5.45, 3.95, 0.16],
    [4.85, 4.39, 0.2],
    [4.18, 4.7, 0.22],
    [3.48, 4.92, 0.21],
    [2.78, 5.07, 0.17],
  ];
  const half = Shape.join([
    outerRib(),
    rod(inner, 0.036, 3),
    ...rings.map(([x, y, radius]) => strap(circle(x, y, radius, 8), 0.028)),
    rod(line(BAY, EAVES, BAY, SHOULDER), 0.012, 3),
  ]);
  return { matte: [Shape.join([half.paired(), rod(line(-HALF_SPAN, EAVES, HALF_SPAN, EAVES), 0.018)]).painted(FRAME)] };
}

function pane(outline: Outline, piece: number, from: number, to: number): Shape {
  return grid(
    outline
      .slice(piece, piece + 2)
      .map(([x, y]) => [from, to].map((z) => vertex(new Vector3(x, y, z), new Vector3(-x, EAVES - y, 0).normalize()))),
  );
}

/** One bay of roof, from eave to eave. */
function glazing(random: Random): Model {
  const bars = repeat(2, (index) =>
    Shape.join([rod(AISLE, 0.022, 3), rod(line(BAY, SHOULDER, BAY, LANTERN), 0.022, 3), rod(VAULT, 0.022, 3)]).at(
      0,
      0,
      ((index - 0.5) * BAY) / 3,
    ),
  );
  const purlins = [
    ...AISLE.filter((_, index) => index > 0 && index % 2 === 0),
    ...VAULT.filter((_, index) => index % 2 === 0),
  ].map(([x, y]) =>
    rod(line(-1, 0, 1, 0), x === BAY ? 0.045 : 0.022, 3)
      .turned(PI / 2)
      .at(x, y, 0),
  );
  const third = (index: number): [number, number] => [(index * BAY) / 3 - 1, ((index + 1) * BAY) / 3 - 1];
  const sheen = repeat(4, (index) => {
    const [piece, [from, to]] = [2 * index, third(random.int(0, 2))];
    return Shape.join([
      pane(AISLE, piece, from, to).painted('#E0FFF8', 0.3),
      pane(AISLE, piece + 1, from, to).painted('#E0FFF8', 0.3),
    ]);
  });
  const clerestory = repeat(3, (index) =>
    pane(line(BAY, SHOULDER, BAY, LANTERN), 0, ...third(index)).painted(stain(index), 0.55),
  );
  return {
    matte: [
      Shape.join([bars, ...purlins])
        .paired()
        .painted(IRON),
    ],
    glass: [clerestory.paired(), sheen, sheen.turned(PI)],
  };
}

/** A sunburst over the two middle bays, standing on the eaves. */
function gable(): Model {
  const rays = 10;
  const ray = (share: number, from: number, to: number): Outline =>
    [from, to].map((reach) => [Math.cos(share * PI) * reach, EAVES + Math.sin(share * PI) * reach]);
  const mullions = [3, 4, 5].map((x) => {
    const rise = Math.sqrt(1 - ((x - BAY) / (HALF_SPAN - BAY)) ** 2);
    return rod(line(x, EAVES, x, EAVES + (SHOULDER - EAVES) * rise), 0.02, 3);
  });
  const half = Shape.join([
    outerRib(),
    ...mullions,
    rod(line(BAY, EAVES, BAY, SHOULDER), 0.045),
    rod(line(0, LANTERN, BAY, LANTERN), 0.035),
    ...[2.5, 3.5, 4.5].map((x) => strap(arc(x, EAVES + 0.6, 0.5, 0.5, 0, PI, 6), 0.03)),
    strap(circle(1.55, 5.33, 0.42), 0.03),
    strap(circle(1, 6.2, 0.38), 0.03),
  ]);
  const iron = Shape.join([
    half.paired(),
    ...[0.6, 1.55, 1.96].map((radius) => rod(arc(0, EAVES, radius, radius, 0, PI, rays), 0.028, 3)),
    ...steps(rays)
      .slice(1, -1)
      .map((share) => strap(ray(share, 0.6, 1.96), 0.032)),
    strap(circle(0, 6.48, 0.64, 14), 0.04),
  ]);
  const rim = repeat(rays, (index) =>
    plate([...ray(index / rays, 1.55, 1.96), ...ray((index + 1) / rays, 1.96, 1.55)]).painted(
      stain(1 + (index % 2)),
      0.6,
    ),
  );
  return {
    matte: [
      iron.painted(FRAME),
      turnedTo(0.1, 0.8, [0.5, 0, 0.4, 0.2, 1, 0.32, 0.3, 0.45, 0, 1], 6).at(0, 7.2, 0).painted(BRASS),
    ],
    glass: [
      bothFaces(
        Shape.join([
          rim,
          plate(arc(0, EAVES, 0.6, 0.6, 0, PI, rays)).painted(stain(0), 0.85),
          disc(0.62, 14).at(0, 6.48, 0).painted(stain(0), 0.5),
        ]),
      ),
    ],
  };
}

/** It hangs across the lantern from its origin, between two trusses. */
function sunBlind(): Model {
  const stripes = 9;
  const cloth = repeat(stripes, (stripe) =>
    grid(
      steps(5).map((share) =>
        [stripe, stripe + 1].map((edge) =>
          vertex(
            new Vector3((edge / stripes - 0.5) * 3.9, -1.4 * share * (1 - share), (share - 0.5) * BAY),
            Vector3.Up(),
          ),
        ),
      ),
    ).painted(stripe % 2 ? '#F8B4A0' : ROOFTOP.chalk),
  );
  // Foliage is the only finish that is two-sided and casts shadows.
  return { foliage: [cloth] };
}

export const ROOFTOP_HOUSE: readonly Prop[] = [
  painted('Building', 'glasshouse-bay', 'Glasshouse bay', wallBay, {
    blockers: [{ collider: 'box', size: [BAY, EAVES, 0.36] }],
  }),
  painted('Building', 'glasshouse-column', 'Iron column', column),
  painted('Building', 'glasshouse-portal', 'Glasshouse portal', portal, {
    blockers: [-BAY, BAY].map((x) => ({ collider: 'box', size: [0.26, EAVES, 0.46], at: [x, 0, 0] })),
  }),
  painted('Building', 'glasshouse-truss', 'Roof truss', truss),
  painted('Building', 'glasshouse-glazing', 'Roof glazing', glazing),
  // The indoor light reaches as high as the highest collider.
  painted('Building', 'glasshouse-gable', 'Glasshouse gable', gable, {
    blockers: [{ collider: 'box', size: [2 * BAY, 3.4, 0.1], at: [0, EAVES, 0] }],
  }),
  painted('Building', 'sun-blind', 'Sun blind', sunBlind),
];
