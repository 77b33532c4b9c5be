import { isJsonObject, type Json, type JsonObject } from '../../cafe/schema/sceneFile';

const { isArray } = Array;

export function textOf(value: Json | undefined): string {
  return typeof value === 'string' || typeof value === 'number' ? String(value) : '';
}

export function idOf(entry: JsonObject): string {
  return textOf(entry.id);
}

export function listOf(value: Json | undefined): Json[] {
  return isArray(value) ? value : [];
}

/** A list of numbers, also in the `{ "0": 1, "1": 0 }` form that JSON gives a typed array. */
export function numbersOf(value: Json | undefined): number[] {
  return (isJsonObject(value) ? Object.values(value) : listOf(value)) as number[];
}

/** Plain JSON, without the typed arrays, class instances and shared references that Babylon's serializers leave. */
export function toJson(value: unknown): JsonObject {
  return JSON.parse(JSON.stringify(value)) as JsonObject;
}

export function without(entry: JsonObject, keys: readonly string[]): JsonObject {
  const rest: JsonObject = {};
  for (const key in entry) if (!keys.includes(key)) rest[key] = entry[key];
  return rest;
}

export function sameJson(a: Json | undefined, b: Json | undefined): boolean {
  if (a === b) return true;
  if (typeof a !== 'object') return false;
  if (isArray(a) && isArray(b)) return a.length === b.length && a.every((item, i) => sameJson(item, b[i]));
  if (!isJsonObject(a) || !isJsonObject(b)) return false;
  for (const key in a) if (!sameJson(a[key], b[key])) return false;
  for (const key in b) if (a[key] === undefined && b[key] !== undefined) return false;
  return true;
}

export function round(value: number, decimals: number): number {
  // Babylon writes Number.MAX_VALUE for "no limit", which scaling would overflow. Adding 0 turns -0 into 0.
  return Math.abs(value) > 1e9 ? value : Math.round(value * 10 ** decimals) / 10 ** decimals + 0;
}

/** By code unit, which no locale changes. */
export function byText(a: string, b: string): number {
  return a < b ? -1 : Number(a > b);
}

/** `wanted` if it is free, else "wanted 2", "wanted 3"... The result is added to `taken`. */
export function claimName(wanted: string, taken: Set<string>): string {
  const stem = wanted.replace(/ \d+$/, '');
  let name = wanted;
  for (let count = 2; taken.has(name); count++) name = `${stem} ${count}`;
  taken.add(name);
  return name;
}
