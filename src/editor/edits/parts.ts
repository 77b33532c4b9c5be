import type { RoleName } from '../../cafe/schema/marks';
import { readMarks } from '../../cafe/schema/readMarks';
import { type JsonObject, nodesOf, type SceneFile } from '../../cafe/schema/sceneFile';
import { numbersOf } from '../format/json';

const PART_ROLES: readonly (RoleName | undefined)[] = [undefined, 'lamp', 'spout', 'weather'];

/** A prop's leaves, light and shadow lie at its origin, and its colliders are unseen. A vase on a table is neither. */
export function partsOf(file: SceneFile, root: JsonObject): JsonObject[] {
  if (!root.geometryId) return [];
  const isAtOrigin = (mesh: JsonObject): boolean => numbersOf(mesh.position).every((value) => value === 0);
  return file.meshes
    .filter((mesh) => mesh.parentId === root.id && (isAtOrigin(mesh) || mesh.isVisible === false))
    .filter((mesh) => PART_ROLES.includes(readMarks(mesh.metadata).marks.role))
    .filter((mesh) => !nodesOf(file).some((node) => node.parentId === mesh.id));
}

/** The prop that a mesh is a part of, else the mesh itself. */
export function wholeOf(file: SceneFile, id: string): JsonObject | undefined {
  const mesh = file.meshes.find((entry) => entry.id === id);
  const parent = file.meshes.find((entry) => entry.id === mesh?.parentId);
  return mesh && parent && partsOf(file, parent).includes(mesh) ? parent : mesh;
}

/** Every mesh of the same shape as this one, itself included. */
export function copiesOf(file: SceneFile, id: string): JsonObject[] {
  const shape = file.meshes.find((mesh) => mesh.id === id)?.geometryId;
  return shape ? file.meshes.filter((mesh) => mesh.geometryId === shape) : [];
}
