import { Vector3 } from '@babylonjs/core/Maths/math.vector';
import { TransformNode } from '@babylonjs/core/Meshes/transformNode';
import type { Scene } from '@babylonjs/core/scene';
import { nodesWithRole } from '../../cafe/loading/nodesWithRole';
import { PLAYER_HEIGHT } from '../../cafe/player/playerSize';
import { FITTINGS } from '../../rules/room/FloorPlan';
import { ARM_REACH } from '../../rules/room/WalkGrid';
import { ROOM_SIZE } from '../layout/resizeRoom';
import type { FloorProbe } from './FloorProbe';
import { holeProblems } from './holeProblems';
import { type Problem, problemWith } from './SceneReport';

/** In metres. */
const CELL = 0.125;
/** In square metres: the largest room, and half as much again of terrace. A search that covers more has left the café. */
const LARGEST_AREA = 1.5 * ROOM_SIZE[1] ** 2;
const NEIGHBOURS = [
  [1, 0],
  [-1, 0],
  [0, 1],
  [0, -1],
] as const;

interface Walk {
  /** Everywhere that the player can stand. */
  readonly places: readonly Vector3[];
  /** By the name of the floor that ends, the first place where the player can walk off it. */
  readonly gaps: ReadonlyMap<string, Vector3>;
}

function where({ x, z }: Vector3): string {
  return `x ${x.toFixed(1)}, z ${z.toFixed(1)}`;
}

function walkFrom(start: Vector3, floor: string, probe: FloorProbe): Walk {
  const open = [{ column: 0, row: 0, feet: start, floor }];
  const seen = new Set(['0,0']);
  const gaps = new Map<string, Vector3>();
  for (const from of open) {
    if (open.length * CELL ** 2 > LARGEST_AREA) break;
    for (const [across, along] of NEIGHBOURS) {
      const [column, row] = [from.column + across, from.row + along];
      if (seen.has(`${column},${row}`)) continue;
      seen.add(`${column},${row}`);
      const feet = new Vector3(start.x + column * CELL, from.feet.y, start.z + row * CELL);
      if (probe.obstacleAt(feet) !== undefined) continue;
      const ground = probe.floorUnder(feet);
      if (ground) open.push({ column, row, feet: feet.set(feet.x, ground.point.y, feet.z), floor: ground.name });
      else if (!gaps.has(from.floor)) gaps.set(from.floor, feet);
    }
  }
  return { places: open.map(({ feet }) => feet), gaps };
}

function canReach(thing: TransformNode, places: readonly Vector3[], probe: FloorProbe): boolean {
  const { min, max } = thing.getHierarchyBoundingVectors(true);
  const middle = Vector3.Center(min, max);
  return places.some((feet) => {
    const shoulder = feet.add(new Vector3(0, PLAYER_HEIGHT * 0.85, 0));
    if (Vector3.Distance(shoulder, middle) > ARM_REACH) return false;
    const point = probe.firstHit(shoulder, middle)?.point;
    // A hit on the thing's own bounds is its own collider.
    return !point || Vector3.Distance(Vector3.Clamp(point, min, max), point) < 0.02;
  });
}

/** Walks the whole room from the spawn, among the colliders that the game will build. */
export function playerProblems(scene: Scene, probe: FloorProbe): Problem[] {
  const spawn = nodesWithRole(scene, 'spawn')[0]?.node;
  if (!(spawn instanceof TransformNode)) return [];
  const start = spawn.computeWorldMatrix(true).getTranslation();
  const obstacle = probe.obstacleAt(start);
  if (obstacle !== undefined) {
    return [problemWith(spawn, `is the spawn, and is inside the collider of "${obstacle}". Move one of them away.`)];
  }
  const floor = probe.floorUnder(start);
  if (!floor) {
    return [
      problemWith(spawn, 'is the spawn, and is over no floor. Put it on the floor, and give the floor a collider.'),
    ];
  }
  const { places, gaps } = walkFrom(floor.point, floor.name, probe);
  const problems = [...gaps].map(([name, place]) =>
    problemWith(
      scene.getMeshByName(name) ?? { name },
      `ends in a gap at ${where(place)}, where the player would fall through. Extend it, close the way with a collider, or move walls with Resize under Room.`,
    ),
  );
  if (places.length * CELL ** 2 > LARGEST_AREA) {
    const fault = `is the spawn, and the player can walk out of the café from it, past ${where(places.at(-1) ?? start)}.`;
    problems.push(problemWith(spawn, `${fault} Close the room with walls that have colliders.`));
  }
  for (const { node, role } of (['station', ...FITTINGS] as const).flatMap((name) => nodesWithRole(scene, name))) {
    if (!(node instanceof TransformNode) || canReach(node, places, probe)) continue;
    const cure = `Put it in plain view, within ${ARM_REACH} m of where the player can stand.`;
    problems.push(problemWith(node, `is a ${role.role} that cannot be reached from the spawn. ${cure}`));
  }
  // A floor that stops short has no wall at its edge, and that is one fault, not two.
  return gaps.size > 0 ? problems : [...problems, ...holeProblems(scene, places)];
}
