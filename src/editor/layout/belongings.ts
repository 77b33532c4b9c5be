import { Matrix, Vector3 } from '@babylonjs/core/Maths/math.vector';
import type { JsonObject } from '../../cafe/schema/sceneFile';
import { type Layout, sizeOf } from './Layout';
import { isDoorway } from './openings';

/** In metres: how far beside and above a piece of furniture a thing may be and still be on it. */
const [BESIDE, ABOVE] = [0.08, 0.45];
/** In metres. A floor is lower than furniture, and a wall is higher. */
const FURNITURE_HEIGHT = { least: 0.3, most: 1.6 };
/** In metres: from the counter to its back bar, and from a doorway to its marker. */
const [BEHIND_THE_BAR, BY_THE_DOOR] = [3.5, 1.5];

function isFurniture(layout: Layout, node: JsonObject): boolean {
  const { y } = sizeOf(layout.boxOf(node));
  return layout.marksOf(node).collider !== undefined && y > FURNITURE_HEIGHT.least && y < FURNITURE_HEIGHT.most;
}

/** The props that stand on a piece of furniture or are fixed to it, without being its children. */
function carriedBy(layout: Layout, base: JsonObject): JsonObject[] {
  const [box, toBase] = [layout.ownBoxOf(base), Matrix.Invert(layout.worldOf(base))];
  if (!box || !isFurniture(layout, base)) return [];
  const scale = layout.scaleOf(base);
  const low = box.min.multiply(scale).addInPlaceFromFloats(-BESIDE, FURNITURE_HEIGHT.least, -BESIDE);
  const high = box.max.multiply(scale).addInPlaceFromFloats(BESIDE, ABOVE, BESIDE);
  return layout.nodes.filter((node) => {
    if (!node.geometryId) return false;
    const at = Vector3.TransformCoordinates(layout.originOf(node), toBase).multiplyInPlace(scale);
    const isWithin = Vector3.Clamp(at, low, high).equals(at);
    return isWithin && node !== base && layout.isProp(node) && !layout.isShell(node);
  });
}

function countOf(layout: Layout, nodes: readonly JsonObject[], role: string): number {
  return nodes.filter((node) => layout.marksOf(node).role === role).length;
}

/** The furniture that most of the stations stand on. */
export function counterOf(layout: Layout): JsonObject | undefined {
  return layout.file.meshes.find((mesh) => countOf(layout, carriedBy(layout, mesh), 'station') > 1);
}

function restOfTheBar(layout: Layout, counter: JsonObject): JsonObject[] {
  const isNear = (node: JsonObject): boolean =>
    Vector3.Distance(layout.originOf(node), layout.originOf(counter)) < BEHIND_THE_BAR;
  const backBars = layout.file.meshes.filter(
    (mesh) => isNear(mesh) && countOf(layout, carriedBy(layout, mesh), 'sink') > 0,
  );
  const counterView = layout.withRole('view').filter((node) => Object.values(layout.marksOf(node)).includes('counter'));
  return [
    ...backBars.flatMap((bar) => [bar, ...carriedBy(layout, bar)]),
    ...layout.withRole('spawn', 'queue', 'player'),
    ...counterView,
  ];
}

/** Leaves out whatever moves with another of them anyway. */
export function outermost(layout: Layout, nodes: readonly JsonObject[]): JsonObject[] {
  const all = new Set(nodes);
  return [...all].filter((node) => layout.lineOf(node).every((member) => member === node || !all.has(member)));
}

/** What should move with these nodes, though it does not hang from them. */
export function belongingsOf(layout: Layout, moved: readonly JsonObject[]): JsonObject[] {
  const family = layout.nodes.filter((node) => layout.lineOf(node).some((member) => moved.includes(member)));
  const found = family.flatMap((node) => {
    const carried = carriedBy(layout, node);
    const doorMarkers = (isDoorway(node) ? layout.withRole('door') : []).filter(
      (marker) => Vector3.Distance(layout.originOf(marker), layout.originOf(node)) < BY_THE_DOOR,
    );
    return [...carried, ...doorMarkers, ...(countOf(layout, carried, 'station') > 1 ? restOfTheBar(layout, node) : [])];
  });
  return outermost(layout, found).filter((node) => !family.includes(node));
}
