import { Clamp } from '@babylonjs/core/Maths/math.scalar.functions';
import { Matrix, Vector3 } from '@babylonjs/core/Maths/math.vector';
import type { Box } from '../../cafe/light/roomBox';
import type { JsonObject, SceneFile } from '../../cafe/schema/sceneFile';
import { SEAT_RANGE } from '../../rules/service/arrangement';
import { idOf, numbersOf } from '../format/json';
import { belongingsOf, counterOf } from './belongings';
import { boxRound, Layout, pointsOf, sizeOf, withNodes } from './Layout';
import { isDoorway, openingOf } from './openings';

/** As the barista sees them, facing +z. */
export const SIDES = { left: ['x', -1], right: ['x', 1], back: ['z', -1], front: ['z', 1] } as const;
export type Side = keyof typeof SIDES;
type Axis = 'x' | 'z';

/** In metres. */
export const ROOM_SIZE = [5, 30] as const;
/** In metres from the floor's edge: what moves with the wall unstretched, and what is kept against it. */
const [WALL_ZONE, AGAINST_THE_WALL] = [0.3, 0.65];
/** In metres: less is moved whole, and more is the sky. */
const STRETCHED = { least: 1, most: 200 };
const THICKEST_FLOOR = 0.5;

/** Over the floors that show, as the game's light has it. */
export function roomOf(layout: Layout): Box | undefined {
  const floors = layout.file.meshes
    .filter((mesh) => mesh.isVisible && layout.marksOf(mesh).collider)
    .map((mesh) => layout.boxOf(mesh))
    .filter((box) => sizeOf(box).y < THICKEST_FLOOR && sizeOf(box).x * sizeOf(box).z > 4);
  return floors.length > 0 ? boxRound(floors.flatMap(({ min, max }) => [min, max])) : undefined;
}

/** The side of the room that this mesh is the wall of, if it is one. */
export function sideOf(layout: Layout, node: JsonObject): Side | undefined {
  const [room, box] = [roomOf(layout), layout.boxOf(node)];
  return (Object.keys(SIDES) as Side[]).find((side) => {
    const [axis, sign] = SIDES[side];
    const [along, end] = [axis === 'x' ? 'z' : 'x', sign > 0 ? 'max' : 'min'] as const;
    const isLong = room && sizeOf(box)[along] > 0.7 * sizeOf(room)[along] && sizeOf(box).y > 1.8;
    return isLong && sizeOf(box)[axis] < 0.7 && Math.abs(box[end][axis] - room[end][axis]) < 0.5;
  });
}

/** The bar, each doorway with its marker, and each table with its seats. They keep their shapes. */
function setsOf(layout: Layout): JsonObject[][] {
  const [counter, tables] = [counterOf(layout), layout.withRole('table')];
  const gap = (a: JsonObject, b: JsonObject): number => Vector3.Distance(layout.originOf(a), layout.originOf(b));
  const tableOf = (seat: JsonObject): JsonObject | undefined =>
    tables.filter((table) => gap(table, seat) <= SEAT_RANGE).sort((a, b) => gap(a, seat) - gap(b, seat))[0];
  const [seats, doorways] = [layout.withRole('seat'), layout.nodes.filter(isDoorway)];
  return [
    ...[...(counter ? [counter] : []), ...doorways].map((lead) => [lead, ...belongingsOf(layout, [lead])]),
    ...tables.map((table) => [table, ...seats.filter((seat) => tableOf(seat) === table)]),
  ];
}

function isSquareTo(world: Matrix, axis: Axis): boolean {
  return [0, 4, 8].some((row) => Math.abs(Vector3.FromArray(world.m, row).normalize()[axis]) > 0.999);
}

/** Pulls one side of the room out by some metres, or pushes it in. The rest spreads evenly. */
class Stretch {
  readonly shapes: JsonObject[] = [];
  private readonly axis: Axis;
  private readonly sets: ReadonlyMap<JsonObject, readonly JsonObject[]>;
  private readonly shifts = new Map<JsonObject | undefined, number>([[undefined, 0]]);

  constructor(
    private readonly layout: Layout,
    private readonly room: Box,
    private readonly side: Side,
    private readonly metres: number,
  ) {
    this.axis = SIDES[side][0];
    this.sets = new Map(setsOf(layout).flatMap((set) => set.map((node) => [node, set] as const)));
  }

