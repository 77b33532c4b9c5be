import { RandomGUID } from '@babylonjs/core/Misc/guid';
import type { SceneFile } from '../cafe/schema/sceneFile';
import { faultsIn, type SceneReport } from './check/SceneReport';
import { Revisions } from './document/Revisions';
import type { SceneDocument } from './document/SceneDocument';
import type { Notice } from './Notice';
import type { Opened } from './openVersion';
import { type VersionTimes } from './protocol';
import type { Workspace } from './workspace/Workspace';

/** The document's dealings with its workspace: keeping, checking and saving. */
export class SaveDesk {
  versions: VersionTimes = {};
  report: SceneReport | undefined;
  private readonly revisions = new Revisions();
  readonly visit = RandomGUID();
  private kept: SceneFile | undefined;
  private checked: SceneFile | undefined;
  private checking: Promise<void> | undefined;

  constructor(
    private readonly document: SceneDocument,
    readonly workspace: Workspace,
    opened: Opened,
  ) {
    this.adopt(opened);
    document.onChanged.add(() => this.revisions.moveTo(document.file));
  }

  /** Whether the page can be closed with nothing lost. */
  get isSafe(): boolean {
    return this.document.isSaved || this.kept === this.document.file;
  }

  /** Writes the present step as the draft, where the workspace does that. */
  async keep(): Promise<void> {
    const { file } = this.document;
    if (!this.workspace.keep) return;
    await this.workspace.keep(file, this.visit);
    this.kept = file;
  }

  get isChecked(): boolean {
    return this.checked === this.document.file;
  }

  /** Brings the report up to date. Edits made during a check are checked together after it. */
  check(): Promise<void> {
    const catchUp = async (): Promise<void> => {
      while (!this.isChecked) {
        const { file } = this.document;
        [this.report, this.versions] = await Promise.all([this.workspace.check(file), this.workspace.versions()]);
        this.checked = file;
      }
    };
    return (this.checking ??= catchUp().finally(() => (this.checking = undefined)));
  }

  /** `unsaved` are phrases for what the file cannot hold. */
  async save(unsaved: readonly string[]): Promise<Notice> {
    const { file } = this.document;
    const loaded = this.revisions.current;
    const { outcome, file: name, revision, report } = await this.workspace.save(file, loaded, this.visit);
    [this.report, this.checked] = [report, file];
    if (outcome === 'saved') {
      this.revisions.saved(loaded, revision);
      this.document.markSaved(file);
    }
    this.versions = await this.workspace.versions();
    const [faults, isOverBudget] = [faultsIn(report).length, report.problems.some(({ isWarning }) => isWarning)];
    const count = faults === 1 ? 'a problem' : `${faults} problems`;
    const text = {
      saved: `Saved ${name}.${isOverBudget ? ' It is over a budget, so it may be slow on a phone: see Problems.' : ''}`,
      problems: `Saved as a draft, because the scene has ${count}. The game keeps the last good scene.`,
      conflict: `Saved as a draft, because ${name} has been changed elsewhere since you opened it. Under Versions, open the saved scene to see that, or open the draft and save again to replace it.`,
    }[outcome];
    const intent = outcome !== 'saved' ? 'error' : unsaved.length > 0 || isOverBudget ? 'warning' : 'success';
    return { intent, text: unsaved.length > 0 ? `${text} These cannot be saved:` : text, list: unsaved };
  }

  /** The document now shows this version. */
  adopt({ version, revision }: Opened): void {
    this.revisions.open(this.document.file, revision);
    if (this.workspace.keep) this.kept = this.document.file;
    this.document.markSaved(version === 'scene' ? this.document.file : undefined);
  }
}
