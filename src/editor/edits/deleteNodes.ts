import type { JsonObject, SceneFile } from '../../cafe/schema/sceneFile';
import { idOf, listOf, textOf } from '../format/json';

/** The scene without these nodes, and without the shadows of any light among them. */
export function deleteNodes(file: SceneFile, nodes: readonly JsonObject[]): SceneFile {
  const gone = new Set(nodes.map(idOf));
  const remaining = (entries: readonly JsonObject[]): JsonObject[] => entries.filter((node) => !gone.has(idOf(node)));
  return {
    ...file,
    meshes: remaining(file.meshes),
    transformNodes: remaining(file.transformNodes),
    cameras: remaining(file.cameras),
    lights: remaining(file.lights),
    shadowGenerators: file.shadowGenerators
      .filter(({ lightId }) => !gone.has(textOf(lightId)))
      .map((generator) => ({
        ...generator,
        renderList: listOf(generator.renderList).filter((id) => !gone.has(textOf(id))),
      })),
  };
}
