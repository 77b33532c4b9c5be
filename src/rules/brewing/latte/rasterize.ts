import { crossings } from './marbling';
import type { Patch } from './types';

/** The cup seen from above as `size` rows of `size` cells: 1 where there is milk, and 0 elsewhere. */
export function rasterize(patches: readonly Patch[], size: number): Float32Array {
  const { ceil, max, min, sqrt } = Math;
  const cells = new Float32Array(size * size);
  for (let row = 0; row < size; row++) {
    const y = ((row + 0.5) / size) * 2 - 1;
    const rim = sqrt(1 - y * y);
    const indexAt = (x: number): number => row * size + ceil(((min(rim, max(-rim, x)) + 1) / 2) * size - 0.5);
    for (const { tone, outline } of patches) {
      const edges = crossings(outline, y).sort((a, b) => a - b);
      for (let edge = 0; edge < edges.length; edge += 2) {
        cells.fill(tone === 'milk' ? 1 : 0, indexAt(edges[edge] ?? 0), indexAt(edges[edge + 1] ?? 0));
      }
    }
  }
  return cells;
}
