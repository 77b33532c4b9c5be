import { TargetCamera } from '@babylonjs/core/Cameras/targetCamera';
import { AbstractMesh } from '@babylonjs/core/Meshes/abstractMesh';
import { TransformNode } from '@babylonjs/core/Meshes/transformNode';
import type { Node } from '@babylonjs/core/node';
import type { Scene } from '@babylonjs/core/scene';
import { RUSH_INGREDIENTS, type RushIngredient } from '../../content/rush';
import type { Role, VIEWS } from '../schema/marks';
import { readMarks } from '../schema/readMarks';
import { ESSENTIAL_ROLES, roleLabel } from '../schema/roles';
import { CafeLoadError } from './CafeLoadError';
import { nodesWithRole } from './nodesWithRole';

export type View = (typeof VIEWS)[number];

export interface Landmarks {
  readonly camera: TargetCamera;
  readonly spawn: TransformNode;
  readonly views: Readonly<Record<View, TargetCamera>>;
  readonly stations: ReadonlyMap<RushIngredient, TransformNode>;
  readonly menuBoards: readonly AbstractMesh[];
}

function nodeWith(scene: Scene, wanted: Role): Node | undefined {
  return nodesWithRole(scene, wanted.role).find(({ role }) => roleLabel(role) === roleLabel(wanted))?.node;
}

function refuseMissingRoles(scene: Scene): void {
  const missing = ESSENTIAL_ROLES.filter((role) => !nodeWith(scene, role));
  if (missing.length === 0) return;
  const misspelt = scene
    .getNodes()
    .flatMap((node) => readMarks(node.metadata).faults.map((fault) => ` "${node.name}" ${fault}`));
  const message = `No node has the role ${missing.map(roleLabel).join(', ')}.${misspelt[0] ?? ''}`;
  throw new CafeLoadError('sceneDamaged', message);
}

export function findLandmarks(scene: Scene): Landmarks {
  refuseMissingRoles(scene);
  const find = <Kind extends Node>(role: Role, kind: abstract new (...args: never[]) => Kind, what: string): Kind => {
    const node = nodeWith(scene, role);
    if (node instanceof kind) return node;
    throw new CafeLoadError('sceneDamaged', `"${node?.name}" has the role ${roleLabel(role)}, but is not ${what}.`);
  };
  const camera = (role: Role): TargetCamera => find(role, TargetCamera, 'a camera');
  const prop = (role: Role): TransformNode => find(role, TransformNode, 'a mesh or a transform node');
  return {
    camera: camera({ role: 'player' }),
    spawn: prop({ role: 'spawn' }),
    views: { home: camera({ role: 'view', view: 'home' }), counter: camera({ role: 'view', view: 'counter' }) },
    stations: new Map(RUSH_INGREDIENTS.map((ingredient) => [ingredient, prop({ role: 'station', ingredient })])),
    menuBoards: nodesWithRole(scene, 'menuBoard')
      .map(({ node }) => node)
      .filter((node) => node instanceof AbstractMesh),
  };
}
