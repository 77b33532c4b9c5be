import { Vector3 } from '@babylonjs/core/Maths/math.vector';
import type { Scene } from '@babylonjs/core/scene';
import { readFloorPlan } from '../../cafe/props/readFloorPlan';
import type { PropFile } from '../edits/PropFile';
import { isFrame } from '../layout/coverWithPicture';
import { findClearFloor } from '../layout/findClearFloor';
import { boxRound, Layout } from '../layout/Layout';
import { openingOf } from '../layout/openings';
import type { Viewport } from './Viewport';

/** In metres. Lower than this is the floor, or a rug on it. */
const ON_THE_FLOOR = 0.1;

/** Where a new prop goes: a window, door or frame on the wall in view, and a solid thing out of the guests' way. */
export function landingOf(
  viewport: Viewport,
  scene: Scene,
  { file, root }: PropFile,
): { position: Vector3; yaw: number } {
  const isOpening = openingOf(root) !== undefined;
  if (isOpening || isFrame(root)) {
    const wall = viewport.wallInView();
    if (!wall) throw new Error('Look at the wall that it should go on, and add it again.');
    return { ...wall, position: isOpening ? wall.position.multiplyByFloats(1, 0, 1) : wall.position };
  }
  const [place, layout] = [viewport.placeInView(), new Layout(file)];
  const solids = file.meshes.filter((mesh) => layout.marksOf(mesh).collider).map((mesh) => layout.boxOf(mesh));
  if (solids.length === 0) return { position: place, yaw: 0 };
  const { min, max } = boxRound(solids.flatMap((box) => [box.min, box.max]));
  const [width, depth] = [2 * Math.max(-min.x, max.x), 2 * Math.max(-min.z, max.z)];
  if (place.y > ON_THE_FLOOR && Math.max(width, depth) < 0.45) return { position: place, yaw: 0 };
  const { x, z } = findClearFloor(readFloorPlan(scene), place, width, depth);
  return { position: new Vector3(x, 0, z), yaw: 0 };
}
