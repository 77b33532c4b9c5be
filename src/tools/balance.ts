import { parseArgs } from 'node:util';
import { measureBrewing } from './balance/brewing/measureBrewing';
import { formatJourney, measureJourney } from './balance/journeyBalance';
import { measureLeaves } from './balance/leavesBalance';
import { measureService, printService } from './balance/service/serviceBalance';
import { shippedPlan, shippedPlans } from './balance/service/shippedPlans';
import { formatSurvival, measureSurvival } from './balance/survivalBalance';
import { readArguments } from './readArguments';

const PARTS = ['survival', 'journey', 'brewing', 'service', 'leaves'];

const { json, parts } = readArguments(`npm run balance -- [${PARTS.join('] [')}] [--json]`, () => {
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: { json: { type: 'boolean', default: false } },
  });
  const unknown = positionals.find((part) => !PARTS.includes(part));
  if (unknown !== undefined) throw new Error(`There is no part "${unknown}".`);
  return { json: values.json, parts: positionals.length > 0 ? positionals : PARTS };
});
const survival = parts.includes('survival') ? measureSurvival() : undefined;
const journey = parts.includes('journey') ? measureJourney() : undefined;
const brewing = parts.includes('brewing') ? measureBrewing() : undefined;
const leaves = parts.includes('leaves') ? measureLeaves(await shippedPlan('cafe')) : undefined;
const service = parts.includes('service') ? measureService(await shippedPlans()) : undefined;

if (json) console.log(JSON.stringify({ survival, journey, brewing, leaves, ...service }, null, 2));
else {
  if (survival) console.log(`${formatSurvival(survival)}\n`);
  if (journey) console.log(`${formatJourney(journey)}\n`);
  if (brewing) {
    console.log('Brewing: the share of games with the top grade and with the bottom one');
    console.table(brewing);
  }
  if (service) printService(service);
  if (leaves) {
    console.log('Leaves: minutes of play to the first, the tenth and the last purchase');
    console.table(leaves);
  }
}
