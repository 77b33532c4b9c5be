import { dirname } from 'node:path';
import { parseArgs } from 'node:util';
import { type SceneReport, sceneProblem } from '../editor/check/SceneReport';
import { messageOf } from '../text/messageOf';
import { checkSceneFile } from './editor/checkSceneFile';
import { runCommand } from './editor/runCommand';
import { readScene, scenePath } from './editor/sceneArgument';

async function check(path: string): Promise<SceneReport> {
  try {
    return await checkSceneFile(readScene(path), dirname(path));
  } catch (error) {
    const problems = [sceneProblem(messageOf(error))];
    return { loaded: { meshes: 0, lights: 0, shadowGenerators: 0 }, problems, budgets: [] };
  }
}

function describe({ loaded, budgets, problems, notes = [] }: SceneReport): string {
  return [
    `Loaded: meshes ${loaded.meshes}, lights ${loaded.lights}, shadow generators ${loaded.shadowGenerators}`,
    ...budgets.map(
      ({ label, used, unit, limit, reserved, reservedFor }) =>
        `${label}: ${used} of ${limit - reserved}${unit} (${reserved}${unit} more are kept for ${reservedFor})`,
    ),
    ...notes.map((note) => `Note: ${note}`),
    problems.length === 0 ? 'No problems.' : `Problems: ${problems.length}`,
    ...problems.map(({ message }) => `- ${message}`),
  ].join('\n');
}

await runCommand('npm run scene:check -- [FILE] [--json]', async () => {
  const { values, positionals } = parseArgs({ options: { json: { type: 'boolean' } }, allowPositionals: true });
  const report = await check(scenePath(positionals));
  const problems = report.problems.map(({ node, message }) => ({ node, message }));
  console.log(values.json ? JSON.stringify({ loaded: report.loaded, problems }, null, 2) : describe(report));
  if (problems.length > 0) process.exitCode = 1;
});
