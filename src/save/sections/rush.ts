import * as v from 'valibot';
import { count, keeping } from './fields';

const bestSales = v.optional(count, 0);

export const rushSection = v.optional(keeping({ best: bestSales, relaxedBest: bestSales }), {});
