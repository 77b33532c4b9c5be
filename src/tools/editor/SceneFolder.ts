import { createHash } from 'node:crypto';
import { existsSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { parseSceneFile } from '../../cafe/schema/parseSceneFile';
import type { SceneReport } from '../../editor/check/SceneReport';
import { canonicalText } from '../../editor/format/canonicalText';
import { type SaveResult, SCENE_FILES, type Version, type VersionTimes } from '../../editor/protocol';
import { writeAtomically } from './writeAtomically';

type Check = (contents: Uint8Array, folder: string) => Promise<SceneReport>;

export function revisionOf(contents: Uint8Array | undefined): string {
  return contents ? createHash('sha256').update(contents).digest('hex') : 'none';
}

/** The scene, its draft and its previous save, and the rules for writing them. */
export class SceneFolder {
  constructor(
    readonly path: string,
    private readonly checker: Check,
  ) {}

  read(version: Version): Buffer | undefined {
    const path = this.pathOf(version);
    return existsSync(path) ? readFileSync(path) : undefined;
  }

  times(): VersionTimes {
    const versions = Object.keys(SCENE_FILES) as Version[];
    return Object.fromEntries(
      versions.map((version) => [version, statSync(this.pathOf(version), { throwIfNoEntry: false })?.mtimeMs]),
    );
  }

  /** Checks the scene as it would be written. */
  check(contents: Uint8Array): Promise<SceneReport> {
    return this.checker(Buffer.from(canonicalText(parseSceneFile(contents))), this.path);
  }

  /** `loadedRevision` is that of the file which the edits began from. */
  async save(contents: Uint8Array, loadedRevision: string): Promise<SaveResult> {
    const canonical = Buffer.from(canonicalText(parseSceneFile(contents)));
    const report = await this.checker(canonical, this.path);
    // Nothing is awaited from here on, so two saves cannot both find the file unchanged.
    const current = this.read('scene');
    const revision = revisionOf(current);
    if (revision !== loadedRevision || report.problems.length > 0) {
      writeAtomically(this.pathOf('draft'), canonical);
      return { outcome: revision === loadedRevision ? 'problems' : 'conflict', revision, report };
    }
    if (!current?.equals(canonical)) {
      if (current) writeAtomically(this.pathOf('previous'), current);
      writeAtomically(this.pathOf('scene'), canonical);
    }
    return { outcome: 'saved', revision: revisionOf(canonical), report };
  }

  private pathOf(version: Version): string {
    return join(this.path, SCENE_FILES[version]);
  }
}
