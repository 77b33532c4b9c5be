import { readFileSync } from 'node:fs';
import { describeProblem } from '../content/seasons/packFile';
import { readPack } from '../content/seasons/readPack';
import type { PackProblem, Season } from '../content/seasons/types';
import { readSeasons } from './build/seasonsIndex';

function readOneFile(file: string): { seasons: Season[]; problems: PackProblem[] } {
  try {
    const reading = readPack('pack', readFileSync(file));
    if ('season' in reading) return { seasons: [reading.season], problems: [] };
    return { seasons: [], problems: reading.problems.map((problem) => ({ ...problem, file })) };
  } catch (error) {
    return { seasons: [], problems: [{ file, field: '', message: `cannot be read (${(error as Error).message})` }] };
  }
}

const [file] = process.argv.slice(2);
const { seasons, problems } = file === undefined ? readSeasons() : readOneFile(file);
for (const { name, stages, drinks, theme } of seasons) {
  console.log(`${name.ko} / ${name.en}: ${stages.length} stages, ${drinks.length} drinks, ${theme.particleType}`);
}
for (const problem of problems) console.error(describeProblem(problem));
process.exitCode = problems.length > 0 ? 1 : 0;
