import { readdirSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import type { Browser } from 'playwright-core';
import { DESKTOP, GameDriver } from '../browser/GameDriver';
import type { Tour } from '../browser/Tour';
import { projectPath } from '../projectPath';
import { installProbe } from './installProbe';

export interface ModeFigures {
  readonly mode: string;
  readonly screens: number;
  /** The most of any frame. */
  readonly drawCalls: number;
  readonly triangles: number;
}

const WATCH_MS = 400;

async function walk(browser: Browser, siteUrl: string, mode: string): Promise<ModeFigures> {
  const { tour } = (await import(pathToFileURL(projectPath('src/tools/shots', `${mode}.ts`)).href)) as { tour: Tour };
  const most = { mode, screens: 0, drawCalls: 0, triangles: 0 };
  await tour({
    language: 'ko',
    open: ({ query = '', prepare, ...options } = {}) =>
      GameDriver.open(browser, siteUrl, {
        device: DESKTOP,
        query: `lang=ko&quality=low&${query}`,
        ...options,
        prepare: (page) => installProbe(page, { isBlind: true }).then(() => prepare?.(page)),
      }),
    async shoot({ page }, _screen, settleMs = WATCH_MS) {
      most.screens++;
      await page.waitForTimeout(settleMs);
      for (const frame of await page.evaluate(() => window.probe.frames.splice(0))) {
        most.drawCalls = Math.max(most.drawCalls, frame.drawCalls);
        most.triangles = Math.max(most.triangles, frame.triangles);
      }
    },
  });
  for (const context of browser.contexts()) await context.close();
  return most;
}

/** Follows the tours of `npm run shots`, and counts every frame on the way. */
export async function measureModes(browser: Browser, siteUrl: string): Promise<ModeFigures[]> {
  const figures: ModeFigures[] = [];
  for (const file of readdirSync(projectPath('src/tools/shots'))) {
    figures.push(await walk(browser, siteUrl, file.replace(/\.ts$/, '')));
  }
  return figures;
}
