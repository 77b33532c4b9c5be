import * as v from 'valibot';
import { ART_RANKS, GAME_KINDS, GRADES } from '../../rules/brewing/types';
import { DIFFICULTIES } from '../../rules/survival/difficulties';
import { BUCKETS, FAULT_KINDS } from '../../rules/survival/judge';
import { NEW_CAMPAIGN } from '../../rules/survival/newRun';
import { PERK_IDS, PERKS } from '../../rules/survival/perks';
import { LUCK_IDS } from '../../rules/survival/shop';
import {
  type Campaign,
  CUSTOMERS_PER_DAY,
  ENDINGS,
  OUTGOINGS,
  PHASES,
  TAKINGS,
  TURNS,
} from '../../rules/survival/types';
import { WEATHERS } from '../../rules/weather';
import { count, integer, keeping } from './fields';

const positive = v.pipe(integer, v.minValue(1));
const ids = v.array(v.string());
const weather = v.picklist(WEATHERS);
const difficulty = v.picklist(DIFFICULTIES);

const perks = keeping(
  Object.fromEntries(PERK_IDS.map((perk) => [perk, v.optional(v.pipe(count, v.maxValue(PERKS[perk].prices.length)))])),
);

const serving = keeping({ recipe: v.string(), iced: v.boolean() });

const receipt = keeping({
  judgement: keeping({
    score: count,
    bucket: v.picklist(BUCKETS),
    made: serving,
    byTheBook: v.boolean(),
    wanted: serving,
    faults: v.array(keeping({ kind: v.picklist(FAULT_KINDS), points: count, about: ids })),
  }),
  ...v.entriesFromList(['price', 'paid', 'tip', 'artBonus', 'insurance'], count),
  boosted: v.boolean(),
  discovered: v.boolean(),
  remark: v.optional(v.string()),
  turn: v.optional(v.picklist(TURNS)),
});

const gameResult = keeping({
  kind: v.picklist(GAME_KINDS),
  grade: v.picklist(GRADES),
  score: v.number(),
  rank: v.optional(v.picklist(ART_RANKS)),
});

const visit = v.pipe(
  keeping({
    hints: count,
    cup: ids,
    poured: count,
    spent: count,
    games: v.array(gameResult),
    art: v.nullable(v.array(v.array(integer))),
    receipt: v.nullable(receipt),
    greeting: v.optional(v.string()),
  }),
  v.check(({ poured, cup }) => poured <= cup.length),
);

const loan = v.pipe(
  keeping({
    payments: v.pipe(v.array(keeping({ day: positive, amount: positive })), v.nonEmpty()),
    made: count,
    extended: v.boolean(),
  }),
  v.forward(
    v.check(({ made, payments }) => made <= payments.length),
    ['made'],
  ),
);

const run = keeping({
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
  orders: v.array(
    keeping({ customer: v.string(), line: count, recalled: v.optional(serving), isScene: v.optional(v.boolean()) }),
  ),
  heard: v.optional(ids),
  calendar: v.optional(v.array(keeping({ id: v.string(), day: positive, stake: count, choice: v.optional(count) }))),
  slot: v.pipe(count, v.ltValue(CUSTOMERS_PER_DAY)),
  visit,
  served: ids,
  today: keeping({ hints: count, insured: v.boolean(), boosted: v.boolean(), perfect: v.optional(count) }),
  ledger: keeping({
    ...v.entriesFromList([...TAKINGS, ...OUTGOINGS], count),
    windfalls: v.optional(count),
    mishaps: v.optional(count),
  }),
  closings: v.pipe(v.array(integer), v.nonEmpty()),
  perfectServes: count,
  discoveries: count,
  ending: v.nullable(v.picklist(ENDINGS)),
});

const acquaintance = keeping({
  visits: count,
  perfect: count,
  last: v.optional(keeping({ recipe: v.string(), iced: v.boolean(), bucket: v.picklist(BUCKETS) })),
  usual: v.optional(serving),
});

const legacy = keeping({
  beans: count,
  perks,
  recipes: ids,
  customers: v.record(v.string(), acquaintance),
  fastestWins: keeping(v.entriesFromList(DIFFICULTIES, v.optional(positive))),
  said: v.optional(ids),
  stories: v.optional(v.record(v.string(), count)),
  keepsakes: v.optional(ids),
});

/** The shape alone. Whether a run fits the content is for `findRunFault` to say, once the content is loaded. */
export const campaignSection: v.GenericSchema<unknown, Campaign> = v.optional(
  keeping({
    legacy: v.optional(legacy, NEW_CAMPAIGN.legacy),
    run: v.optional(v.nullable(run), null),
  }),
  {},
);
