import type { Marks } from '../../cafe/schema/marks';
import { readMarks } from '../../cafe/schema/readMarks';
import { isUniqueRole, roleLabel } from '../../cafe/schema/roles';
import { type JsonObject, nodesOf, type SceneFile } from '../../cafe/schema/sceneFile';
import { claimName, idOf, textOf } from '../format/json';
import { withMarks } from '../format/withMarks';

/** A copy cannot take a role that only one node may have. A place in the queue becomes the next one. */
function marksOfCopy(marks: Marks, present: readonly Marks[]): Marks {
  if (!marks.role || !isUniqueRole(marks)) return marks;
  if (!present.some((other) => other.role && roleLabel(other) === roleLabel(marks))) return marks;
  if (marks.role !== 'queue') return marks.collider ? { collider: marks.collider } : {};
  return { ...marks, place: Math.max(...present.map((other) => (other.role === 'queue' ? other.place : 0))) + 1 };
}

/**
 * Copies for `file` of a family of nodes, root first, by the id of each original. Their names and ids are new, and a
 * part follows its root: the copy of "Fern shadow" is "Fern 2 shadow". `rootName` is for a root that already has one.
 */
export function copyNodes(file: SceneFile, nodes: readonly JsonObject[], rootName?: string): Map<string, JsonObject> {
  const taken = new Set(nodesOf(file).flatMap((node) => [idOf(node), textOf(node.name)]));
  const present = nodesOf(file).map((node) => readMarks(node.metadata).marks);
  const oldStem = textOf(nodes[0]?.name);
  const stem = rootName ?? claimName(oldStem, taken);
  const copies = new Map<string, JsonObject>();
  for (const node of nodes) {
    const oldName = textOf(node.name);
    const wanted = oldName.startsWith(oldStem) ? stem + oldName.slice(oldStem.length) : oldName;
    const name = node === nodes[0] ? stem : claimName(wanted, taken);
    const { marks, faults } = readMarks(node.metadata);
    const own = marksOfCopy(marks, present);
    present.push(own);
    copies.set(idOf(node), {
      ...node,
      id: name,
      name,
      parentId: copies.get(textOf(node.parentId))?.id ?? node.parentId,
      metadata: faults.length > 0 ? node.metadata : withMarks(node.metadata, own),
    });
  }
  return copies;
}
