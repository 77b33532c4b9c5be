import { afterAll, afterEach, beforeAll, expect } from '@jest/globals';
import { GameDriver, type OpenOptions } from '../../../src/tools/browser/GameDriver';
import { launchBrowser } from '../../../src/tools/browser/launchBrowser';
import { serveFolder } from '../../../src/tools/browser/serveFolder';

/** About one drawn frame a second: enough to meet a fault in drawing, and it leaves the CPU to the test. */
const PACE_MS = 2000;

/** Serves the build under a sub-path. After each test, every game it opened must have logged no problem. */
export function useBrowser() {
  let browser, site;
  const games: GameDriver[] = [];
  beforeAll(async () => {
    [browser, site] = await Promise.all([launchBrowser(), serveFolder('dist')]);
  });
  afterEach(async () => {
    const played = games.splice(0);
    await Promise.all(played.map((game) => game.close()));
    expect(played.flatMap((game) => game.problems)).toEqual([]);
  });
  afterAll(() => Promise.all([browser?.close(), site?.close()]));

  async function visit(options: OpenOptions = {}) {
    const game = await GameDriver.visit(browser, site.url, { paceMs: PACE_MS, ...options });
    games.push(game);
    return game;
  }
  async function open(options: OpenOptions = {}) {
    const game = await visit(options);
    await game.skipIntro();
    return game;
  }
  return { open, visit };
}
