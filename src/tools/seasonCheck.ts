import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { describeProblem } from '../content/seasons/packFile';
import type { PackProblem, Season } from '../content/seasons/types';
import { messageOf } from '../text/messageOf';
import { readPackForBuild, readSeasons } from './build/seasonsIndex';
import { runCommand } from './editor/runCommand';

/** @param file As seen from where npm was run. */
function readOneFile(file: string): { seasons: Season[]; problems: PackProblem[] } {
  try {
    const reading = readPackForBuild('pack', readFileSync(resolve(process.env.INIT_CWD ?? '.', file)));
    if ('season' in reading) return { seasons: [reading.season], problems: [] };
    return { seasons: [], problems: reading.problems.map((problem) => ({ ...problem, file })) };
  } catch (error) {
    return { seasons: [], problems: [{ file, field: '', message: `cannot be read (${messageOf(error)})` }] };
  }
}

await runCommand('npm run season:check -- [FILE]...', async () => {
  const files = parseArgs({ allowPositionals: true }).positionals;
  for (const { seasons, problems } of files.length > 0 ? files.map(readOneFile) : [readSeasons()]) {
    for (const { name, stages, drinks, theme } of seasons) {
      console.log(`${name.ko} / ${name.en}: ${stages.length} stages, ${drinks.length} drinks, ${theme.particleType}`);
    }
    for (const problem of problems) console.error(describeProblem(problem));
    if (problems.length > 0) process.exitCode = 1;
  }
});
