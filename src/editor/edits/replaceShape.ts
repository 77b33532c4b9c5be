import type { Marks } from '../../cafe/schema/marks';
import { readMarks } from '../../cafe/schema/readMarks';
import type { JsonObject, SceneFile } from '../../cafe/schema/sceneFile';
import { family } from '../format/family';
import { idOf, textOf } from '../format/json';
import { withMarks } from '../format/withMarks';
import { copyNodes } from './copyNodes';
import { deleteNodes } from './deleteNodes';
import { withPropMeshes } from './insertProp';
import { partsOf } from './parts';
import type { PropFile } from './PropFile';

const KEPT = ['name', 'id', 'parentId', 'position', 'rotation', 'rotationQuaternion', 'scaling', 'isEnabled', 'tags'];

function colliderOf(mesh: JsonObject): Marks['collider'] {
  return readMarks(mesh.metadata).marks.collider;
}

function replaceOne(file: SceneFile, old: JsonObject, prop: PropFile): SceneFile {
  const oldParts = partsOf(file, old);
  const rest = deleteNodes(file, [old, ...oldParts]);
  const meshes = family(prop.file, idOf(prop.root));
  // What blocked the way still does, with the new shape's own collider where it has one.
  const wasSolid = [old, ...oldParts].map(colliderOf).find(Boolean);
  const collider = meshes.some(colliderOf) ? colliderOf(prop.root) : wasSolid;
  const root = {
    ...prop.root,
    ...Object.fromEntries(KEPT.map((key) => [key, old[key]])),
    metadata: withMarks(old.metadata, { ...readMarks(old.metadata).marks, collider }),
  };
  const copies = copyNodes(rest, meshes, textOf(old.name));
  for (const [id, copy] of copies) copies.set(id, id === prop.root.id ? root : { ...copy, parentId: old.id });
  return withPropMeshes(rest, prop, copies);
}

/** Gives each mesh the prop's shape and parts. Its name, place and role stay, and so does whatever stands on it. */
export function replaceShape(file: SceneFile, meshes: readonly JsonObject[], prop: PropFile): SceneFile {
  return meshes.reduce<SceneFile>((edited, mesh) => replaceOne(edited, mesh, prop), file);
}
