import { isJsonObject, valueAt } from './json';
import { migrate } from './migrations';
import { type RepairedSave, repairSave } from './repairSave';
import { SAVE_VERSION } from './schema';

/** A real save is a few dozen kilobytes. */
export const MAX_SAVE_BYTES = 1_000_000;

export type SaveFault =
  | { readonly kind: 'tooLarge' | 'empty' | 'notJson' | 'notASave' }
  | { readonly kind: 'newer'; readonly version: number };

export type ParsedSave = RepairedSave | { readonly fault: SaveFault };

/** Every export has all of these. Many programs write a `version` and `settings`, but none writes one of these. */
const HALLMARKS = ['rush.best', 'campaign.legacy', 'journey.played', 'brewing.explained', 'settings.relaxedClock'];

/**
 * The one reader of saves.
 * @param source What is in storage under the game's own key is the game's. A file has to show that it is.
 */
export function parseSave(text: string, source: 'storage' | 'file' = 'storage'): ParsedSave {
  if (text.length > MAX_SAVE_BYTES) return { fault: { kind: 'tooLarge' } };
  // Trimming also takes off a byte order mark.
  const trimmed = text.trim();
  if (trimmed === '') return { fault: { kind: 'empty' } };
  let json: unknown;
  try {
    json = JSON.parse(trimmed);
  } catch {
    return { fault: { kind: 'notJson' } };
  }
  if (!isJsonObject(json)) return { fault: { kind: 'notASave' } };
  const version = Number.isInteger(json.version) ? Number(json.version) : 0;
  // A later format may have any shape, so only its version is read.
  if (version > SAVE_VERSION) return { fault: { kind: 'newer', version } };
  const hasHallmark = HALLMARKS.some((path) => valueAt(json, path) !== undefined);
  const isOurs = hasHallmark || (source === 'storage' && json.settings !== undefined);
  return version >= 1 && isOurs ? repairSave(migrate(json, version)) : { fault: { kind: 'notASave' } };
}
