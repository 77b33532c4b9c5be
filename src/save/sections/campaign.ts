import * as v from 'valibot';

export const campaignSection = v.optional(v.object({}), {});
