import { Color3 } from '@babylonjs/core/Maths/math.color';
import { Vector3 } from '@babylonjs/core/Maths/math.vector';
import { isJsonObject, type JsonObject, objectsIn, type SceneFile } from '../../cafe/schema/sceneFile';
import { claimName, idOf, listOf, numbersOf, textOf } from '../format/json';
import { geometriesOf } from '../format/shareGeometries';
import { boxRound, Layout, pointsOf, sizeOf, withNodes } from './Layout';
import { isUncut } from './openings';
import { type Corner, shapeOfTriangles, trianglesOf } from './vertices';

/** How a picture lies on a surface. It is kept in its material's metadata. */
export interface Laying {
  /** The width of one repeat in metres, or null for a picture that is shown once, whole. */
  readonly tile: number | null;
  /** The picture's width over its height. */
  readonly aspect: number;
}

export const TILE_LIMITS = [0.02, 50] as const;

export function layingOf(material: JsonObject | undefined): Laying | undefined {
  const laying = isJsonObject(material?.metadata) ? material.metadata.picture : undefined;
  return isJsonObject(laying) ? { tile: Number(laying.tile) || null, aspect: Number(laying.aspect) || 1 } : undefined;
}

export function isFrame(node: JsonObject | undefined): boolean {
  return isJsonObject(node?.metadata) && node.metadata.isFrame === true;
}

/** Each triangle takes the picture from the side that it most faces, the right way round, in metres or stretched once over it. */
function mapped(shape: JsonObject, scale: Vector3, isWhole: boolean): JsonObject {
  const box = boxRound(pointsOf(numbersOf(shape.positions)));
  const [middle, size] = [Vector3.Center(box.min, box.max), Vector3.Maximize(sizeOf(box), new Vector3().setAll(1e-6))];
  const triangles = trianglesOf(shape).map((corners) => {
    const [a, b, c] = corners.map(({ positions = [] }) => Vector3.FromArray(positions)) as [Vector3, Vector3, Vector3];
    const { x, y, z } = a.subtract(b).cross(c.subtract(b));
    const most = Math.max(Math.abs(x), Math.abs(y), Math.abs(z));
    return corners.map((corner): Corner => {
      const place = Vector3.FromArray(corner.positions ?? []);
      const at = isWhole ? place.subtract(middle).divide(size) : place.multiply(scale);
      const uvs =
        most === Math.abs(y)
          ? [at.x, at.z]
          : most === Math.abs(z)
            ? [-Math.sign(z) * at.x, at.y]
            : [Math.sign(x) * at.z, at.y];
      return { ...corner, uvs: uvs.map((value) => value + (isWhole ? 0.5 : 0)) };
    });
  });
  return shapeOfTriangles(triangles);
}

/** Keeps the seams and the shading that are painted on, without their colour, which would tint the picture. */
function bleached(shape: JsonObject): JsonObject {
  const colours = numbersOf(shape.colors);
  const channels = (3 * colours.length) / listOf(shape.positions).length;
  const levels = colours.map((_, at) => Color3.FromArray(colours, at - (at % channels)).toLuminance());
  const bright = levels.toSorted((a, b) => a - b)[Math.floor(0.75 * levels.length)] || 1;
  return {
    ...shape,
    colors: levels.map((level, at) => (at % channels === 3 ? (colours[at] ?? 1) : Math.min(1, level / bright))),
  };
}

