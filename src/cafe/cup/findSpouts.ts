import { Ray } from '@babylonjs/core/Culling/ray';
import { Vector3 } from '@babylonjs/core/Maths/math.vector';
import { AbstractMesh } from '@babylonjs/core/Meshes/abstractMesh';
import type { Scene } from '@babylonjs/core/scene';
import { type PourSource, RUSH_POURS } from '../../content/pours';
import { nodesWithRole } from '../loading/nodesWithRole';
import { marksOf, ownerOf } from '../rendering/owners';

/** In the world: where the stream comes out, and where the cup stands to catch it. */
export interface Spout {
  readonly tip: Vector3;
  readonly rest: Vector3;
}

/** In metres. Under a lower spout the cup would have to shrink out of all reason. */
export const LOWEST_SPOUT = 0.12;

/** The cup stands on whatever part of the station is under the spout, or else level with the station's base. */
export function findSpouts(scene: Scene): Map<PourSource, Spout> {
  const spouts = new Map<PourSource, Spout>();
  for (const { node } of nodesWithRole(scene, 'spout')) {
    const station = ownerOf(node);
    const marks = marksOf(station);
    const source = marks.role === 'station' && RUSH_POURS[marks.ingredient].source;
    if (!station || !source) continue;
    const tip = node.computeWorldMatrix(true).getTranslation();
    const parts = [station, ...station.getChildMeshes()].filter(
      (part) => part instanceof AbstractMesh && part.isVisible,
    );
    for (const part of parts) part.computeWorldMatrix(true);
    const below = new Ray(tip.subtractFromFloats(0, 0.01, 0), Vector3.Down()).intersectsMeshes(parts as AbstractMesh[]);
    const y = below[0]?.pickedPoint?.y ?? station.getWorldMatrix().getTranslation().y;
    if (tip.y - y >= LOWEST_SPOUT) spouts.set(source, { tip, rest: new Vector3(tip.x, y, tip.z) });
  }
  return spouts;
}