  applyTo(node: JsonObject): JsonObject {
    const { layout, axis } = this;
    const moved = layout.shifted(node, this.vector(this.shiftOf(node) - this.shiftOf(layout.parentOf(node))));
    const [world, { min, max }] = [layout.worldOf(node), layout.boxOf(node)];
    if (openingOf(node) && Math.abs(Vector3.FromArray(world.m).normalize()[axis]) > 0.999) {
      const [x = 1, ...rest] = numbersOf(node.scaling);
      return {
        ...moved,
        scaling: [x * (1 + (this.at(max[axis]) - this.at(min[axis])) / (max[axis] - min[axis])), ...rest],
      };
    }
    if (!this.isStretched(node)) return moved;
    const [shape, toLocal] = [layout.shapeOf(node) as JsonObject, Matrix.Invert(world)];
    const positions = pointsOf(numbersOf(shape.positions)).flatMap((point) => {
      const shift = this.at(Vector3.TransformCoordinates(point, world)[axis]) - this.shiftOf(node);
      return point.add(Vector3.TransformNormal(this.vector(shift), toLocal)).asArray();
    });
    this.shapes.push({ ...shape, positions, id: `stretched ${idOf(node)}` });
    return { ...moved, geometryId: `stretched ${idOf(node)}` };
  }

  private vector(shift: number): Vector3 {
    return Object.assign(Vector3.Zero(), { [this.axis]: shift });
  }

  /** How far a place moves. */
  private at(place: number): number {
    const [from, to] = [this.room.min[this.axis] + WALL_ZONE, this.room.max[this.axis] - WALL_ZONE];
    const share = Clamp((place - from) / (to - from));
    return this.metres * (SIDES[this.side][1] > 0 ? share : share - 1);
  }

  /** A café of schema 1 has no shell, so whatever spans most of the room counts too. */
  private isBuilding(node: JsonObject): boolean {
    const { layout, room } = this;
    const spans = (member: JsonObject): boolean =>
      (['x', 'z'] as const).some((axis) => sizeOf(layout.boxOf(member))[axis] > 0.7 * sizeOf(room)[axis]);
    const line = layout.lineOf(node);
    return (layout.isShell(node) || line.some(spans)) && !line.some((member) => this.sets.has(member));
  }

  private isStretched(node: JsonObject): boolean {
    const { layout, axis } = this;
    const box = layout.boxOf(node);
    const isLong = sizeOf(box)[axis] > STRETCHED.least && sizeOf(box)[axis] < STRETCHED.most;
    const isUneven = isLong && this.at(box.min[axis]) !== this.at(box.max[axis]);
    return (
      isUneven &&
      this.isBuilding(node) &&
      !layout.lineOf(node).some(openingOf) &&
      isSquareTo(layout.worldOf(node), axis)
    );
  }

  /** In the world, with all that it hangs from. */
  private shiftOf(node: JsonObject | undefined): number {
    const shift = this.shifts.get(node) ?? this.findShift(node as JsonObject);
    this.shifts.set(node, shift);
    return shift;
  }

  private findShift(node: JsonObject): number {
    const { layout, axis, room } = this;
    const parent = layout.parentOf(node);
    const isPlaced =
      node.geometryId ||
      node.fov !== undefined ||
      ['spawn', 'door', 'queue', 'seat', 'view', 'player'].includes(layout.marksOf(node).role ?? '') ||
      node.type === 0 ||
      node.type === 2;
    const isPart = parent !== undefined && layout.lineOf(parent).some((member) => member.geometryId);
    if (!isPlaced || (isPart && !this.isStretched(parent))) return this.shiftOf(parent);
    if (this.isBuilding(node) || openingOf(node)) return this.at(layout.originOf(node)[axis]);
    const set = this.sets.get(node) ?? [node];
    const { min, max } = boxRound(set.map((member) => layout.boxOf(member)).flatMap((box) => [box.min, box.max]));
    if (min[axis] < room.min[axis] + AGAINST_THE_WALL) return this.at(room.min[axis]);
    return this.at(
      max[axis] > room.max[axis] - AGAINST_THE_WALL ? room.max[axis] : layout.originOf(set[0] ?? node)[axis],
    );
  }
}

/** A sun whose shadows cover a fixed area has to cover the larger room. */
function widened(light: JsonObject, metres: number): JsonObject {
  const sides = ['orthoLeft', 'orthoRight', 'orthoBottom', 'orthoTop'].filter((key) => typeof light[key] === 'number');
  return {
    ...light,
    ...Object.fromEntries(
      sides.map((key) => [key, Number(light[key]) + Math.sign(Number(light[key])) * Math.max(0, metres)]),
    ),
  };
}

/** Moves a wall outwards, with the floor, ceiling, windows and all that is on them. */
export function resizeRoom(file: SceneFile, side: Side, metres: number): SceneFile {
  const layout = new Layout(file);
  const room = roomOf(layout);
  if (!room) throw new Error('The room has no floor to resize. Give the floor a collider.');
  const size = sizeOf(room)[SIDES[side][0]] + metres;
  if (!(size >= ROOM_SIZE[0] && size <= ROOM_SIZE[1]))
    throw new RangeError(`The room would be ${size.toFixed(1)} m across. It can be from ${ROOM_SIZE.join(' to ')} m.`);
  const stretch = new Stretch(layout, room, side, metres);
  const stretched = withNodes(file, (node) => stretch.applyTo(node));
  return withNodes(
    { ...stretched, lights: stretched.lights.map((light) => widened(light, metres)) },
    (node) => node,
    stretch.shapes,
  );
}
