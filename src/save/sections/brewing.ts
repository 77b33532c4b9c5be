import * as v from 'valibot';

export const brewingSection = v.optional(v.object({}), {});
