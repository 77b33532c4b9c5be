import { parseArgs } from 'node:util';
import { GameDriver } from './browser/GameDriver';
import { lateSave } from './browser/lateSave';
import { launchBrowser } from './browser/launchBrowser';
import { Monkey } from './browser/Monkey';
import { serveFolder } from './browser/serveFolder';
import { buildIfStale } from './build/buildIfStale';
import { projectPath } from './projectPath';
import { readArguments } from './readArguments';

const VISIT_LENGTH = 200;
/** Drawing every frame in software would take most of the time. */
const PACE_MS = 4000;

const options = readArguments('npm run monkey -- [--inputs 5000] [--seed 1]', () => {
  const { values } = parseArgs({
    options: { inputs: { type: 'string', default: '5000' }, seed: { type: 'string', default: '1' } },
  });
  const wrong = Object.entries(values).find(([, value]) => !/^\d+$/.test(value));
  if (wrong) throw new Error(`--${wrong[0]} takes a whole number, not "${wrong[1]}".`);
  return values;
});

buildIfStale();
const [site, browser] = await Promise.all([serveFolder(projectPath('dist')), launchBrowser()]);
try {
  for (const [start, save] of Object.entries({ 'an empty save': undefined, 'a late save': lateSave() })) {
    const query = `lang=ko&quality=low&seed=${options.seed}`;
    const game = await GameDriver.open(browser, site.url, { query, save, clock: true, paceMs: PACE_MS });
    const monkey = new Monkey(game, Number(options.seed));
    const inputs = Math.ceil(Number(options.inputs) / 2);
    await monkey.play(inputs, VISIT_LENGTH);
    console.log(`${inputs} inputs from ${start}, no exception and no dead end. Seen: ${[...monkey.seen].join(', ')}`);
    await game.close();
  }
} finally {
  await Promise.all([browser.close(), site.close()]);
}
