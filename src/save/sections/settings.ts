import * as v from 'valibot';
import { keeping } from './fields';

export const DEFAULT_KEYS = {
  forward: 'KeyW',
  back: 'KeyS',
  left: 'KeyA',
  right: 'KeyD',
  serve: 'Space',
  empty: 'Backspace',
  pause: 'KeyP',
  slot1: 'Digit1',
  slot2: 'Digit2',
  slot3: 'Digit3',
  slot4: 'Digit4',
  slot5: 'Digit5',
  slot6: 'Digit6',
  slot7: 'Digit7',
  slot8: 'Digit8',
};
export type KeyAction = keyof typeof DEFAULT_KEYS;
export const KEY_ACTIONS = Object.keys(DEFAULT_KEYS) as KeyAction[];

/** Menus need Esc, Tab and Enter, and the browser keeps its function keys and shortcuts. */
export function isBindable(code: string): boolean {
  return (
    /^[A-Z]\w{0,23}$/.test(code) && !/^(Escape|Tab|Enter|NumpadEnter|F\d+|(Control|Alt|Meta)(Left|Right))$/.test(code)
  );
}

const keys = v.pipe(
  keeping(v.entriesFromList(KEY_ACTIONS, v.pipe(v.string(), v.check(isBindable)))),
  v.check((bound) => new Set(KEY_ACTIONS.map((action) => bound[action])).size === KEY_ACTIONS.length),
);

/** In percent. */
export const RANGES = {
  volume: { min: 0, max: 100, step: 10, initial: 80 },
  sensitivity: { min: 25, max: 300, step: 25, initial: 100 },
  fieldOfView: { min: 80, max: 130, step: 10, initial: 100 },
} as const;

function percent(name: keyof typeof RANGES): v.OptionalSchema<v.GenericSchema<number>, number> {
  const { min, max, initial } = RANGES[name];
  return v.optional(v.pipe(v.number(), v.minValue(min), v.maxValue(max)), initial);
}

export const settingsSection = v.optional(
  keeping({
    /** Null until the player chooses one. */
    language: v.optional(v.nullable(v.picklist(['ko', 'en'])), null),
    volume: percent('volume'),
    haptics: v.optional(v.boolean(), true),
    reducedMotion: v.optional(v.boolean(), false),
    quality: v.optional(v.picklist(['auto', 'low', 'high']), 'auto'),
    sensitivity: percent('sensitivity'),
    invertLook: v.optional(v.boolean(), false),
    fieldOfView: percent('fieldOfView'),
    look: v.optional(v.picklist(['lock', 'drag']), 'lock'),
    keys: v.optional(keys, DEFAULT_KEYS),
    minigameAssist: v.optional(v.boolean(), false),
    relaxedClock: v.optional(v.boolean(), false),
    /** The id of the café that the player has chosen for the home screen. */
    cafe: v.optional(v.string()),
    /** The player has been told that this browser may erase the save. */
    warnedOfStorage: v.optional(v.boolean()),
  }),
  {},
);
export type Settings = v.InferOutput<typeof settingsSection>;
