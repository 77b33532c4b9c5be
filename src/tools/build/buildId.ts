import { createHash } from 'node:crypto';
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { projectPath } from '../projectPath';

const FOLDERS = ['src', 'public', 'scenes'];
const FILES = ['webpack.config.js', 'tsconfig.json', 'package-lock.json', 'LICENSE'];
const NOT_BUILT = /\/\.|\.(draft|previous)\.babylon$/;

/** A hash of everything that the web build is made from. */
export function buildId(): string {
  const nested = FOLDERS.flatMap((folder) =>
    readdirSync(projectPath(folder), { recursive: true, encoding: 'utf8' }).map(
      (file) => `${folder}/${file.replaceAll('\\', '/')}`,
    ),
  );
  const hash = createHash('sha256');
  for (const file of [...FILES, ...nested].sort()) {
    if (NOT_BUILT.test(file) || !statSync(projectPath(file), { throwIfNoEntry: false })?.isFile()) continue;
    hash.update(`\0${file}\0`).update(readFileSync(projectPath(file)));
  }
  return hash.digest('hex').slice(0, 16);
}
