import * as v from 'valibot';
import { type TimeOfDay, TIMES } from '../../rules/timeOfDay';
import { hexColour } from './marks';
import { isJsonObject, type JsonObject } from './sceneFile';

/** `sun`, `indoors` and `outdoors` tint the weather's own lights, so white leaves them as authored. */
export const DAY_COLOURS = ['sun', 'indoors', 'outdoors', 'horizon', 'zenith'] as const;

/** The least and the most of each. */
export const DAY_NUMBERS = {
  sunPower: [0, 4],
  /** Degrees by which the sun has gone round, clockwise from above, and sunk, from where it is authored. */
  sunTurn: [-180, 180],
  sunDrop: [-60, 60],
  /** How far `horizon` and `zenith` replace the sky's own colours. */
  skyTint: [0, 1],
  lamps: [0, 1],
} as const;

export type DayLook = Record<(typeof DAY_COLOURS)[number], string> & Record<keyof typeof DAY_NUMBERS, number>;
export type DayLooks = Readonly<Record<TimeOfDay, DayLook>>;

export const USUAL_DAY: DayLooks = {
  morning: {
    ...{ sun: '#F2F4FF', indoors: '#EAE6EA', outdoors: '#E8E6F0', horizon: '#FFE6CC', zenith: '#A6C8F2' },
    ...{ sunPower: 1.6, sunTurn: -44, sunDrop: 19, skyTint: 0.8, lamps: 0 },
  },
  noon: {
    ...{ sun: '#FFFFFF', indoors: '#FFFFFF', outdoors: '#FFFFFF', horizon: '#F0F4E0', zenith: '#8CCAF4' },
    ...{ sunPower: 1, sunTurn: 0, sunDrop: 0, skyTint: 0, lamps: 0 },
  },
  sunset: {
    ...{ sun: '#FFB684', indoors: '#B89CA4', outdoors: '#C08E94', horizon: '#FFB45E', zenith: '#B078B4' },
    ...{ sunPower: 2.6, sunTurn: 36, sunDrop: 26, skyTint: 1, lamps: 0.45 },
  },
  night: {
    ...{ sun: '#FF9070', indoors: '#665C7C', outdoors: '#343E5E', horizon: '#3A4272', zenith: '#121834' },
    ...{ sunPower: 0, sunTurn: 42, sunDrop: 32, skyTint: 1, lamps: 1 },
  },
};

function readLook(time: TimeOfDay, stated: JsonObject, faults: string[]): DayLook {
  const look = { ...USUAL_DAY[time] };
  const refuse = (key: string, cure: string): unknown =>
    faults.push(`The ${key} of ${time} is ${JSON.stringify(stated[key])}. Give it ${cure}.`);
  for (const key of DAY_COLOURS) {
    const colour = v.safeParse(hexColour, stated[key] ?? look[key]);
    if (colour.success) look[key] = colour.output;
    else refuse(key, `a colour such as "${look[key]}"`);
  }
  for (const key of Object.keys(DAY_NUMBERS) as (keyof typeof DAY_NUMBERS)[]) {
    const [value, [least, most]] = [Number(stated[key] ?? look[key]), DAY_NUMBERS[key]];
    if (value >= least && value <= most) look[key] = value;
    else refuse(key, `a number from ${least} to ${most}`);
  }
  return look;
}

/** From `times` in the scene's metadata. What is missing or faulty there is as usual. */
export function readDayLooks(metadata: unknown): { looks: DayLooks; faults: string[] } {
  const times = isJsonObject(metadata) && isJsonObject(metadata.times) ? metadata.times : {};
  const faults: string[] = [];
  const entries = TIMES.map((time) => [time, readLook(time, isJsonObject(times[time]) ? times[time] : {}, faults)]);
  return { looks: Object.fromEntries(entries) as DayLooks, faults };
}
