import { parseSave } from './parseSave';
import { emptySave, type Save, type Sections } from './schema';
import { type AsideReason, SetAside } from './SetAside';
import { BACKUP_KEY, SAVE_KEY, type TextStorage } from './storageKeys';

export { BACKUP_KEY, DAMAGED_KEY, SAVE_KEY, type TextStorage } from './storageKeys';

/** In every state but `saving` the game goes on from memory and the stored save is left as it is. */
export type SaveStatus = 'saving' | 'damaged' | 'newer' | 'unavailable' | 'stale';

/** @param fromOtherTab The sections that have just been taken up from another tab. */
export type SaveListener = (fromOtherTab: readonly string[]) => void;

function sectionsThatDiffer(a: Record<string, unknown>, b: Record<string, unknown>): string[] {
  return Object.keys({ ...a, ...b }).filter((name) => JSON.stringify(a[name]) !== JSON.stringify(b[name]));
}

/** The one save of all modes. */
export class SaveStore {
  status: SaveStatus = 'saving';
  /** The last copy that was written whole, if the stored save was found damaged or had to be repaired. */
  lastGood: Save | null = null;
  /** The fields that were reset as the save was loaded. */
  repaired: readonly string[] = [];
  readonly setAside: SetAside;
  private current = emptySave();
  /** What storage held when this tab last read or wrote it. Anything else there came from another tab. */
  private synced: { readonly text: string | null; readonly save: Save } = { text: null, save: this.current };
  private fromOtherTab: readonly string[] = [];
  private readonly listeners = new Set<SaveListener>();

  constructor(private readonly storage: TextStorage) {
    this.setAside = new SetAside(storage);
    try {
      this.load();
    } catch {
      this.status = 'unavailable';
    }
  }

  get data(): Save {
    return this.current;
  }

  /** Changes the given sections and writes the save at once. Fields that the game does not know stay. */
  update(sections: Partial<Sections>): void {
    this.change(sections);
    this.notify();
  }

  /** For what is written many times a second and shown nowhere: listeners hear only of a fault or another tab. */
  updateQuietly(sections: Partial<Sections>): void {
    const { status } = this;
    this.change(sections);
    if (this.status !== status || this.fromOtherTab.length > 0) this.notify();
  }

  /** Puts another save in this one's place, and sets this one aside. */
  replace(save: Save, reason: AsideReason): void {
    this.catchUp();
    if (sectionsThatDiffer(save, this.current).length > 0) this.keepCopy(reason);
    this.current = save;
    this.update({});
  }

  keepCopy(reason: AsideReason): void {
    if (sectionsThatDiffer(this.current, emptySave()).length > 0)
      this.setAside.add(reason, JSON.stringify(this.current));
  }

  /** Answers a damaged save, with the last good copy or a new save. */
  recover(save: Save): void {
    if (this.status !== 'damaged') return;
    this.status = 'saving';
    // The next write replaces the copy, and starting afresh may have been a slip.
    if (this.lastGood && save !== this.lastGood) this.setAside.add('backup', JSON.stringify(this.lastGood));
    this.lastGood = null;
    this.current = save;
    this.update({});
  }

  /** Takes up what another tab has saved. */
  catchUp(): void {
    if (this.status !== 'saving') return;
    try {
      this.status = this.merge();
    } catch {
      return;
    }
    if (this.status !== 'saving' || this.fromOtherTab.length > 0) this.notify();
  }

  /** Called after every change of the data or the status. */
  onChange(listener: SaveListener, signal?: AbortSignal): void {
    this.listeners.add(listener);
    signal?.addEventListener('abort', () => this.listeners.delete(listener));
  }

  private change(sections: Partial<Sections>): void {
    const merged = Object.entries(sections).map(([name, fields]) => [
      name,
      { ...this.current[name as keyof Sections], ...fields },
    ]);
    this.current = { ...this.current, ...(Object.fromEntries(merged) as Partial<Sections>) };
    if (this.status === 'saving' || this.status === 'unavailable') this.status = this.write();
  }

  private notify(): void {
    const { fromOtherTab } = this;
    this.fromOtherTab = [];
    for (const listener of this.listeners) listener(fromOtherTab);
  }

  private load(): void {
    const text = this.storage.getItem(SAVE_KEY);
    if (text === null) return;
    const parsed = parseSave(text);
    if ('save' in parsed) this.current = parsed.save;
    this.synced = { text, save: this.current };
    if ('save' in parsed && !parsed.repaired) return;
    if ('fault' in parsed && parsed.fault.kind === 'newer') return void (this.status = 'newer');

    const backupText = this.storage.getItem(BACKUP_KEY) ?? '';
    const backup = parseSave(backupText);
    if ('fault' in parsed) {
      this.lastGood = 'save' in backup ? backup.save : null;
      this.status = 'damaged';
      return this.setAside.add('damaged', text);
    }
    this.repaired = parsed.repaired ?? [];
    this.setAside.add('repair', text);
    if ('save' in backup && !backup.repaired && sectionsThatDiffer(backup.save, this.current).length > 0) {
      this.lastGood = backup.save;
      this.setAside.add('backup', backupText);
    }
    this.status = this.write();
  }

  /** Only a section that both tabs have changed cannot be merged. */
  private merge(): SaveStatus {
    const text = this.storage.getItem(SAVE_KEY);
    if (text === this.synced.text || text === null) return 'saving';
    const parsed = parseSave(text);
    if ('fault' in parsed) return parsed.fault.kind === 'newer' ? 'newer' : 'stale';
    const ours = sectionsThatDiffer(this.current, this.synced.save);
    const theirs = sectionsThatDiffer(parsed.save, this.synced.save);
    if (ours.some((name) => theirs.includes(name))) return 'stale';
    const kept = Object.entries(this.current).filter(([name]) => !theirs.includes(name));
    this.current = { ...parsed.save, ...Object.fromEntries(kept) };
    this.synced = { text, save: parsed.save };
    this.fromOtherTab = theirs;
    return 'saving';
  }

  private write(): SaveStatus {
    try {
      const merged = this.merge();
      if (merged !== 'saving') return merged;
      if (!this.setAside.store()) return 'unavailable';
      const text = JSON.stringify(this.current);
      this.storage.setItem(SAVE_KEY, text);
      this.synced = { text, save: this.current };
      this.backUp(text);
      return 'saving';
    } catch {
      return 'unavailable';
    }
  }

  private backUp(text: string): void {
    try {
      this.storage.setItem(BACKUP_KEY, text);
    } catch {
      // There was room for the save but not for its copy, and the earlier copy still stands.
    }
  }
}
