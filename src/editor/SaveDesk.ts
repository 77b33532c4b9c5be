import type { SceneFile } from '../cafe/schema/sceneFile';
import type { SceneReport } from './check/SceneReport';
import { Revisions } from './document/Revisions';
import type { SceneDocument } from './document/SceneDocument';
import type { Notice } from './Notice';
import type { Opened } from './openVersion';
import { type VersionTimes } from './protocol';
import { server } from './server';

/** The document's dealings with the disk: checking and saving. */
export class SaveDesk {
  versions: VersionTimes = {};
  report: SceneReport | undefined;
  private readonly revisions = new Revisions();
  private readonly visit = crypto.randomUUID();
  private checked: SceneFile | undefined;
  private checking: Promise<void> | undefined;

  constructor(
    private readonly document: SceneDocument,
    opened: Opened,
  ) {
    this.adopt(opened);
    document.onChanged.add(() => this.revisions.moveTo(document.file));
  }

  get isChecked(): boolean {
    return this.checked === this.document.file;
  }

  /** Brings the report up to date. Edits made during a check are checked together after it. */
  check(): Promise<void> {
    const catchUp = async (): Promise<void> => {
      while (!this.isChecked) {
        const { file } = this.document;
        [this.report, this.versions] = await Promise.all([server.check(file), server.versions()]);
        this.checked = file;
      }
    };
    return (this.checking ??= catchUp().finally(() => (this.checking = undefined)));
  }

  /** `unsaved` are phrases for what the file cannot hold. */
  async save(unsaved: readonly string[]): Promise<Notice> {
    const { file } = this.document;
    const loaded = this.revisions.current;
    const { outcome, file: name, revision, report } = await server.save(file, loaded, this.visit);
    [this.report, this.checked] = [report, file];
    if (outcome === 'saved') {
      this.revisions.saved(loaded, revision);
      this.document.markSaved(file);
    }
    this.versions = await server.versions();
    const count = report.problems.length === 1 ? 'a problem' : `${report.problems.length} problems`;
    const text = {
      saved: `Saved ${name}.`,
      problems: `Saved as a draft, because the scene has ${count}. The game keeps the last good scene.`,
      conflict: `Saved as a draft, because ${name} has changed on disk since you opened it. Under Versions, open the saved scene to see that, or open the draft and save again to replace it.`,
    }[outcome];
    const intent = outcome !== 'saved' ? 'error' : unsaved.length > 0 ? 'warning' : 'success';
    return { intent, text: unsaved.length > 0 ? `${text} These cannot be saved:` : text, list: unsaved };
  }

  /** The document now shows this version. */
  adopt({ version, revision }: Opened): void {
    this.revisions.open(this.document.file, revision);
    this.document.markSaved(version === 'scene' ? this.document.file : undefined);
  }
}
