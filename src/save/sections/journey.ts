import * as v from 'valibot';

export const journeySection = v.optional(v.object({}), {});
