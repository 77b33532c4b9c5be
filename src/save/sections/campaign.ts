import * as v from 'valibot';
import { ART_RANKS, GAME_KINDS, GRADES } from '../../rules/brewing/types';
import { DIFFICULTIES } from '../../rules/survival/difficulties';
import { BUCKETS, FAULT_KINDS } from '../../rules/survival/judge';
import { PERK_IDS, PERKS } from '../../rules/survival/perks';
import { LUCK_IDS } from '../../rules/survival/shop';
import { CUSTOMERS_PER_DAY, ENDINGS, OUTGOINGS, PHASES, TAKINGS, type Campaign } from '../../rules/survival/types';
import { WEATHERS } from '../../rules/weather';

const integer = v.pipe(v.number(), v.safeInteger());
const count = v.pipe(integer, v.minValue(0));
const positive = v.pipe(integer, v.minValue(1));
const ids = v.array(v.string());
const weather = v.picklist(WEATHERS);
const difficulty = v.picklist(DIFFICULTIES);

const perks = v.pipe(
  v.record(v.picklist(PERK_IDS), count),
  v.check((levels) => PERK_IDS.every((perk) => (levels[perk] ?? 0) <= PERKS[perk].prices.length)),
);

const serving = v.object({ recipe: v.string(), iced: v.boolean() });

const receipt = v.object({
  judgement: v.object({
    score: count,
    bucket: v.picklist(BUCKETS),
    made: serving,
    byTheBook: v.boolean(),
    wanted: serving,
    faults: v.array(v.object({ kind: v.picklist(FAULT_KINDS), points: count, about: ids })),
  }),
  ...v.entriesFromList(['price', 'paid', 'tip', 'artBonus', 'insurance'], count),
  boosted: v.boolean(),
  discovered: v.boolean(),
});

const gameResult = v.object({
  kind: v.picklist(GAME_KINDS),
  grade: v.picklist(GRADES),
  score: v.number(),
  rank: v.optional(v.picklist(ART_RANKS)),
});

const visit = v.pipe(
  v.object({
    hints: count,
    cup: ids,
    poured: count,
    spent: count,
    games: v.array(gameResult),
    art: v.nullable(v.array(v.array(integer))),
    receipt: v.nullable(receipt),
  }),
  v.check(({ poured, cup }) => poured <= cup.length),
);

const loan = v.pipe(
  v.object({
    payments: v.pipe(v.array(v.object({ day: positive, amount: positive })), v.nonEmpty()),
    made: count,
    extended: v.boolean(),
  }),
  v.check(({ made, payments }) => made <= payments.length),
);

const run = v.object({
  difficulty,
  runSeed: integer,
  perks,
  phase: v.picklist(PHASES),
  day: positive,
  cash: integer,
  loan,
  equipment: ids,
  luck: v.array(v.picklist(LUCK_IDS)),
  forecast: v.tuple([weather, weather, weather]),
  orders: v.array(v.object({ customer: v.string(), line: count })),
  slot: v.pipe(count, v.ltValue(CUSTOMERS_PER_DAY)),
  visit,
  served: ids,
  today: v.object({ hints: count, insured: v.boolean(), boosted: v.boolean() }),
  ledger: v.object(v.entriesFromList([...TAKINGS, ...OUTGOINGS], count)),
  closings: v.pipe(v.array(integer), v.nonEmpty()),
  perfectServes: count,
  discoveries: count,
  ending: v.nullable(v.picklist(ENDINGS)),
});

const legacy = v.object({
  beans: count,
  perks,
  recipes: ids,
  customers: v.record(v.string(), v.object({ visits: count, perfect: count })),
  fastestWins: v.record(difficulty, positive),
});

/** The shape alone. Whether a run fits the content is for `findRunFault` to say, once the content is loaded. */
export const campaignSection: v.GenericSchema<unknown, Campaign> = v.optional(
  v.object({
    legacy: v.optional(legacy, { beans: 0, perks: {}, recipes: [], customers: {}, fastestWins: {} }),
    run: v.optional(v.nullable(run), null),
  }),
  {},
);
