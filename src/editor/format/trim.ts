import { isJsonObject, type Json, type JsonObject } from '../../cafe/schema/sceneFile';
import { round, sameJson } from './json';

/** A gizmo leaves noise in the sixth decimal of these. Other numbers, such as a shadow's bias, can be that small. */
const COARSE = new Set(['position', 'rotation', 'rotationQuaternion', 'direction']);

function rounded(key: string, value: Json): Json {
  if (typeof value === 'number') return round(value, COARSE.has(key) ? 4 : 6);
  if (Array.isArray(value)) {
    const significant = (item: Json): Json => (typeof item === 'number' ? Number(item.toPrecision(5)) : item);
    return value.map((item) => rounded(key, key === 'scaling' ? significant(item) : item));
  }
  if (!isJsonObject(value)) return value;
  return Object.fromEntries(Object.entries(value).map(([name, item]) => [name, rounded(name, item ?? null)]));
}

function isBlank(value: Json): boolean {
  return value === '' || (typeof value === 'object' && Object.keys(value ?? {}).length === 0);
}

/** Rounds the numbers and leaves out what a loader would assume. `metadata` is the author's, and stays as it is. */
export function trim(entry: JsonObject, defaults: JsonObject): JsonObject {
  const trimmed: JsonObject = {};
  for (const key in entry) {
    const raw = entry[key] ?? null;
    const usual = defaults[key] ?? null;
    if (raw === null || sameJson(raw, usual)) continue;
    const value = key === 'metadata' ? raw : rounded(key, raw);
    const kept = isJsonObject(value) && isJsonObject(usual) ? trim(value, usual) : value;
    if (!isBlank(kept) && !sameJson(value, rounded(key, usual))) trimmed[key] = kept;
  }
  // A material's plugin is found by its name.
  return isBlank(trimmed) || !entry.name ? trimmed : { ...trimmed, name: entry.name };
}
