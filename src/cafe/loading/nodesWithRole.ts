import type { Node } from '@babylonjs/core/node';
import type { Scene } from '@babylonjs/core/scene';
import type { Role, RoleName } from '../schema/marks';
import { readMarks } from '../schema/readMarks';

export interface Marked<Name extends RoleName> {
  readonly node: Node;
  readonly role: Extract<Role, { role: Name }>;
}

export function nodesWithRole<Name extends RoleName>(scene: Scene, name: Name): Marked<Name>[] {
  return [...scene.transformNodes, ...scene.meshes, ...scene.lights, ...scene.cameras].flatMap((node) => {
    const { marks } = readMarks(node.metadata);
    return marks.role === name ? [{ node, role: marks as Marked<Name>['role'] }] : [];
  });
}
