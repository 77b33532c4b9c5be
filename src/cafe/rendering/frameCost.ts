import type { Scene } from '@babylonjs/core/scene';
import { WEATHERS } from '../../rules/weather';
import { marksOf, type Piece, planBatches } from './planBatches';

export interface FrameCost {
  readonly drawCalls: number;
  readonly triangles: number;
}

export const FRAME_BUDGET: FrameCost = { drawCalls: 60, triangles: 150_000 };

/** What the file must leave free: 19 calls for guests, drink and weather, 14 GUI panels, 2 for effects, 1 to stretch. */
export const RESERVED: FrameCost = { drawCalls: 19 + 14 + 2 + 1, triangles: 35_000 };

/** The cost of a frame in the dearest weather, with everything in view and all equipment bought, plus `RESERVED`. */
export function frameCost(scene: Scene): FrameCost {
  const { batches, loose } = planBatches(scene);
  const calls = [...batches, ...loose.map((piece) => [piece])];
  const costs = WEATHERS.map((weather) => {
    const isOn = ({ owner }: Piece): boolean => {
      const marks = marksOf(owner);
      return marks.role !== 'weather' || marks.weather === weather;
    };
    const drawn = calls.map((call) => call.filter(isOn)).filter((call) => call.length > 0);
    const copies = ({ mesh }: Piece): number => ('thinInstanceCount' in mesh && Number(mesh.thinInstanceCount)) || 1;
    const triangles = drawn.flat().reduce((sum, piece) => sum + (copies(piece) * piece.subMesh.indexCount) / 3, 0);
    return { drawCalls: drawn.length, triangles: Math.round(triangles) };
  });
  return {
    drawCalls: RESERVED.drawCalls + Math.max(...costs.map((cost) => cost.drawCalls)),
    triangles: RESERVED.triangles + Math.max(...costs.map((cost) => cost.triangles)),
  };
}
