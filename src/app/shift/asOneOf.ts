/** The rules hold ids as plain strings; this gives one its type back. */
export function asOneOf<T extends string>(ids: readonly T[], id: string): T {
  const found = ids.find((candidate) => candidate === id);
  if (!found) throw new RangeError(`"${id}" is not one of ${ids.join(', ')}.`);
  return found;
}
