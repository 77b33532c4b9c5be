import type { Json, JsonObject, SceneFile } from '../../cafe/schema/sceneFile';
import { family } from '../format/family';
import { idOf, listOf, numbersOf } from '../format/json';
import { copyNodes } from './copyNodes';
import type { Edit } from './PropFile';

/** Metres along x, so that the copy does not hide inside the original. */
const OFFSET = 0.5;

/** Copies a node with all that hangs from it. */
export function duplicateNode(file: SceneFile, id: string): Edit {
  const [root = {}, ...rest] = family(file, id);
  const position = root.position && numbersOf(root.position).map((value, axis) => value + (axis === 0 ? OFFSET : 0));
  const copies = copyNodes(file, [{ ...root, position }, ...rest]);
  const withCopies = (nodes: readonly JsonObject[]): JsonObject[] => [
    ...nodes,
    ...nodes.map((node) => copies.get(idOf(node))).filter((copy) => copy !== undefined),
  ];
  const listWithCopies = (ids: Json | undefined): Json[] => [
    ...listOf(ids),
    ...[...copies].filter(([original]) => listOf(ids).includes(original)).map(([, copy]) => idOf(copy)),
  ];
  return {
    selectedId: idOf(copies.get(id) ?? {}),
    file: {
      ...file,
      meshes: withCopies(file.meshes),
      transformNodes: withCopies(file.transformNodes),
      cameras: withCopies(file.cameras),
      lights: withCopies(file.lights).map((light) => ({
        ...light,
        excludedMeshesIds: listWithCopies(light.excludedMeshesIds),
        includedOnlyMeshesIds: listWithCopies(light.includedOnlyMeshesIds),
      })),
      shadowGenerators: file.shadowGenerators.map((generator) => ({
        ...generator,
        renderList: listWithCopies(generator.renderList),
      })),
    },
  };
}
