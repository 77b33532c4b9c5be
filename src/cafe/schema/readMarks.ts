import * as v from 'valibot';
import { closestName } from './closestName';
import { COLLIDERS, hexColour, LAMP_LIMITS, type Marks, roleSchema, USUAL_LAMP } from './marks';
import { ROLE_DETAILS, ROLE_NAMES } from './roles';
import { isJsonObject, type Json, type JsonObject } from './sceneFile';

export interface MarksReading {
  /** What could be read. A faulty role or collider is left out. */
  readonly marks: Marks;
  /** Each names the cure, and reads on from the node's name. */
  readonly faults: readonly string[];
}

/** "Hot water", "hot_water" and "hotWater" are one word. */
export function foldWord(word: string): string {
  return word.toLowerCase().replace(/[\s_-]/g, '');
}

function valueOf(metadata: JsonObject, key: string): Json | undefined {
  const value = Object.entries(metadata).find(([name]) => foldWord(name) === key)?.[1];
  const blank = value === null || value === false || (typeof value === 'string' && /^(none)?$/.test(foldWord(value)));
  return blank ? undefined : value;
}

function choose<Name extends string>(
  key: string,
  typed: Json | undefined,
  names: readonly Name[],
  faults: string[],
): Name | undefined {
  const word = typeof typed === 'string' ? foldWord(typed) : '';
  const found = names.find((name) => foldWord(name) === word);
  if (found) return found;
  const near = word && closestName(word, names);
  const cure = near ? `Did you mean "${near}"?` : `Choose one of: ${names.join(', ')}.`;
  faults.push(`${typed === undefined ? `has no ${key}` : `has the unknown ${key} ${JSON.stringify(typed)}`}. ${cure}`);
  return undefined;
}

/** A faulty setting is reported, and the lamp still shines. */
function readLamp(metadata: JsonObject, faults: string[]): Marks {
  const colour = v.safeParse(hexColour, valueOf(metadata, 'colour') ?? valueOf(metadata, 'color') ?? USUAL_LAMP.colour);
  if (!colour.success) faults.push(`is a lamp with no valid colour. Give it one such as "${USUAL_LAMP.colour}".`);
  const setting = (key: keyof typeof LAMP_LIMITS): number => {
    const [value, [least, most]] = [Number(valueOf(metadata, key) ?? USUAL_LAMP[key]), LAMP_LIMITS[key]];
    if (value >= least && value <= most) return value;
    faults.push(`is a lamp with no valid ${key}. Give it a number from ${least} to ${most}.`);
    return USUAL_LAMP[key];
  };
  return {
    role: 'lamp',
    colour: colour.success ? colour.output : USUAL_LAMP.colour,
    range: setting('range'),
    power: setting('power'),
    beam: setting('beam'),
  };
}

function readRole(metadata: JsonObject, faults: string[]): Marks {
  const typed = valueOf(metadata, 'role');
  const role = typed === undefined ? undefined : choose('role', typed, ROLE_NAMES, faults);
  if (!role) return {};
  if (role === 'lamp') return readLamp(metadata, faults);
  const detail = ROLE_DETAILS[role];
  const chosen = detail && { [detail.key]: choose(detail.key, valueOf(metadata, detail.key), detail.choices, faults) };
  const parsed = v.safeParse(roleSchema, { role, place: Number(valueOf(metadata, 'place')), ...chosen });
  if (parsed.success) return parsed.output;
  if (role === 'queue') faults.push('has no valid place in the queue. Give it a whole number from 1.');
  return {};
}

/** Reads a node's `metadata` as people and exporters write it: in any letter case, and beside other tools' keys. */
export function readMarks(metadata: unknown): MarksReading {
  if (!isJsonObject(metadata)) return { marks: {}, faults: [] };
  const faults: string[] = [];
  const role = readRole(metadata, faults);
  const typed = valueOf(metadata, 'collider');
  const collider = typed === undefined ? undefined : choose('collider', typed, COLLIDERS, faults);
  return { marks: collider ? { ...role, collider } : role, faults };
}
