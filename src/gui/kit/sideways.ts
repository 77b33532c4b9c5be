import type { Viewport } from './widget';

const NARROWEST = { left: 236, right: 308 };

/**
 * A phone held sideways has two columns: what is read at the left, and what is pressed under the right thumb. What
 * is left between them shows the room.
 */
export function sideColumns({ width, height }: Viewport): { edge: number; left: number; right: number } {
  const edge = height < 300 ? 5 : 8;
  const spare = Math.max(0, width - 3 * edge - NARROWEST.left - NARROWEST.right);
  return {
    edge,
    left: Math.min(324, NARROWEST.left + Math.floor(spare * 0.22)),
    right: Math.min(352, NARROWEST.right + Math.floor(spare * 0.08)),
  };
}
