import * as v from 'valibot';

const bestSales = v.optional(v.pipe(v.number(), v.safeInteger(), v.minValue(0)), 0);

export const rushSection = v.optional(v.object({ best: bestSales, relaxedBest: bestSales }), {});
