export type JsonObject = Record<string, unknown>;

export function isJsonObject(value: unknown): value is JsonObject {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** Undefined where the path leads nowhere. */
export function valueAt(json: unknown, path: string): unknown {
  return path.split('.').reduce((value, key) => (isJsonObject(value) ? value[key] : undefined), json);
}
