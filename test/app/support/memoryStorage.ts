export function memoryStorage(initial = {}) {
  const items: Record<string, string> = { ...initial };
  const storage = {
    items,
    full: false,
    getItem: (key) => items[key] ?? null,
    setItem(key, value) {
      if (storage.full) throw new Error('QuotaExceededError');
      items[key] = value;
    },
  };
  return storage;
}
