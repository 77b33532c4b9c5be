import type { Vector3 } from '@babylonjs/core/Maths/math.vector';
import type { Node } from '@babylonjs/core/node';
import type { Scene } from '@babylonjs/core/scene';
import { readFloorPlan } from '../../cafe/guests/readFloorPlan';
import { nodesWithRole } from '../../cafe/loading/nodesWithRole';
import { SEAT_REACH } from '../../cafe/navigation/WalkGrid';
import type { FloorProbe } from './FloorProbe';
import { type Problem, problemWith } from './SceneReport';

/** Guests walk on the level of the door. In metres. */
const LEVEL_TOLERANCE = 0.3;

function placeOf(node: Node): Vector3 {
  return node.computeWorldMatrix(true).getTranslation();
}

/** Whether guests can come in, queue and sit, by the same grid that they walk on in the game. */
export function guestProblems(scene: Scene, probe: FloorProbe): Problem[] {
  const door = nodesWithRole(scene, 'door')[0]?.node;
  const queue = nodesWithRole(scene, 'queue');
  if (!door || queue.length === 0) return [];
  if (!probe.floorUnder(placeOf(door))) {
    return [problemWith(door, 'is the door, and is over no floor. Put it on the floor, just inside the entrance.')];
  }
  const { grid } = readFloorPlan(scene);
  const goals = [
    ...queue.map(({ node }) => ({ node, what: 'a place in the queue', reach: 0 })),
    ...nodesWithRole(scene, 'seat').map(({ node }) => ({ node, what: 'a seat', reach: SEAT_REACH })),
  ];
  const isLevel = (node: Node): boolean => Math.abs(placeOf(node).y - placeOf(door).y) <= LEVEL_TOLERANCE;
  const cutOff = goals.filter(({ node, reach }) => !isLevel(node) || !grid.path(placeOf(door), placeOf(node), reach));
  if (cutOff.length === goals.length && goals.length > 2) {
    return [
      problemWith(door, 'is the door, and no seat or place in the queue can be reached from it. Clear the way in.'),
    ];
  }
  return cutOff.map(({ node, what }) => {
    const cure = isLevel(node) ? 'Clear a way to it, half a metre wide.' : 'Put it on the floor.';
    return problemWith(node, `is ${what} that cannot be reached from the door. ${cure}`);
  });
}
