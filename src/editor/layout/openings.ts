import { Matrix, Vector3 } from '@babylonjs/core/Maths/math.vector';
import * as v from 'valibot';
import { isJsonObject, type JsonObject, type SceneFile } from '../../cafe/schema/sceneFile';
import type { Arch } from '../../modelling/joinery';
import { box } from '../../modelling/solids';
import { toVertexData } from '../../modelling/toVertexData';
import { deleteNodes } from '../edits/deleteNodes';
import { claimName, idOf, toJson } from '../format/json';
import { withMarks } from '../format/withMarks';
import { cutShape } from './cutShape';
import { Layout, sizeOf, withNodes } from './Layout';

const size = v.pipe(v.number(), v.minValue(0), v.maxValue(20));
const holder = v.object({ opening: v.object({ width: size, sill: size, spring: size, top: size }) });

/** In metres: what makes a mesh a wall, and how near it an opening must stand. */
const WALL = { thickest: 0.7, lowest: 1.8, shortest: 1.5, near: 0.3 };

/** A node of the file, or of the live scene. */
type Marked = { readonly metadata?: unknown };

/** The hole that a window or a door makes in its wall, from `opening` in its metadata. */
export function openingOf({ metadata }: Marked): Arch | undefined {
  return v.is(holder, metadata) ? metadata.opening : undefined;
}

export function isDoorway(node: Marked): boolean {
  return openingOf(node)?.sill === 0;
}

/** A wall keeps its whole shape in an unseen child, so that a hole can close again. */
export function isUncut({ metadata }: Marked): boolean {
  return isJsonObject(metadata) && metadata.isUncutWall === true;
}

function isIn(layout: Layout, opening: JsonObject, wall: JsonObject): boolean {
  const seen = layout.boxOf(wall, Matrix.Invert(layout.worldOf(opening)));
  const { x, y, z } = sizeOf(seen);
  const isWall = z < WALL.thickest && y > WALL.lowest && x > WALL.shortest;
  return isWall && seen.min.z < WALL.near && seen.max.z > -WALL.near && seen.min.x < 0 && seen.max.x > 0;
}

function wallsOf(layout: Layout): JsonObject[] {
  return layout.file.meshes.filter(
    (mesh) => mesh.isVisible && !mesh.subMeshes && layout.isShell(mesh) && !layout.lineOf(mesh).some(openingOf),
  );
}

function sameOpenings(a: readonly [Layout, JsonObject[]], b: readonly [Layout, JsonObject[]]): boolean {
  const [first, second] = [a, b].map(([layout, openings]) =>
    openings.map((opening) => layout.worldOf(opening).m.map((value) => Math.round(value * 1000))).join(),
  );
  return first === second;
}

/** Boxes from one end of a wall to the other, with a gap at each door. */
function withDoorGaps(file: SceneFile, wallId: string, doors: readonly JsonObject[]): SceneFile {
  const layout = new Layout(file);
  const wall = layout.find(wallId) as JsonObject;
  const old = file.meshes.filter(
    (mesh) => mesh.parentId === wallId && !mesh.isVisible && layout.marksOf(mesh).collider,
  );
  const own = layout.ownBoxOf(wall);
  if (!own || (old.length === 0 && !layout.marksOf(wall).collider)) return file;
  const along = sizeOf(own).x > sizeOf(own).z ? 'x' : 'z';
  const gaps = doors.map((door) => {
    const toWall = layout.worldOf(door).multiply(Matrix.Invert(layout.worldOf(wall)));
    const ends = [-0.5, 0.5].map(
      (side) => Vector3.TransformCoordinates(new Vector3(side * (openingOf(door)?.width ?? 0), 0, 0), toWall)[along],
    );
    return ends.sort((a, b) => a - b);
  });
  const edges = [own.min[along], ...gaps.sort(([a = 0], [b = 0]) => a - b).flat(), own.max[along]];
  const rest = deleteNodes(file, old);
  const taken = new Set(new Layout(rest).nodes.map(idOf));
  const blockers = edges.flatMap((from, index) => {
    const to = edges[index + 1] ?? from;
    if (index % 2 === 1 || to <= from) return [];
    const [position, scaling] = [Vector3.Center(own.min, own.max), sizeOf(own)];
    [position.y, position[along], scaling[along]] = [own.min.y, (from + to) / 2, to - from];
    const name = claimName(`${wallId} collider`, taken);
    const place = { position: position.asArray(), scaling: scaling.asArray() };
    return {
      name,
      id: name,
      parentId: wallId,
      geometryId: 'cube',
      isVisible: false,
      metadata: { collider: 'box' },
      ...place,
    };
  });
  const cube = { ...toJson(toVertexData(box(1, 1, 1, 0)).serialize()), id: 'cube' };
  const unmarked = (node: JsonObject): JsonObject =>
    node.id === wallId
      ? { ...node, metadata: withMarks(node.metadata, { ...layout.marksOf(node), collider: undefined }) }
      : node;
  return withNodes({ ...rest, meshes: [...rest.meshes, ...blockers] }, unmarked, [cube]);
}

function recut(file: SceneFile, wallId: string, openings: readonly JsonObject[]): SceneFile {
  const layout = new Layout(file);
  const wall = layout.find(wallId) as JsonObject;
  const name = claimName(`${wallId} uncut`, new Set(layout.nodes.map(idOf)));
  const kept = file.meshes.find((mesh) => mesh.parentId === wallId && isUncut(mesh));
  const uncut = kept ?? {
    name,
    id: name,
    parentId: wallId,
    geometryId: wall.geometryId,
    isVisible: false,
    metadata: { isUncutWall: true },
  };
  const shape = openings.reduce(
    (cut, opening) =>
      cutShape(cut, openingOf(opening) as Arch, layout.worldOf(wall).multiply(Matrix.Invert(layout.worldOf(opening)))),
    layout.shapeOf(uncut) as JsonObject,
  );
  const withUncut = { ...file, meshes: kept ? file.meshes : [...file.meshes, uncut] };
  return withNodes(withUncut, (node) => (node === wall ? { ...wall, geometryId: name } : node), [
    { ...shape, id: name },
  ]);
}

/** Cuts and closes the holes of each wall whose windows or doors have been added, moved or deleted. */
export function followOpenings(before: SceneFile, after: SceneFile): SceneFile {
  const [old, now] = [new Layout(before), new Layout(after)];
  const [oldOpenings, openings] = [before.meshes.filter(openingOf), after.meshes.filter(openingOf)];
  if (sameOpenings([old, oldOpenings], [now, openings])) return after;
  return wallsOf(now).reduce<SceneFile>((file, wall) => {
    const was = old.find(idOf(wall));
    const had = was ? oldOpenings.filter((opening) => isIn(old, opening, was)) : [];
    const has = openings.filter((opening) => isIn(now, opening, wall));
    if (sameOpenings([old, had], [now, has])) return file;
    const cut = recut(file, idOf(wall), has);
    const hasSameDoors = sameOpenings([old, had.filter(isDoorway)], [now, has.filter(isDoorway)]);
    return hasSameDoors ? cut : withDoorGaps(cut, idOf(wall), has.filter(isDoorway));
  }, after);
}
