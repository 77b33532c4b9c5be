import { execSync } from 'node:child_process';
import { existsSync, readdirSync, statSync } from 'node:fs';
import { projectPath } from '../projectPath';

const FOLDERS = ['src', 'public', 'scenes'];
const FILES = ['webpack.config.js', 'package-lock.json'];

function lastChange(): number {
  const nested = FOLDERS.flatMap((folder) =>
    readdirSync(projectPath(folder), { recursive: true, encoding: 'utf8' }).map((file) => `${folder}/${file}`),
  );
  return Math.max(...[...FOLDERS, ...FILES, ...nested].map((path) => statSync(projectPath(path)).mtimeMs));
}

/** Builds `dist/` unless it is newer than every source. `SKIP_BUILD=1` takes it as it is. */
export function buildIfStale(): void {
  const page = projectPath('dist/index.html');
  if (existsSync(page) && (process.env.SKIP_BUILD || statSync(page).mtimeMs > lastChange())) return;
  console.error('Building the game, which takes about a minute…');
  execSync('npm run --silent build', { cwd: projectPath(), stdio: ['ignore', 2, 2] });
}
