import { Ray } from '@babylonjs/core/Culling/ray';
import { Vector3 } from '@babylonjs/core/Maths/math.vector';
import type { AbstractMesh } from '@babylonjs/core/Meshes/abstractMesh';
import type { Scene } from '@babylonjs/core/scene';
import { roomBoxes } from '../../cafe/light/roomBox';
import { nodesWithRole } from '../../cafe/loading/nodesWithRole';
import { readFloorPlan } from '../../cafe/props/readFloorPlan';
import { distanceToFootprint } from '../../rules/room/footprint';
import { isDoorway } from '../layout/openings';
import { type Problem, sceneProblem } from './SceneReport';

/** In metres: under any window sill, and over any step. */
const SHIN_HEIGHT = 0.25;
/** In metres: from the floor's edge, inwards and outwards, and along it between two looks. */
const [INSIDE, OUTSIDE, SPACING] = [0.9, 0.6, 0.4];
const DOORWAY_REACH = 1.7;

function doorsOf(scene: Scene): Vector3[] {
  const doorways = scene.meshes.filter(isDoorway);
  return [...doorways, ...nodesWithRole(scene, 'door').map(({ node }) => node)].map((node) =>
    node.computeWorldMatrix(true).getTranslation(),
  );
}

/** Looks outwards from all along the floor's edge, wherever the player can stand by it, for a wall that is not there. */
export function holeProblems(scene: Scene, standing: readonly Vector3[]): Problem[] {
  const { indoors, floors } = roomBoxes(scene);
  const { min, max } = indoors;
  const isOverFloor = ({ x, z }: Vector3): boolean =>
    floors.some((floor) => x >= floor.min.x && x <= floor.max.x && z >= floor.min.z && z <= floor.max.z);
  const shown = scene.meshes.filter(
    (mesh) => mesh.isVisible && mesh.isEnabled() && mesh.getTotalVertices() > 0 && !mesh.hasVertexAlpha,
  );
  for (const mesh of shown) mesh.computeWorldMatrix(true);
  const [doors, { openAir = [] }] = [doorsOf(scene), readFloorPlan(scene)];
  const isBlocked = (from: Vector3, to: Vector3): boolean => {
    const [low, high, ray] = [Vector3.Minimize(from, to), Vector3.Maximize(from, to), Ray.CreateNewFromTo(from, to)];
    const isHit = (mesh: AbstractMesh): boolean =>
      mesh.getBoundingInfo().boundingBox.intersectsMinMax(low, high) && ray.intersectsMesh(mesh, true).hit;
    return shown.some(isHit);
  };
  const sides = [
    ['x', 'z', min, -1],
    ['x', 'z', max, 1],
    ['z', 'x', min, -1],
    ['z', 'x', max, 1],
  ] as const;
  return sides.flatMap(([axis, along, edge, sign]) => {
    for (let place = min[along] + INSIDE; place <= max[along] - INSIDE; place += SPACING) {
      const pointAt = (out: number): Vector3 =>
        Object.assign(new Vector3(0, (standing[0]?.y ?? 0) + SHIN_HEIGHT, 0), {
          [axis]: edge[axis] + sign * out,
          [along]: place,
        });
      const [from, to] = [pointAt(-INSIDE), pointAt(OUTSIDE)];
      const isNear = (other: Vector3, metres: number): boolean =>
        Math.hypot(other.x - from.x, other.z - from.z) < metres;
      // A courtyard has no wall, and needs none.
      if (!isOverFloor(from) || openAir.some((area) => distanceToFootprint(from, area) === 0)) continue;
      if (
        doors.some((door) => isNear(door, DOORWAY_REACH)) ||
        !standing.some((feet) => isNear(feet, SPACING)) ||
        isBlocked(from, to)
      )
        continue;
      const { x, z } = pointAt(0);
      return sceneProblem(
        `The wall has a hole at x ${x.toFixed(1)}, z ${z.toFixed(1)}, where the outside shows through. Close it, or move walls with Resize under Room.`,
      );
    }
    return [];
  });
}
