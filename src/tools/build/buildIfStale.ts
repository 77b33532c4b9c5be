import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { projectPath } from '../projectPath';
import { buildId } from './buildId';

/** Builds `dist/` unless it is the web build of today's sources. `SKIP_BUILD=1` takes it as it is. */
export function buildIfStale(): void {
  const page = projectPath('dist/index.html');
  if (existsSync(page) && (process.env.SKIP_BUILD || readFileSync(page, 'utf8').includes(buildId()))) return;
  console.error('Building the game, which takes up to a minute…');
  // Standard output may be carrying a tool's JSON.
  const { status } = spawnSync('npm run --silent build', { shell: true, cwd: projectPath(), stdio: ['ignore', 2, 2] });
  if (status !== 0) throw new Error('The game could not be built; the cause is above.');
}
