import type { JsonObject } from './json';

/** Turns a save of one format into the next. It gets the save before any check, so a field may be bad or missing. */
export type Migration = (save: JsonObject) => JsonObject;

/** The first takes format 1 to 2, and so on. Adding one raises `SAVE_VERSION`. */
export const MIGRATIONS: readonly Migration[] = [];

/** Brings a save of format `version` up to the last one. */
export function migrate(save: JsonObject, version: number, migrations = MIGRATIONS): JsonObject {
  return migrations
    .slice(version - 1)
    .reduce((older, migration, step) => ({ ...migration(older), version: version + step + 1 }), save);
}
