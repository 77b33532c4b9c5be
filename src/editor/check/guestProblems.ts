import type { Vector3 } from '@babylonjs/core/Maths/math.vector';
import type { Node } from '@babylonjs/core/node';
import type { Scene } from '@babylonjs/core/scene';
import { nodesWithRole } from '../../cafe/loading/nodesWithRole';
import { readFloorPlan } from '../../cafe/props/readFloorPlan';
import { findCutOff } from '../../rules/room/findCutOff';
import type { FloorProbe } from './FloorProbe';
import { type Problem, problemWith } from './SceneReport';

const WHAT = { queue: 'a place in the queue', seat: 'a seat' };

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
  const plan = readFloorPlan(scene);
  // The player's own walk judges the stations.
  const cutOff = findCutOff(plan).flatMap(({ spot, kind, cause }) =>
    kind === 'station' ? [] : [{ spot, kind, cause }],
  );
  if (cutOff.length === plan.queue.length + plan.seats.length && cutOff.length > 2) {
    return [
      problemWith(door, 'is the door, and no seat or place in the queue can be reached from it. Clear the way in.'),
    ];
  }
  return cutOff.map(({ spot, kind, cause }) => {
    const cure = cause === 'blocked' ? 'Clear a way to it, half a metre wide.' : 'Put it on the floor.';
    const node = scene.getNodeById(spot.id) ?? { name: spot.id };
    return problemWith(node, `is ${WHAT[kind]} that cannot be reached from the door. ${cure}`);
  });
}
