import type { Scene } from '@babylonjs/core/scene';
import { WEATHERS } from '../../rules/weather';
import { isOnIn } from './owners';
import { type Piece, planBatches } from './planBatches';

export interface FrameCost {
  readonly drawCalls: number;
  readonly triangles: number;
}

export const FRAME_BUDGET: FrameCost = { drawCalls: 60, triangles: 150_000 };

/** Draw calls for what is not in the file. */
const CALLS = { guestsDrinkAndWeather: 19, guiPanels: 14, effects: 2, litStation: 7, stretch: 1 };

/** What the file must leave free. The triangles are the guests', the drink's and the weather's. */
export const RESERVED: FrameCost = {
  drawCalls: Object.values(CALLS).reduce((sum, calls) => sum + calls),
  triangles: 35_000,
};

/** The cost of a frame in the weather that costs most, with everything in view and all equipment bought, plus `RESERVED`. */
export function frameCost(scene: Scene): FrameCost {
  const { batches, loose } = planBatches(scene);
  const calls = [...batches, ...loose.map((piece) => [piece])];
  const costs = WEATHERS.map((weather) => {
    const drawn = calls
      .map((call) => call.filter(({ mesh }) => isOnIn(mesh, weather)))
      .filter((call) => call.length > 0);
    const copies = ({ mesh }: Piece): number => ('thinInstanceCount' in mesh && Number(mesh.thinInstanceCount)) || 1;
    const triangles = drawn.flat().reduce((sum, piece) => sum + (copies(piece) * piece.subMesh.indexCount) / 3, 0);
    return { drawCalls: drawn.length, triangles: Math.round(triangles) };
  });
  return {
    drawCalls: RESERVED.drawCalls + Math.max(...costs.map((cost) => cost.drawCalls)),
    triangles: RESERVED.triangles + Math.max(...costs.map((cost) => cost.triangles)),
  };
}
