import { mkdirSync, readdirSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { parseArgs } from 'node:util';
import { LANGUAGES } from '../text/language';
import { DESKTOP, GameDriver, PHONE, SIDEWAYS } from './browser/GameDriver';
import { launchBrowser } from './browser/launchBrowser';
import { serveFolder } from './browser/serveFolder';
import type { Tour } from './browser/Tour';
import { buildIfStale } from './build/buildIfStale';
import { projectPath } from './projectPath';
import { readArguments } from './readArguments';

const DEVICES = {
  desktop: DESKTOP,
  phone: PHONE,
  small: { ...PHONE, viewport: { width: 360, height: 640 } },
  landscape: { ...PHONE, viewport: { width: 800, height: 450 } },
  sideways: SIDEWAYS,
  lowest: { ...PHONE, viewport: { width: 568, height: 260 } },
  narrowest: { ...PHONE, viewport: { width: 320, height: 454 } },
  large: { viewport: { width: 1920, height: 1080 } },
};

function chosen<T extends string>(what: string, wanted: readonly string[], all: readonly T[]): T[] {
  const unknown = wanted.find((name) => !all.some((known) => known === name));
  if (unknown === undefined) return all.filter((name) => wanted.length === 0 || wanted.includes(name));
  throw new Error(`There is no ${what} "${unknown}". Choose from: ${all.join(', ')}.`);
}

const USAGE = 'npm run shots -- [TOUR]... [--size SIZE,...] [--lang ko,en] [--quality low,high]';
const { tours, runs } = readArguments(USAGE, () => {
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: {
      size: { type: 'string', default: 'desktop,phone,sideways' },
      lang: { type: 'string', default: LANGUAGES.join() },
      quality: { type: 'string', default: 'high' },
    },
  });
  const allTours = readdirSync(projectPath('src/tools/shots')).map((file) => file.replace(/\.ts$/, ''));
  const sizes = chosen('size', values.size.split(','), Object.keys(DEVICES) as (keyof typeof DEVICES)[]);
  const languages = chosen('language', values.lang.split(','), LANGUAGES);
  const qualities = chosen('quality', values.quality.split(','), ['low', 'high']);
  return {
    tours: chosen('tour', positionals, allTours),
    runs: sizes.flatMap((size) =>
      languages.flatMap((language) => qualities.map((quality) => ({ size, language, quality }))),
    ),
  };
});

buildIfStale();
mkdirSync(projectPath('shots'), { recursive: true });
const [site, browser] = await Promise.all([serveFolder(projectPath('dist')), launchBrowser()]);
try {
  for (const name of tours) {
    const { tour } = (await import(pathToFileURL(projectPath('src/tools/shots', `${name}.ts`)).href)) as { tour: Tour };
    for (const { size, language, quality } of runs) {
      const opened: GameDriver[] = [];
      await tour({
        language,
        async open({ query = '', ...options } = {}) {
          const game = await GameDriver.open(browser, site.url, {
            device: DEVICES[size],
            query: `lang=${language}&quality=${quality}&${query}`,
            ...options,
          });
          opened.push(game);
          return game;
        },
        async shoot(game, screen, settleMs = 600) {
          const file = `shots/${name}-${screen}-${size}-${language}-${quality}.png`;
          await game.page.waitForTimeout(settleMs);
          await game.page.screenshot({ path: projectPath(file), timeout: 60_000 });
          console.log([file, ...(await game.layoutFaults()), ...new Set(game.problems.splice(0))].join('\n  ! '));
        },
      });
      for (const game of opened) await game.close();
    }
  }
} finally {
  await Promise.all([browser.close(), site.close()]);
}
