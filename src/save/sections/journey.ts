import * as v from 'valibot';
import { MAX_STARS } from '../../rules/journey/types';

const stars = v.array(v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(MAX_STARS)));
const best = v.optional(v.pipe(v.number(), v.safeInteger(), v.minValue(0)), 0);

export const journeySection = v.optional(
  v.object({
    /** The season whose map was open last. */
    season: v.optional(v.nullable(v.string()), null),
    /** Kept for seasons that are no longer installed, in case they come back. */
    played: v.optional(v.array(v.object({ season: v.string(), stars })), []),
    tutorialDone: v.optional(v.boolean(), false),
    trayTutorialDone: v.optional(v.boolean(), false),
    classicBests: v.optional(v.object({ shift: best, relaxedShift: best, tray: best }), {}),
  }),
  {},
);
export type JourneySave = v.InferOutput<typeof journeySection>;
