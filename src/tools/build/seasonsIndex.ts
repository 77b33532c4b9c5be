import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { describeProblem, packFile } from '../../content/seasons/packFile';
import { type PackReading, readPack } from '../../content/seasons/readPack';
import type { PackProblem, Season, SeasonIndex } from '../../content/seasons/types';
import { projectPath } from '../projectPath';
import { cafeIds } from './cafesIndex';

function unknownCafes({ stages }: Season): Omit<PackProblem, 'file'>[] {
  const known = cafeIds();
  return stages.flatMap((stage, index) =>
    stage.kind !== 'shift' || stage.cafe === undefined || known.includes(stage.cafe)
      ? []
      : { field: `stages[${index}].cafe`, message: `"${stage.cafe}" is none of the cafés: ${known.join(', ')}` },
  );
}

/** As `readPack`, but a stage may name only a café that ships. */
export function readPackForBuild(id: string, contents: Uint8Array): PackReading {
  const reading = readPack(id, contents);
  const strays = 'season' in reading ? unknownCafes(reading.season) : [];
  return strays.length > 0 ? { problems: strays.map((stray) => ({ file: packFile(id), ...stray })) } : reading;
}

function readFolder(publicFolder: string, id: string): PackReading {
  const file = packFile(id);
  const has = (name?: string): boolean => existsSync(join(publicFolder, packFile(id, name)));
  if (!has()) return { problems: [{ file, field: '', message: 'is missing' }] };
  const reading = readPackForBuild(id, readFileSync(join(publicFolder, file)));
  const picture = 'season' in reading ? reading.season.theme.backgroundImage : undefined;
  if (picture === undefined || has(picture)) return reading;
  return { problems: [{ file, field: 'theme.backgroundImage', message: `"${picture}" is not in the pack's folder` }] };
}

/** The good packs by number, then those without one by folder name; and what is wrong with the others. */
export function readSeasons(publicFolder = projectPath('public')): { seasons: Season[]; problems: PackProblem[] } {
  const root = join(publicFolder, 'seasons');
  const readings = (existsSync(root) ? readdirSync(root) : [])
    .filter((id) => !id.startsWith('.') && statSync(join(root, id)).isDirectory())
    .sort()
    .map((id) => readFolder(publicFolder, id));
  const place = ({ number }: Season): number => number ?? Number.MAX_SAFE_INTEGER;
  return {
    seasons: readings
      .flatMap((reading) => ('season' in reading ? [reading.season] : []))
      .sort((a, b) => place(a) - place(b)),
    problems: readings.flatMap((reading) => ('problems' in reading ? reading.problems : [])),
  };
}

/** What the build bakes in as `__SEASONS__`. A bad pack is a warning, never a failed build. */
export function indexSeasons(publicFolder?: string, warn: (line: string) => void = console.warn): SeasonIndex {
  const { seasons, problems } = readSeasons(publicFolder);
  for (const problem of problems) warn(`Season left out. public/${describeProblem(problem)}`);
  let number = 0;
  return {
    seasons: seasons.map((season) => {
      number = season.number ?? number + 1;
      return { id: season.id, number, name: season.name, theme: season.theme, stageCount: season.stages.length };
    }),
    problems,
  };
}
