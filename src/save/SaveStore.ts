import { parseSave } from './parseSave';
import { emptySave, type Save } from './schema';

export const SAVE_KEY = 'cafe-now-open:save';
export const BACKUP_KEY = `${SAVE_KEY}:backup`;
export const DAMAGED_KEY = `${SAVE_KEY}:damaged`;

/** Either call may throw: storage can be blocked or full. */
export interface TextStorage {
  getItem(key: string): string | null;
  setItem(key: string, value: string): void;
}

/** In every state but `saving` the game goes on from memory and the stored save is left as it is. */
export type SaveStatus = 'saving' | 'damaged' | 'newer' | 'unavailable' | 'stale';

/** The one save of all modes. */
export class SaveStore {
  status: SaveStatus = 'saving';
  /** While the status is `damaged`: the last copy that was written whole, if there is one. */
  lastGood: Save | null = null;
  private current = emptySave();
  /** What storage held when this tab last read or wrote it. Anything else there came from another tab. */
  private known: string | null = null;
  private wroteBefore = false;
  private readonly listeners = new Set<() => void>();

  constructor(private readonly storage: TextStorage) {
    try {
      this.load();
    } catch {
      this.status = 'unavailable';
    }
  }

  get data(): Save {
    return this.current;
  }

  /** Replaces the given sections and writes the save at once. */
  update(sections: Partial<Omit<Save, 'version'>>): void {
    this.current = { ...this.current, ...sections };
    if (this.status === 'saving' || this.status === 'unavailable') this.status = this.write();
    for (const listener of this.listeners) listener();
  }

  /** Answers a damaged save, with the last good copy or a new save. */
  recover(save: Save): void {
    if (this.status === 'damaged') this.status = 'saving';
    // The next write replaces the copy, and starting afresh may have been a slip.
    if (this.lastGood && save !== this.lastGood) this.setAside(JSON.stringify(this.lastGood));
    this.lastGood = null;
    this.update(save);
  }

  /** Called after every change of the data or the status. */
  onChange(listener: () => void, signal?: AbortSignal): void {
    this.listeners.add(listener);
    signal?.addEventListener('abort', () => this.listeners.delete(listener));
  }

  private load(): void {
    const text = this.storage.getItem(SAVE_KEY);
    const parsed = text === null ? { save: this.current } : parseSave(text);
    this.known = text;
    if ('save' in parsed) this.current = parsed.save;
    else if (parsed.fault.kind === 'newer') this.status = 'newer';
    else {
      const backup = parseSave(this.storage.getItem(BACKUP_KEY) ?? '');
      this.lastGood = 'save' in backup ? backup.save : null;
      this.status = 'damaged';
      this.setDamagedAside();
    }
  }

  /** @returns Whether it is now safe to write over what is stored. */
  private setDamagedAside(): boolean {
    return this.known === null || 'save' in parseSave(this.known) || this.setAside(this.known);
  }

  private setAside(text: string): boolean {
    try {
      for (let copy = 1; ; copy++) {
        const key = copy === 1 ? DAMAGED_KEY : `${DAMAGED_KEY}:${copy}`;
        const kept = this.storage.getItem(key);
        if (kept === null) this.storage.setItem(key, text);
        if (kept === null || kept === text) return true;
      }
    } catch {
      return false;
    }
  }

  private write(): SaveStatus {
    const text = JSON.stringify(this.current);
    try {
      if (this.storage.getItem(SAVE_KEY) !== this.known) return 'stale';
      if (!this.wroteBefore && !this.setDamagedAside()) return 'unavailable';
      this.storage.setItem(SAVE_KEY, text);
    } catch {
      return 'unavailable';
    }
    this.known = text;
    this.wroteBefore = true;
    try {
      this.storage.setItem(BACKUP_KEY, text);
    } catch {
      // There was room for the save but not for its copy, and the earlier copy still stands.
    }
    return 'saving';
  }
}
