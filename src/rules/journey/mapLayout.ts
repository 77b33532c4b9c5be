/** `x` runs from -1 (left) to 1 (right). `y` counts stages upwards from the first. */
export interface MapPoint {
  readonly x: number;
  readonly y: number;
}

/** No whole number of stages makes a full swing, so the zigzag never repeats exactly. */
const RADIANS_PER_STAGE = 0.95;

export function nodePosition(index: number): MapPoint {
  return { x: Math.sin(index * RADIANS_PER_STAGE), y: index };
}

/** The cubic Bézier from a node to the next. Its handles follow the sine's slope, so the path has no corners. */
export function pathSegment(index: number): readonly [MapPoint, MapPoint, MapPoint, MapPoint] {
  const handle = (node: number, reach: number): MapPoint => ({
    x: nodePosition(node).x + reach * RADIANS_PER_STAGE * Math.cos(node * RADIANS_PER_STAGE),
    y: node + reach,
  });
  return [nodePosition(index), handle(index, 1 / 3), handle(index + 1, -1 / 3), nodePosition(index + 1)];
}
