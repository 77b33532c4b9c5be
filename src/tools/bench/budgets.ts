import { FRAME_BUDGET } from '../../cafe/rendering/frameCost';
import type { Quality } from '../../cafe/rendering/QualityChooser';
import type { FurnishedFigures } from './measureFurnished';
import type { GameFigures } from './measureGames';
import { type Growth, SHIFTS } from './measureGrowth';
import type { ModeFigures } from './measureModes';
import { DOWNLOAD_BUDGET, type OpeningFigures } from './measureOpening';
import { type RoomFigures, VISITS } from './measureRoom';
import type { RushFigures } from './measureRush';
import type { ServiceFigures } from './measureService';
import type { Race } from './raceStock';

export interface Measurements {
  readonly machine: { readonly processor: string; readonly cores: number; readonly browser: string };
  readonly opening: OpeningFigures;
  readonly stock: Race;
  readonly tenTimesTheProps: Race;
  readonly rush: Record<Quality, RushFigures>;
  readonly games: readonly GameFigures[];
  readonly service: ServiceFigures;
  readonly furnished: readonly FurnishedFigures[];
  readonly growth: Growth;
  readonly room: RoomFigures;
  /** Empty unless asked for. */
  readonly modes: readonly ModeFigures[];
}

export interface Budget {
  readonly measure: string;
  readonly unit: string;
  readonly value: number;
  readonly limit: number;
  readonly holds: boolean;
}

function budget(measure: string, value: number, limit: number, unit = ''): Budget {
  return { measure, unit, value, limit, holds: value <= limit };
}

const HELD = ['heapBytes', 'meshes', 'textures', 'observers'] as const;

/** In percent, of whatever grew most. */
function growthOf({ early, late }: Record<'early' | 'late', Record<(typeof HELD)[number], number>>): number {
  return Math.max(...HELD.map((kind) => 100 * (late[kind] / early[kind] - 1)));
}

/** Each against the worst tier, view or kind that was measured. */
export function budgetsOf(measured: Measurements): Budget[] {
  const { opening, stock, rush, games, service, furnished, growth, room, modes } = measured;
  const played = [rush.low, rush.high, ...games, service, ...furnished];
  const worst = (figure: (tier: RushFigures) => number): number => Math.max(figure(rush.low), figure(rush.high));
  const most = (count: keyof typeof FRAME_BUDGET): number =>
    Math.max(...[...played, ...modes].map((figures) => figures[count]));
  const ratio = (quality: Quality): number => Math.max(...stock.views.map((view) => view[quality].ratio));
  const { usual, crowded } = service.ticks;
  return [
    budget(
      'Download until the home screen takes a press, gzip',
      opening.home.gzipBytes / 1e6,
      DOWNLOAD_BUDGET.home / 1e6,
      ' MB',
    ),
    budget(
      'Download until Rush is playable, gzip',
      worst((tier) => tier.gzipBytes) / 1e6,
      DOWNLOAD_BUDGET.rush / 1e6,
      ' MB',
    ),
    budget('Download of Table Service, gzip', service.gzipBytes / 1e3, 250, ' KB'),
    budget('A tick of Table Service', usual.ms, 0.2, ' ms'),
    budget(
      "A tick's cost for each guest in a crowd, against the usual",
      crowded.ms / crowded.guests / (usual.ms / usual.guests),
      1,
      '×',
    ),
    budget('Draw calls a frame', most('drawCalls'), FRAME_BUDGET.drawCalls),
    budget('Triangles a frame', most('triangles'), FRAME_BUDGET.triangles),
    budget(
      'Main-thread CPU time a frame, 95th percentile',
      Math.max(...played.map(({ cpuMs }) => cpuMs.p95)),
      8,
      ' ms',
    ),
    budget('Main-thread CPU time, worst frame', Math.max(...played.map(({ cpuMs }) => cpuMs.worst)), 33, ' ms'),
    budget(
      'Full-screen GUI uploads a second, clock running',
      worst((tier) => tier.uploads.clockOnly.fullScreen),
      2,
    ),
    budget(
      'GUI uploads a second, idle',
      worst((tier) => tier.uploads.idle.all),
      0,
    ),
    budget('Frame time against stock, low tier', ratio('low'), 0.3, '×'),
    budget('Frame time against stock, high tier', ratio('high'), 0.55, '×'),
    budget(`Growth from shift ${SHIFTS.early} to shift ${SHIFTS.late}`, growthOf(growth), 10, '%'),
    budget(
      'Script that moving a prop adds to a frame, 95th percentile',
      Math.max(...room.moves.map(({ cpuMs }) => cpuMs.p95)) - room.plainCpuMs,
      16,
      ' ms',
    ),
    budget(`Growth from opening each café ${VISITS.early} times to ${VISITS.late}`, growthOf(room), 10, '%'),
  ];
}
