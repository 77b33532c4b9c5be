import { Color3 } from '@babylonjs/core/Maths/math.color';
import { Clamp, Lerp } from '@babylonjs/core/Maths/math.scalar.functions';
import { mixColor3 } from '../../common/colors';
import { type DayPhase, TIMES } from '../../rules/timeOfDay';
import type { Weather } from '../../rules/weather';
import type { DAY_COLOURS, DAY_NUMBERS, DayLooks } from '../schema/dayLooks';

/** A time of day, or a blend of two, in one weather. */
export type Hour = Record<(typeof DAY_COLOURS)[number], Color3> &
  Record<keyof typeof DAY_NUMBERS, number> & {
    /** From 0, by day, to 1. */
    readonly darkness: number;
  };

/** Clouds grey the light from outside and have the lamps lit by day. They also brighten the night. */
const CLOUDS: Record<Weather, { grey: number; shade: number; lamps: number; glow: number }> = {
  sunny: { grey: 0, shade: 1, lamps: 0, glow: 0 },
  rain: { grey: 0.5, shade: 0.84, lamps: 0.75, glow: 0.3 },
  cold: { grey: 0.3, shade: 0.92, lamps: 0.5, glow: 0.4 },
};
const NIGHT_CLOUD = Color3.FromHexString('#6A88CC');
/** The share of noon's light that a café with no lamps keeps indoors, so that it can still be played at night. */
const UNLIT_ROOM = 0.6;

export function hourOf(looks: DayLooks, phase: DayPhase, weather: Weather, hasLamps: boolean): Hour {
  const place = Clamp(phase, 0, TIMES.length - 1);
  const [from, to] = [looks[TIMES[Math.floor(place)] ?? 'noon'], looks[TIMES[Math.ceil(place)] ?? 'noon']];
  const colour = (key: (typeof DAY_COLOURS)[number]): Color3 => mixColor3(from[key], to[key], place % 1);
  const number = (key: keyof typeof DAY_NUMBERS): number => Lerp(from[key], to[key], place % 1);
  const { grey, shade, lamps, glow } = CLOUDS[weather];
  const clouded = (clear: Color3): Color3 =>
    Color3.Lerp(Color3.Lerp(clear, new Color3().setAll(clear.toLuminance()), grey), NIGHT_CLOUD, glow * darkness);
  const darkness = Clamp((0.6 - colour('outdoors').toLuminance()) / 0.35);
  const indoors = colour('indoors');
  return {
    sun: colour('sun'),
    indoors: hasLamps ? indoors.scale(Lerp(shade, 1, darkness)) : Color3.Lerp(indoors, Color3.White(), UNLIT_ROOM),
    outdoors: clouded(colour('outdoors')),
    horizon: clouded(colour('horizon')),
    zenith: clouded(colour('zenith')),
    sunPower: number('sunPower'),
    sunTurn: number('sunTurn'),
    sunDrop: number('sunDrop'),
    skyTint: number('skyTint'),
    lamps: Math.max(lamps, number('lamps')),
    darkness,
  };
}
