import * as v from 'valibot';
import { type Save, SAVE_VERSION, saveSchema } from './schema';

/** A real save is a few dozen kilobytes. */
export const MAX_SAVE_BYTES = 1_000_000;

export type SaveFault =
  | { readonly kind: 'tooLarge' | 'empty' | 'notJson' | 'notASave' }
  | { readonly kind: 'newer'; readonly version: number }
  | { readonly kind: 'badField'; readonly field: string };

export type ParsedSave = { readonly save: Save } | { readonly fault: SaveFault };

const versioned = v.object({ version: v.pipe(v.number(), v.integer(), v.minValue(1)), settings: v.unknown() });

/** The one reader of saves, whether they come from storage or from a file. */
export function parseSave(text: string): ParsedSave {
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
  // A later format may have any shape, so only its version is read.
  if (v.is(v.pick(versioned, ['version']), json) && json.version > SAVE_VERSION) {
    return { fault: { kind: 'newer', version: json.version } };
  }
  if (!v.is(versioned, json)) return { fault: { kind: 'notASave' } };
  const result = v.safeParse(saveSchema, json, { abortEarly: true });
  if (result.success) return { save: result.output };
  return { fault: { kind: 'badField', field: v.getDotPath(result.issues[0]) ?? '' } };
}
