/** Merely reading `localStorage` can throw, so it is looked up inside each call, where callers expect faults. */
export const browserStorage = {
  getItem: (key: string): string | null => localStorage.getItem(key),
  setItem: (key: string, value: string): void => localStorage.setItem(key, value),
};
