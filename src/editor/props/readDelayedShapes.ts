import { isJsonObject, type JsonObject, type SceneFile } from '../../cafe/schema/sceneFile';
import { textOf, without } from '../format/json';
import { geometriesOf } from '../format/shareGeometries';
import { type ChosenFile, findCompanion } from './findCompanion';

const ATTRIBUTES = ['positions', 'normals', 'uvs', 'uvs2', 'colors', 'indices', 'subMeshes'];

/** A `.babylonbinarymeshdata` file holds 32-bit numbers, at the places that the mesh's `_binaryInfo` gives. */
function readBinary(layout: JsonObject, bytes: Uint8Array): JsonObject {
  const { buffer } = Uint8Array.from(bytes);
  const shape: Record<string, number[]> = {};
  for (const name of ATTRIBUTES) {
    const place = layout[`${name}AttrDesc`];
    if (!isJsonObject(place)) continue;
    const Numbers = name === 'indices' || name === 'subMeshes' ? Int32Array : Float32Array;
    const count = Number(place.count) * (name === 'subMeshes' ? 5 : 1);
    shape[name] = [...new Numbers(buffer, Number(place.offset), count)];
  }
  const ranges = shape.subMeshes ?? [];
  const subMeshes = Array.from({ length: ranges.length / 5 }, (_, index) => {
    const [materialIndex, verticesStart, verticesCount, indexStart, indexCount] = ranges.slice(index * 5);
    return { materialIndex, verticesStart, verticesCount, indexStart, indexCount };
  });
  return { ...shape, subMeshes };
}

/** Brings in the shapes that a scene keeps in files of their own. Each that cannot be had is added to `notes`. */
export function readDelayedShapes(file: SceneFile, files: readonly ChosenFile[], notes: string[]): SceneFile {
  const read = (entry: JsonObject): JsonObject => {
    const address = textOf(entry.delayLoadingFile);
    if (!address) return entry;
    const bare = without(entry, ['delayLoadingFile', '_binaryInfo', 'geometryId', 'geometryUniqueId', 'subMeshes']);
    const bytes = findCompanion(files, address)?.bytes;
    const layout = entry['_binaryInfo'];
    let cure = 'choose that file together with the model';
    try {
      if (bytes && isJsonObject(layout)) return { ...bare, ...readBinary(layout, bytes) };
      if (bytes) return { ...bare, ...(JSON.parse(new TextDecoder().decode(bytes)) as JsonObject) };
    } catch {
      cure = 'that file is damaged or cut off';
    }
    notes.push(`the shape of "${entry.name ?? entry.id}", which is in "${address}": ${cure}`);
    return bare;
  };
  return { ...file, meshes: file.meshes.map(read), geometries: { vertexData: geometriesOf(file).map(read) } };
}
