import * as v from 'valibot';
import type { TrayLog } from '../../rules/puzzles/tray/types';
import { isJsonObject, type JsonObject } from '../json';

export const integer = v.pipe(v.number(), v.safeInteger());
export const count = v.pipe(integer, v.minValue(0));

/** An object that keeps the fields it does not know, which a later version may have written. Its type omits them. */
export function keeping<const Entries extends v.ObjectEntries>(entries: Entries): v.ObjectSchema<Entries, undefined> {
  // Valibot would take a list for an object.
  return v.pipe(v.custom<JsonObject>(isJsonObject), v.looseObject(entries)) as unknown as v.ObjectSchema<
    Entries,
    undefined
  >;
}

export const trayLog: v.GenericSchema<TrayLog> = v.array(
  v.union([v.tuple([count, count, count]), v.literal('rescue')]),
);