/** Reshapes a mesh, and the uncut copy that it has if it is a wall. */
function reshaped(file: SceneFile, id: string, change: (shape: JsonObject, scale: Vector3) => JsonObject): SceneFile {
  const layout = new Layout(file);
  const meshes = file.meshes.filter((mesh) => mesh.id === id || (mesh.parentId === id && isUncut(mesh)));
  const shapes = meshes.map((mesh): JsonObject => ({
    ...change(layout.shapeOf(mesh) ?? {}, layout.scaleOf(mesh)),
    id: `mapped ${idOf(mesh)}`,
  }));
  const wearing = (node: JsonObject): JsonObject => {
    const shape = shapes[meshes.indexOf(node)];
    const verticesCount = listOf(shape?.positions).length / 3;
    const subMeshes =
      node.subMeshes && objectsIn(node.subMeshes).map((range) => ({ ...range, verticesStart: 0, verticesCount }));
    return shape ? { ...node, geometryId: shape.id, subMeshes } : node;
  };
  const others = withNodes(file, wearing);
  const kept = geometriesOf(others).filter((old) => !shapes.some((shape) => shape.id === old.id));
  return { ...others, geometries: { vertexData: [...kept, ...shapes] } };
}

/** Gives a mesh a material of its own that shows this picture. A frame takes the picture's proportions. */
export function coverWithPicture(file: SceneFile, id: string, path: string, { tile, aspect }: Laying): SceneFile {
  const layout = new Layout(file);
  const mesh = layout.find(id);
  const own = mesh && layout.ownBoxOf(mesh);
  if (!mesh || !own) throw new Error('Select a mesh to put the picture on.');
  const old = file.materials.find((material) => material.id === mesh.materialId && !material.customType);
  const isItsOwn =
    layingOf(old) && file.meshes.every((other) => other === mesh || other.materialId !== mesh.materialId);
  const name = isItsOwn
    ? textOf(old?.id)
    : claimName(`${textOf(mesh.name)} picture`, new Set(file.materials.map(idOf)));
  const material = {
    specular: [0, 0, 0],
    ...old,
    ...{ name, id: name, metadata: { picture: { tile, aspect } }, emissiveTexture: undefined },
    diffuse: Array<number>(3).fill(Math.max(0.75, ...numbersOf(old?.diffuse ?? [1]))),
    diffuseTexture: tile ? { name: path, uScale: 1 / tile, vScale: aspect / tile } : { name: path, wrapU: 0, wrapV: 0 },
  };
  const [, y = 1, z = 1] = numbersOf(mesh.scaling);
  const scaling = !tile && isFrame(mesh) ? [(y * aspect * sizeOf(own).y) / sizeOf(own).x, y, z] : mesh.scaling;
  const dressed = withNodes(
    { ...file, materials: [...file.materials.filter((other) => other.id !== name), material] },
    (node) => (node === mesh ? { ...mesh, materialId: name, scaling } : node),
  );
  return reshaped(dressed, id, (shape, scale) => mapped(bleached(shape), scale, !tile));
}

/**
 * Lays pictures afresh on what has changed: a surface that was given one in the inspector and has no UVs, and a tiled one
 * that has been resized.
 */
export function followPictures(before: SceneFile, after: SceneFile): SceneFile {
  const [old, now] = [new Layout(before), new Layout(after)];
  const materialOf = (file: SceneFile, mesh: JsonObject | undefined): JsonObject | undefined =>
    file.materials.find(({ id }) => id === mesh?.materialId);
  const hasPicture = (material: JsonObject | undefined): boolean =>
    Boolean(material?.diffuseTexture ?? material?.emissiveTexture);
  const needsLaying = (mesh: JsonObject): boolean => {
    const [was, material, shape] = [old.find(idOf(mesh)), materialOf(after, mesh), now.shapeOf(mesh)];
    if (!was || !shape || !hasPicture(material)) return false;
    if (!shape.uvs) return !hasPicture(materialOf(before, was));
    const spanOf = (layout: Layout, node: JsonObject): Vector3 =>
      sizeOf(layout.ownBoxOf(node) ?? boxRound([])).multiply(layout.scaleOf(node));
    return Boolean(layingOf(material)?.tile) && !spanOf(old, was).equalsWithEpsilon(spanOf(now, mesh), 1e-3);
  };
  return after.meshes
    .filter(needsLaying)
    .reduce<SceneFile>(
      (file, mesh) => reshaped(file, idOf(mesh), (shape, scale) => mapped(shape, scale, false)),
      after,
    );
}
