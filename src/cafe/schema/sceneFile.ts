export type Json = string | number | boolean | null | Json[] | JsonObject;
export interface JsonObject {
  [key: string]: Json | undefined;
}

/** The lists of a `.babylon` file that hold named things. `parseSceneFile` makes sure that each is a list of objects. */
export const SCENE_LISTS = [
  'cameras',
  'lights',
  'shadowGenerators',
  'materials',
  'multiMaterials',
  'transformNodes',
  'meshes',
] as const;

/** A parsed `.babylon` file. */
export type SceneFile = JsonObject & Record<(typeof SCENE_LISTS)[number], JsonObject[]>;

export function isJsonObject(value: unknown): value is JsonObject {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** The objects of a list that may be absent or null, as exporters differ. */
export function objectsIn(list: Json | undefined): JsonObject[] {
  return Array.isArray(list) ? list.filter(isJsonObject) : [];
}

/** Every mesh, instance, transform node, light and camera of the file. */
export function nodesOf(file: SceneFile): JsonObject[] {
  const meshes = file.meshes.flatMap((mesh) => [mesh, ...objectsIn(mesh.instances)]);
  return [...file.transformNodes, ...meshes, ...file.lights, ...file.cameras];
}
