import { readFileSync, writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { format, resolveConfig } from 'prettier';
import { describeProblem, packFile } from '../content/seasons/packFile';
import type { Pack } from '../content/seasons/packSchema';
import { parsePackJson } from '../content/seasons/readPack';
import type { Season } from '../content/seasons/types';
import { type Tuning, tuneStage } from './balance/journeyTuning';
import { readSeasons } from './build/seasonsIndex';
import { runCommand } from './editor/runCommand';
import { projectPath } from './projectPath';

function tuneAll({ id, stages }: Season): Tuning[] {
  return stages.map((stage, index) => {
    try {
      return tuneStage(id, stage, index, stages.length);
    } catch (cause) {
      const problem = { file: packFile(id), field: `stages[${index}]`, message: (cause as Error).message };
      throw new Error(`${describeProblem(problem)}. Nothing was changed.`, { cause });
    }
  });
}

async function tunePack(id: string | undefined): Promise<void> {
  const { seasons, problems } = readSeasons();
  const season = seasons.find((known) => known.id === id);
  if (!season) {
    const faults = problems.filter(({ file }) => file === packFile(id ?? '')).map(describeProblem);
    throw new Error(
      faults.join('\n') || `Name a folder of public/seasons: ${seasons.map((known) => known.id).join(', ')}`,
    );
  }
  const tunings = tuneAll(season);
  const file = projectPath('public', packFile(season.id));
  const pack = parsePackJson(readFileSync(file)) as Pack;
  const stages = pack.stages.map((stage, index) => {
    const { target = stage.goal.target, ...rest } = tunings[index] ?? {};
    return { ...stage, goal: { ...stage.goal, target }, ...rest };
  });
  writeFileSync(
    file,
    await format(JSON.stringify({ ...pack, stages }), { ...(await resolveConfig(file)), parser: 'json' }),
  );
  console.log(`Tuned ${stages.length} stages of public/${packFile(season.id)}`);
}

await runCommand('npm run season:tune -- ID', async () => {
  const [id, ...others] = parseArgs({ allowPositionals: true }).positionals;
  if (others.length > 0) throw new Error(`Name one season, not ${others.length + 1}.`);
  await tunePack(id);
});
