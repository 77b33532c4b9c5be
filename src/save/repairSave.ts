import * as v from 'valibot';
import { NEW_CAMPAIGN, NEW_DAY, NEW_LEDGER, NEW_VISIT } from '../rules/survival/newRun';
import { isJsonObject, type JsonObject, valueAt } from './json';
import { repairKeys } from './repairKeys';
import { type Save, saveSchema } from './schema';
import { RUN_PROGRESS } from './runProgress';

function fieldsOf(path: string, fields: object): [string, unknown][] {
  return Object.entries(fields).map(([name, value]) => [`${path}.${name}`, value]);
}

/** For the fields that the schema requires; `*` is any entry. A run does not outlive its list of payments. */
const DEFAULTS = new Map([
  ...fieldsOf('journey.played.*', { stars: [], 'stars.*': 0 }),
  ...fieldsOf('campaign.legacy', NEW_CAMPAIGN.legacy),
  ...fieldsOf('campaign.legacy.customers.*', { visits: 1, perfect: 0 }),
  ...fieldsOf('campaign.run', { difficulty: 'normal', runSeed: 0, cash: 0, slot: 0, ending: null }),
  ...fieldsOf('campaign.run', { perks: {}, equipment: [], luck: [], orders: [], served: [] }),
  ...fieldsOf('campaign.run', { perfectServes: 0, discoveries: 0, 'loan.extended': false }),
  ...fieldsOf('campaign.run', { forecast: ['sunny', 'sunny', 'sunny'], 'forecast.*': 'sunny' }),
  ...fieldsOf('campaign.run', { closings: [0], 'closings.*': 0, visit: NEW_VISIT, today: NEW_DAY, ledger: NEW_LEDGER }),
  ...fieldsOf('campaign.run', RUN_PROGRESS),
  ...fieldsOf('campaign.run.visit', NEW_VISIT),
  ...fieldsOf('campaign.run.today', NEW_DAY),
  ...fieldsOf('campaign.run.ledger', NEW_LEDGER),
]);

export interface RepairedSave {
  readonly save: Save;
  /** The dotted paths of the fields that were bad or missing. Absent if there were none. */
  readonly repaired?: readonly string[];
}

interface Field {
  readonly holder: JsonObject;
  readonly key: string;
  readonly path: string;
  readonly fallback: unknown;
}

/** The field at fault. If it is missing and has no default, what holds it is at fault instead. */
function fieldToReset(json: JsonObject, keys: readonly unknown[]): Field {
  const holder = keys.slice(0, -1).reduce((outer: JsonObject, name) => outer[String(name)] as JsonObject, json);
  const key = String(keys.at(-1));
  const pattern = keys
    .map((name, at) => (typeof name === 'number' || keys[at - 1] === 'customers' ? '*' : name))
    .join('.');
  const listed = DEFAULTS.get(pattern);
  const fallback: unknown = typeof listed === 'function' ? listed(json) : listed;
  const isLacking = fallback === undefined && holder[key] === undefined && !Array.isArray(holder);
  return isLacking ? fieldToReset(json, keys.slice(0, -1)) : { holder, key, path: keys.join('.'), fallback };
}

/** Gives each field its default, or else takes it out, which leaves it to the schema's own. */
function reset(fields: readonly Field[]): void {
  for (const { holder, key, fallback } of fields) {
    if (fallback === undefined) Reflect.deleteProperty(holder, key);
    else holder[key] = structuredClone(fallback);
  }
  // Last, since closing a gap moves the entries that other fields point to.
  for (const holder of new Set(fields.map((field) => field.holder))) {
    if (!Array.isArray(holder)) continue;
    const kept = holder.filter((entry) => entry !== undefined);
    holder.length = 0;
    for (const entry of kept) holder.push(entry);
  }
}

/** A cup or a receipt that is gone cannot be gone on with, so the guest orders again. */
function withPlayableVisit(save: Save, repaired: readonly string[]): Save {
  const { run } = save.campaign;
  const isLost = repaired.some((path) => /^campaign\.run\.visit($|\.cup|\.receipt$)/.test(path));
  if (!isLost || (run?.phase !== 'pouring' && run?.phase !== 'result')) return save;
  return { ...save, campaign: { ...save.campaign, run: { ...run, phase: 'choosing', visit: NEW_VISIT } } };
}

function outermost(paths: ReadonlySet<string>): string[] {
  const isInner = (path: string): boolean =>
    [...path.matchAll(/\./g)].some(({ index }) => paths.has(path.slice(0, index)));
  return [...paths].filter((path) => !isInner(path));
}

/** Makes a sound save of any JSON of the present format, changing as little as it can. It changes `json`. */
export function repairSave(json: JsonObject): RepairedSave {
  const keys = valueAt(json, 'settings.keys');
  const paths = new Set(isJsonObject(keys) ? repairKeys(keys).map((action) => `settings.keys.${action}`) : []);
  for (;;) {
    const { success, output, issues } = v.safeParse(saveSchema, json, { abortPipeEarly: true });
    if (success) {
      const repaired = outermost(paths);
      return repaired.length > 0 ? { save: withPlayableVisit(output, repaired), repaired } : { save: output };
    }
    const fields = issues.map(({ path = [] }) =>
      fieldToReset(
        json,
        path.map(({ key }) => key),
      ),
    );
    for (const { path } of fields) paths.add(path);
    reset(fields);
  }
}
