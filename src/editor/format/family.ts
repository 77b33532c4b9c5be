import { type JsonObject, nodesOf, type SceneFile } from '../../cafe/schema/sceneFile';
import { idOf, textOf } from './json';

/** A node and all that hangs from it, parents first. The file must be linked by ids. */
export function family(file: SceneFile, id: string): JsonObject[] {
  const nodes = nodesOf(file);
  const members = new Set(nodes.filter((node) => node.id === id));
  for (const member of members) {
    for (const node of nodes) if (textOf(node.parentId) === idOf(member)) members.add(node);
  }
  return [...members];
}
