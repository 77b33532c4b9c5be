export const SAVE_KEY = 'cafe-now-open:save';
export const BACKUP_KEY = `${SAVE_KEY}:backup`;
export const DAMAGED_KEY = `${SAVE_KEY}:damaged`;
export const ASIDE_KEY = `${SAVE_KEY}:aside`;

/** Either call may throw: storage can be blocked or full. */
export interface TextStorage {
  getItem(key: string): string | null;
  setItem(key: string, value: string): void;
}
