import { readFileSync, statSync } from 'node:fs';
import { resolve } from 'node:path';
import { SCENE_FILES } from '../../editor/protocol';
import { projectPath } from '../projectPath';

/** The file that a command was given, seen from where npm was run; else the café. */
export function scenePath(given: readonly string[]): string {
  if (given.length > 1) throw new Error(`Give one file, not ${given.length}. Put a name with spaces in quotes.`);
  return resolve(process.env.INIT_CWD ?? '.', given[0] ?? projectPath('scenes', SCENE_FILES.scene));
}

export function readScene(path: string): Buffer {
  const found = statSync(path, { throwIfNoEntry: false });
  if (!found?.isFile()) throw new Error(found ? `${path} is a folder, not a scene file.` : `There is no file ${path}.`);
  return readFileSync(path);
}
