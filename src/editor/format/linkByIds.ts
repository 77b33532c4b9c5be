import { type Json, type JsonObject, nodesOf, objectsIn, type SceneFile } from '../../cafe/schema/sceneFile';
import { claimName, idOf, listOf, textOf, without } from './json';

/** What an instance does not inherit from its source. */
const OWN = [
  ...['uniqueId', 'metadata', 'parentId', 'parentInstanceIndex', 'animations', 'isEnabled', 'isVisible'],
  ...['rotation', 'rotationQuaternion', 'localMatrix', 'pivotMatrix'],
];

/** Finds an entry as Babylon's loader does: a number is a `uniqueId`, and a text is the last entry with that `id`. */
function indexOf(entries: readonly JsonObject[]): Map<Json | undefined, JsonObject> {
  const index = new Map<Json | undefined, JsonObject>();
  for (const entry of entries) {
    if (typeof entry.uniqueId === 'number') index.set(entry.uniqueId, entry);
    if (idOf(entry)) index.set(idOf(entry), entry);
  }
  return index;
}

function uniqueIds(entries: readonly JsonObject[], fallback: string): Map<JsonObject | undefined, string> {
  const taken = new Set(entries.map(idOf));
  const seen = new Set(['']);
  const ids = new Map<JsonObject | undefined, string>();
  for (const entry of entries) {
    const id = idOf(entry);
    ids.set(entry, seen.has(id) ? claimName(id || textOf(entry.name) || fallback, taken) : id);
    seen.add(id);
  }
  return ids;
}

/**
 * Gives everything an `id` of its own and links by it, because `uniqueId`s are renumbered on every load. Instances
 * become meshes that share a geometry: each copy can then be recoloured or deleted alone, and the game merges them anyway.
 */
export function linkByIds(file: SceneFile): SceneFile {
  const nodes = nodesOf(file);
  const materials = [...file.materials, ...file.multiMaterials];
  const nodeIds = uniqueIds(nodes, 'node');
  const materialIds = uniqueIds(materials, 'material');
  const nodeIndex = indexOf(nodes);
  const materialIndex = indexOf(materials);
  const meshes = file.meshes.flatMap((mesh) => [mesh, ...objectsIn(mesh.instances)]);

  const meshList = (ids: Json | undefined): string[] => {
    const listed = new Set(listOf(ids));
    return meshes.flatMap((mesh) => (listed.has(idOf(mesh)) ? (nodeIds.get(mesh) ?? []) : [])).sort();
  };
  const materialId = (uniqueId: Json | undefined, id: Json | undefined): Json =>
    materialIds.get(materialIndex.get(uniqueId) ?? materialIndex.get(id)) ?? id ?? null;
  const link = (node: JsonObject): JsonObject => {
    const named = nodeIndex.get(node.parentId);
    const instance = textOf(node.parentInstanceIndex);
    const parent = instance ? objectsIn(named?.instances)[Number(instance)] : named;
    const id = nodeIds.get(node);
    return {
      ...without(node, ['uniqueId', 'parentInstanceIndex', 'instances']),
      id,
      name: textOf(node.name) || id,
      parentId: nodeIds.get(parent) ?? node.parentId,
    };
  };

  return {
    ...file,
    activeCameraID: nodeIds.get(
      file.cameras.find((camera) => camera.id === (file.activeCameraID ?? file.activeCamera)),
    ),
    cameras: file.cameras.map(link),
    transformNodes: file.transformNodes.map(link),
    lights: file.lights.map((light) => ({
      ...link(light),
      excludedMeshesIds: meshList(light.excludedMeshesIds),
      includedOnlyMeshesIds: meshList(light.includedOnlyMeshesIds),
    })),
    meshes: file.meshes.flatMap((entry) => {
      const mesh = {
        ...without(link(entry), ['materialUniqueId']),
        materialId: materialId(entry.materialUniqueId, entry.materialId),
      };
      const copies = objectsIn(entry.instances).map((instance) => ({
        ...without(mesh, OWN),
        ...without(link(instance), ['isPickable']),
        pickable: instance.pickable ?? instance.isPickable,
      }));
      return [mesh, ...copies];
    }),
    materials: file.materials.map((material) => ({
      ...without(material, ['uniqueId']),
      id: materialIds.get(material),
    })),
    multiMaterials: file.multiMaterials.map((multi) => ({
      ...without(multi, ['uniqueId', 'materialsUniqueIds']),
      id: materialIds.get(multi),
      materials: listOf(multi.materials).map((id, slot) => materialId(listOf(multi.materialsUniqueIds)[slot], id)),
    })),
    shadowGenerators: file.shadowGenerators.map((generator) => ({
      ...without(generator, ['id']),
      lightId: nodeIds.get(file.lights.find((light) => light.id === generator.lightId)) ?? generator.lightId,
      renderList: meshList(generator.renderList),
    })),
  };
}
