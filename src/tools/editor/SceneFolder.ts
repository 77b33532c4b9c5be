import { createHash } from 'node:crypto';
import { existsSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { DEFAULT_CAFE } from '../../cafe/schema/cafeName';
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
  /** The visit that wrote the draft, if it was through this server. */
  private draftVisit: string | undefined;

  constructor(
    readonly path: string,
    private readonly checker: Check,
    private readonly cafeId = DEFAULT_CAFE,
  ) {}

  nameOf(version: Version): string {
    return this.cafeId + SCENE_FILES[version].slice(DEFAULT_CAFE.length);
  }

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

  /** `loadedRevision` is that of the file which the edits began from. `visit` tells one opening of the editor from another. */
  async save(contents: Uint8Array, loadedRevision: string, visit: string): Promise<SaveResult> {
    const canonical = Buffer.from(canonicalText(parseSceneFile(contents)));
    const report = await this.checker(canonical, this.path);
    // Nothing is awaited from here on, so two saves cannot both find the file unchanged.
    const current = this.read('scene');
    const revision = revisionOf(current);
    if (revision !== loadedRevision || report.problems.length > 0) {
      this.writeDraft(canonical, visit);
      return {
        outcome: revision === loadedRevision ? 'problems' : 'conflict',
        revision,
        report,
        file: this.nameOf('scene'),
      };
    }
    if (!current?.equals(canonical)) {
      if (current) writeAtomically(this.pathOf('previous'), current);
      writeAtomically(this.pathOf('scene'), canonical);
    }
    return { outcome: 'saved', revision: revisionOf(canonical), report, file: this.nameOf('scene') };
  }

  /** A draft from another visit may be the only copy of that work. */
  private writeDraft(contents: Buffer, visit: string): void {
    const older = visit === this.draftVisit ? undefined : this.read('draft');
    if (older && !older.equals(contents)) writeAtomically(this.pathOf('olderDraft'), older);
    writeAtomically(this.pathOf('draft'), contents);
    this.draftVisit = visit;
  }

  private pathOf(version: Version): string {
    return join(this.path, this.nameOf(version));
  }
}
