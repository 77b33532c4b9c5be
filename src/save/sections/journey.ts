import * as v from 'valibot';
import { MAX_STARS } from '../../rules/journey/types';
import { count, integer, keeping, trayLog } from './fields';

const stars = v.array(v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(MAX_STARS)));
const best = v.optional(count, 0);

export const journeySection = v.optional(
  keeping({
    /** The season whose map was open last. */
    season: v.optional(v.nullable(v.string()), null),
    /** Kept for seasons that are no longer installed, in case they come back. */
    played: v.optional(v.array(keeping({ season: v.string(), stars })), []),
    tutorialDone: v.optional(v.boolean(), false),
    trayTutorialDone: v.optional(v.boolean(), false),
    classicBests: v.optional(keeping({ shift: best, relaxedShift: best, tray: best }), {}),
    /** Stages and endless games that were left in the middle. `bestBefore` is the record as the game began. */
    unfinishedTrays: v.optional(v.array(keeping({ id: v.string(), seed: integer, moves: trayLog, bestBefore: best }))),
  }),
  {},
);
export type JourneySave = v.InferOutput<typeof journeySection>;
