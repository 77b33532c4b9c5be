import { type Arch, archHead, archOutline, moulding } from '../../../modelling/joinery';
import { BRASS, inRelief, PALETTE } from '../../../modelling/paints';
import { bothFaces, repeat, Shape } from '../../../modelling/Shape';
import { ball, box, card, hoop, plate } from '../../../modelling/solids';
import type { Blocker, Model, Prop } from '../Prop';
import { BAY, DOORWAY, FRONT_GREEN, part, ROOM, WINDOW } from './buildingParts';

const PORCH = { width: 2.6, depth: 2 };
const DOOR_LEAVES = [-1, 1].map((side): Blocker => ({
  collider: 'box',
  size: [0.28, 2.3, 0.88],
  at: [side * 1.01, 0, -0.69],
}));

/** The lining of an arch, with a fanlight of teal glass. */
function archFrame(arch: Arch, color: string): { frame: Shape[]; glass: Shape[] } {
  const bar = (angle: number): Shape => {
    const length = 1 / Math.hypot(Math.sin(angle) / (arch.width / 2), Math.cos(angle) / (arch.top - arch.spring));
    return box(0.03, length, 0.04, 0).turned(0, 0, angle).at(0, arch.spring, -0.14);
  };
  const hub = { width: 0.5, sill: 0, spring: arch.spring, top: arch.spring + 0.25 };
  const frame = Shape.join([
    moulding(archOutline(arch), 0.11, 0.04, -ROOM.wall - 0.02),
    box(arch.width, 0.07, 0.09).at(0, arch.spring - 0.035, -0.14),
    hoop(0.25, 0.017, Math.PI, 7)
      .turned(0, 0, Math.PI / 2)
      .at(0, arch.spring, -0.14),
    ...[-0.85, 0, 0.85].map(bar),
  ]);
  return {
    frame: [frame.painted(inRelief(color))],
    glass: [
      plate(archHead(arch)).at(0, 0, -0.14).painted('#7CE0D8', 0.24),
      plate(archHead(hub)).at(0, 0, -0.135).painted('#FFD45C', 0.92),
    ],
  };
}

/** Two slanting glints say "glass" for a fraction of what a whole translucent pane costs to draw. */
function glints(x: number, y: number): Shape {
  const streak = (width: number, length: number): Shape => card(width, length).turned(0, 0, -0.7);
  return Shape.join([streak(0.07, 0.5), streak(0.025, 0.34).at(0.13, 0.01, 0)])
    .at(x, y, -0.14)
    .painted('#E6FFFB', 0.26);
}

function archedWindow(arch: Arch, color: string, rails: readonly number[]): Model {
  const { frame, glass } = archFrame(arch, color);
  const bars = Shape.join([
    box(0.045, arch.spring - arch.sill, 0.05, 0).at(0, arch.sill, -0.14),
    box(arch.width, 0.06, 0.06, 0).at(0, arch.sill, -0.14),
    ...rails.map((y) => box(arch.width, 0.03, 0.04, 0).at(0, y, -0.14)),
  ]);
  const sill = box(arch.width + 0.22, 0.05, 0.44, 0.014).at(0, arch.sill - 0.04, -0.06);
  return {
    matte: [...frame, bars.painted(inRelief(color)), sill.painted(PALETTE.pine)],
    glass: [...glass, glints(-arch.width / 2 + 0.14, arch.spring - 0.5), glints(0.2, arch.sill + 0.25)],
  };
}

function doorway(): Model {
  const { frame, glass } = archFrame(DOORWAY, FRONT_GREEN);
  const [width, height] = [0.88, 2.3];
  const leaf = Shape.join([
    Shape.join([
      box(0.1, height, 0.05)
        .at(width / 2 - 0.05, 0, 0)
        .paired(),
      box(width, 0.6, 0.04).at(0, 0.02, 0),
      box(width, 0.1, 0.04).at(0, height - 0.1, 0),
      box(width, 0.04, 0.04).at(0, 1.45, 0),
    ]).painted(PALETTE.oak),
    ...[-1, 1].map((side) =>
      ball(0.035)
        .at(-0.38, 1.05, side * 0.05)
        .painted(BRASS),
    ),
  ]);
  const opened = (shape: Shape): Shape =>
    shape
      .at(-width / 2, 0, 0)
      .turned(-1.85)
      .at(0.89, 0, -0.26)
      .paired();
  const pane = card(width, height - 0.7).at(0, 0.6, 0);
  return {
    matte: [...frame, opened(leaf), box(DOORWAY.width, 0.03, 0.3).at(0, -0.02, -0.12).painted(PALETTE.walnut)],
    glass: [...glass, opened(bothFaces(pane)).painted(PALETTE.teal, 0.3)],
  };
}

/** Its railing keeps the player from walking off into the view. */
function porchDoor(): Model {
  const { matte = [], glass } = doorway();
  const railing = (length: number): Shape =>
    Shape.join([
      box(length, 0.06, 0.08).at(0, 0.85, 0),
      repeat(Math.round(length / 0.25), (_, share) =>
        box(0.045, 0.85, 0.045, 0).at((share - 0.5) * (length - 0.05), 0, 0),
      ),
    ]).painted(inRelief(PALETTE.ivory));
  const side = railing(PORCH.depth - ROOM.wall).turned(Math.PI / 2);
  const deck = box(PORCH.width, 0.1, PORCH.depth - ROOM.wall).at(0, -0.1, -(PORCH.depth + ROOM.wall) / 2);
  return {
    matte: [
      ...matte,
      deck.painted(PALETTE.oak),
      railing(PORCH.width).at(0, 0, -PORCH.depth),
      side.at(PORCH.width / 2, 0, -(PORCH.depth + ROOM.wall) / 2).paired(),
    ],
    glass,
  };
}

/** Each has its origin on the floor, in the plane of its wall's inner face. */
export const WINDOWS_AND_DOORS: readonly Prop[] = [
  { ...part('window', 'Window', () => archedWindow(WINDOW, '#CC9A62', [1.6])), opening: WINDOW },
  { ...part('bay-window', 'Bay window', () => archedWindow(BAY, FRONT_GREEN, [])), opening: BAY },
  {
    ...part('doorway', 'Doorway', doorway),
    opening: DOORWAY,
    blockers: DOOR_LEAVES,
  },
  {
    ...part('porch-door', 'Door with a porch', porchDoor),
    opening: DOORWAY,
    blockers: [
      ...DOOR_LEAVES,
      { collider: 'box', size: [PORCH.width, 0.3, PORCH.depth], at: [0, -0.3, -PORCH.depth / 2] },
      { collider: 'box', size: [PORCH.width, 2, 0.1], at: [0, 0, -PORCH.depth] },
      ...[-1, 1].map((side): Blocker => ({
        collider: 'box',
        size: [0.1, 2, PORCH.depth],
        at: [(side * PORCH.width) / 2, 0, -PORCH.depth / 2 - 0.1],
      })),
    ],
  },
];
