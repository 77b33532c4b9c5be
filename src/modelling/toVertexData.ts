import { Clamp } from '@babylonjs/core/Maths/math.scalar.functions';
import { Vector3 } from '@babylonjs/core/Maths/math.vector';
import { VertexData } from '@babylonjs/core/Meshes/mesh.vertexData';
import type { Shape, Vertex } from './Shape';

/** Adding zero turns -0 into 0. */
function rounded(values: readonly number[], decimals: number): number[] {
  return values.map((value) => Number(value.toFixed(decimals)) + 0);
}

/**
 * Rounds to what the eye can tell apart, welds equal vertices and drops collapsed triangles, all to keep the scene file
 * small. Each triangle is wound to face the way its normals do, so builders need not mind their order.
 */
export function toVertexData(shape: Shape): VertexData {
  const data = { positions: [] as number[], normals: [] as number[], colors: [] as number[], indices: [] as number[] };
  const known = new Map<string, number>();
  const indexOf = ({ position, normal, color, alpha }: Vertex): number => {
    const channels = [...color.asArray(), alpha].map((channel) => Clamp(channel));
    const parts = [rounded(position.asArray(), 3), rounded(normal.asArray(), 2), rounded(channels, 2)] as const;
    const key = parts.join();
    const index = known.get(key) ?? known.size;
    if (index === known.size) {
      known.set(key, index);
      data.positions.push(...parts[0]);
      data.normals.push(...parts[1]);
      data.colors.push(...parts[2]);
    }
    return index;
  };
  const placeOf = ({ position }: Vertex): Vector3 => Vector3.FromArray(rounded(position.asArray(), 3));
  for (const triangle of shape.triangles) {
    const [a, b, c] = shape.corners(triangle);
    const face = placeOf(a)
      .subtract(placeOf(b))
      .cross(placeOf(c).subtract(placeOf(b)));
    if (face.length() < 1e-9) continue;
    const facesOut = Vector3.Dot(face, a.normal.add(b.normal).add(c.normal)) >= 0;
    data.indices.push(...(facesOut ? [a, b, c] : [a, c, b]).map(indexOf));
  }
  return Object.assign(new VertexData(), data);
}
