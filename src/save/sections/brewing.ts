import * as v from 'valibot';
import { GAME_KINDS } from '../../rules/brewing/types';

const kind = v.picklist(GAME_KINDS);

export const brewingSection = v.optional(
  v.object({
    /** The games that have explained themselves once. */
    explained: v.optional(v.array(kind), []),
    /** The most perfect games in a row, in practice. */
    bestStreaks: v.optional(v.record(kind, v.pipe(v.number(), v.safeInteger(), v.minValue(0))), {}),
  }),
  {},
);
