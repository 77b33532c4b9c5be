import * as v from 'valibot';
import { TILE_COLORS } from '../../rules/puzzles/board';
import { PIECE_SETS } from '../../rules/puzzles/tray/shapes';
import { TIMES } from '../../rules/timeOfDay';
import { WEATHERS } from '../../rules/weather';
import type { Colour } from '../looks';
import { POUR_FORMS } from '../pours';
import { DEFAULT_THEME, PARTICLE_TYPES } from './theme';
import type { PackText } from './types';

/** More would not fit the stage intro and the menu board. */
const MAX_MENU = 6;

/** The limits keep text inside its panel at the smallest screen size. */
function text(maxLength: number): v.GenericSchema<string | PackText, PackText> {
  const line = v.pipe(
    v.string('must be text'),
    // Text wraps only at plain spaces.
    v.transform((typed) => typed.replace(/\s+/g, ' ').trim()),
    v.normalize('NFC'),
    v.nonEmpty('must not be empty'),
    v.maxLength(maxLength, `must be ${maxLength} characters at most`),
  );
  const forBoth = v.pipe(
    line,
    v.transform((same) => ({ ko: same, en: same })),
  );
  return v.lazy((input) => (typeof input === 'string' ? forBoth : v.strictObject({ ko: line, en: line })));
}

function between(min: number, max: number): v.GenericSchema<number> {
  const message = `must be a number from ${min} to ${max}`;
  return v.pipe(v.number(message), v.minValue(min, message), v.maxValue(max, message));
}

function whole(min: number, max = 10_000_000): v.GenericSchema<number> {
  return v.pipe(between(min, max), v.integer('must be a whole number'));
}

const COLOUR_MESSAGE = 'must be a colour such as "#FF8FB8"';
const colour = v.pipe(
  v.string(COLOUR_MESSAGE),
  v.trim(),
  v.regex(/^#([0-9a-f]{3}){1,2}$/i, COLOUR_MESSAGE),
  v.transform((hex): Colour => `#${(hex.length === 4 ? hex.replace(/\w/g, '$&$&') : hex).slice(1).toUpperCase()}`),
);
const id = v.pipe(v.string('must be text'), v.nonEmpty('must not be empty'));
const chance = between(0.05, 1);

const themeSchema = v.strictObject({
  backgroundGradient: v.optional(
    v.pipe(v.array(v.unknown()), v.length(3, 'must list three colours'), v.tuple([colour, colour, colour])),
    () => [...DEFAULT_THEME.backgroundGradient],
  ),
  accentColor: v.optional(colour, DEFAULT_THEME.accentColor),
  boardTint: v.optional(colour, DEFAULT_THEME.boardTint),
  particleType: v.optional(v.picklist(PARTICLE_TYPES), DEFAULT_THEME.particleType),
  tilePalette: v.optional(v.pipe(v.array(colour), v.length(TILE_COLORS, 'must list eight colours')), () => [
    ...DEFAULT_THEME.tilePalette,
  ]),
  backgroundImage: v.exactOptional(
    v.pipe(v.string(), v.regex(/^[^/\\:]+\.(png|jpe?g|webp|avif|svg)$/i, "must name a picture in the pack's folder")),
  ),
});

const stars = v.optional(
  v.pipe(
    v.array(v.unknown()),
    v.length(2, 'must list two numbers: what two stars take, and what three take'),
    v.tuple([whole(1), whole(1)]),
    v.check(([two, three]) => two < three, 'must ask more for three stars than for two'),
  ),
);

const shiftStage = v.strictObject({
  kind: v.literal('shift'),
  name: text(28),
  menu: v.pipe(
    v.array(id),
    v.nonEmpty('must list a drink'),
    v.maxLength(MAX_MENU, `must list ${MAX_MENU} drinks at most`),
  ),
  seconds: whole(10, 600),
  cafe: v.exactOptional(id),
  time: v.exactOptional(v.picklist(TIMES)),
  weather: v.exactOptional(v.picklist(WEATHERS)),
  goal: v.strictObject({ kind: v.picklist(['sales', 'cups', 'combo']), target: whole(1) }),
  twists: v.optional(
    v.partial(
      v.strictObject({
        flawless: v.boolean(),
        impatient: between(2, 60),
        clues: chance,
        fading: between(0.5, 10),
        layers: v.boolean(),
        shuffle: whole(1, 20),
        fickle: chance,
        requests: chance,
        overtime: between(0.5, 10),
        echo: chance,
        contrary: chance,
      }),
    ),
    {},
  ),
  stars,
});

const trayStage = v.strictObject({
  kind: v.literal('tray'),
  name: text(28),
  goal: v.strictObject({ kind: v.picklist(['gems', 'lines', 'score']), target: whole(1) }),
  moves: whole(3, 999),
  pieces: v.optional(v.picklist(Object.keys(PIECE_SETS) as (keyof typeof PIECE_SETS)[]), 'standard'),
  layout: v.exactOptional(v.array(v.string())),
  firstHand: v.exactOptional(v.array(v.string())),
  gemChance: v.exactOptional(between(0, 1)),
  stars,
});

export const packSchema = v.strictObject({
  number: v.optional(whole(1, 999)),
  name: text(20),
  theme: v.nullish(themeSchema, {}),
  ingredients: v.optional(
    v.array(v.strictObject({ id, name: text(16), color: colour, form: v.picklist(POUR_FORMS) })),
    [],
  ),
  drinks: v.optional(
    v.array(
      v.strictObject({
        id,
        name: text(26),
        recipe: v.pipe(v.array(id), v.nonEmpty('must list an ingredient'), v.maxLength(5, 'must list 5 at most')),
        price: whole(100, 99_000),
      }),
    ),
    [],
  ),
  clues: v.optional(v.record(v.string(), v.array(text(80))), {}),
  stages: v.pipe(v.array(v.variant('kind', [shiftStage, trayStage])), v.nonEmpty('must list a stage')),
});

export type Pack = v.InferOutput<typeof packSchema>;
export type PackShift = v.InferOutput<typeof shiftStage>;
export type PackTray = v.InferOutput<typeof trayStage>;
