import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, afterEach, beforeAll, beforeEach, expect, test } from '@jest/globals';
import { puzzleText } from '../../src/text/brewing/puzzles';
import { classicText } from '../../src/text/classic/classic';
import { journeyText } from '../../src/text/seasons/journey';
import { chooseCup, idealCup, makeCup, resumeCampaign, savedRun } from '../../src/tools/browser/campaignMoves';
import { campaignWhen, saveOf } from '../../src/tools/browser/campaignSave';
import { GameDriver } from '../../src/tools/browser/GameDriver';
import { installGpuPace } from '../../src/tools/browser/gpuPace';
import { saveAtStage } from '../../src/tools/browser/journeyMoves';
import { launchBrowser } from '../../src/tools/browser/launchBrowser';
import { serveByKeys } from '../../src/tools/browser/rushMoves';
import { Host } from './support/Host';
import { shiftText } from '../../src/text/shift';

const SEASON = 'first-bloom';
const DATA_FILES = ['scenes/cafe.babylon', `seasons/${SEASON}/pack.json`];
const device = { viewport: { width: 400, height: 600 }, serviceWorkers: 'allow' } as const;

let browser, host: Host, game: GameDriver;
beforeAll(async () => {
  browser = await launchBrowser();
});
beforeEach(async () => {
  host = await new Host().start();
});
afterEach(async () => {
  await Promise.all([game.close(), host.close()]);
  expect(game.problems).toEqual([]);
});
afterAll(() => browser.close());

/** The copy must not start before the first screen is up. */
function noteRegistration(page) {
  return page.addInitScript(() => {
    const { register } = ServiceWorkerContainer.prototype;
    ServiceWorkerContainer.prototype.register = function (...options) {
      window.wasPlayable ??= document.querySelector('main button') !== null;
      return register.apply(this, options);
    };
  });
}

/** Ends with the clock stopped, and the whole build copied. */
async function firstVisit(save?: object) {
  game = await GameDriver.open(browser, host.url, {
    device,
    query: 'lang=ko&quality=low&seed=1',
    clock: true,
    save,
    paceMs: Infinity,
    prepare: noteRegistration,
  });
  await game.freeze();
  await game.page.evaluate(async () => {
    const workers = navigator.serviceWorker;
    if (!workers.controller) await new Promise((resolve) => (workers.oncontrollerchange = resolve));
  });
  expect(await game.page.evaluate(() => window.wasPlayable)).toBe(true);
}

const buildOf = (page) => page.locator('meta[name=cafe-build]').getAttribute('content');
const filesSeenBy = (page) =>
  page.evaluate(
    (files) => Promise.all(files.map(async (file) => (await (await fetch(file)).text()).length)),
    DATA_FILES,
  );
const filesOnHost = () => DATA_FILES.map((file) => host.read(file).length);

/** @returns What became of the worker that the host now offers. */
function fetchUpdate() {
  return game.page.evaluate(async () => {
    const registration = await navigator.serviceWorker.ready;
    await registration.update();
    const worker = registration.installing ?? registration.waiting;
    if (worker?.state === 'installing') await new Promise((resolve) => (worker.onstatechange = resolve));
    return worker?.state ?? 'redundant';
  });
}

test('after one visit the game can be installed, and every mode plays with the host gone', async () => {
  const campaign = campaignWhen(({ phase }) => phase === 'choosing');
  await firstVisit({ ...saveOf(campaign), journey: saveAtStage(SEASON, 1).journey });
  const devTools = await game.page.context().newCDPSession(game.page);
  const { installabilityErrors } = await devTools.send('Page.getInstallabilityErrors');
  expect(installabilityErrors.map(({ errorId }) => errorId).filter((id) => id !== 'in-incognito')).toEqual([]);
  const { errors, data } = await devTools.send('Page.getAppManifest');
  expect([errors, JSON.parse(data).display]).toEqual([[], 'standalone']);

  host.isOnline = false;
  await devTools.send('Network.clearBrowserCache');
  await game.page.clock.resume();
  await game.reload();
  async function serveOneAndLeave(way) {
    const noSales = game.text(/^매출 ₩0/);
    await noSales.waitFor();
    await serveByKeys(game);
    await noSales.waitFor({ state: 'detached' });
    await game.page.keyboard.press('KeyP');
    await game.press(way);
    // Whether one cup is on course for a record depends on how fast this machine served it.
    if (await game.button(shiftText.ko.quit).count()) await game.press(shiftText.ko.quit);
  }

  await game.press('영업 시작');
  await serveOneAndLeave('홈으로');

  await resumeCampaign(game);
  await chooseCup(game, idealCup(await savedRun(game)));
  await makeCup(game);
  expect((await savedRun(game)).cash).toBeGreaterThan(campaign.run.cash);
  await game.press('일시정지');
  await game.press('홈으로');

  await game.press('시즌 여정');
  await game.press(journeyText.ko.stage(1));
  await game.press(journeyText.ko.start);
  await serveOneAndLeave(journeyText.ko.toMap);
  await game.press('홈으로');

  await game.press('클래식');
  await game.press(classicText.ko.game.shift.name);
  await serveOneAndLeave('홈으로');

  await game.press('연습');
  await game.press('얼음 트레이');
  await game.press('시작');
  await game.page.getByRole('img', { name: puzzleText.ko.board }).waitFor();
});

test('an update waits while a game runs, and arrives whole at the next launch', async () => {
  await firstVisit();
  const [oldBuild, oldFiles] = [await buildOf(game.page), filesOnHost()];
  await game.press('영업 시작');
  await serveByKeys(game);
  const before = await game.texts();

  // Half way through an upload, the worker is new and some other file is not.
  const oldScene = host.read(DATA_FILES[0]);
  const release = host.announce('second', DATA_FILES);
  const upload = (files) => Object.entries(files).forEach(([file, text]) => host.write(file, text));
  expect(await fetchUpdate()).toBe('redundant');
  upload({ ...release, [DATA_FILES[0]]: oldScene });
  expect(await fetchUpdate()).toBe('redundant');
  upload(release);
  expect(await fetchUpdate()).toBe('installed');

  // A second tab must not bring it in either.
  await game.page.keyboard.press('KeyP');
  await game.page.clock.resume();
  const tab = new GameDriver(await game.page.context().newPage(), `${host.url}?quality=low`, false);
  await installGpuPace(tab.page, Infinity);
  await tab.reload();
  expect([await buildOf(tab.page), await filesSeenBy(tab.page), tab.problems]).toEqual([oldBuild, oldFiles, []]);
  await tab.page.close();
  await game.press('계속하기');
  expect(await game.texts()).toContain(before.find((text) => text.startsWith('매출')));
  expect([await buildOf(game.page), await filesSeenBy(game.page)]).toEqual([oldBuild, oldFiles]);

  host.isOnline = false;
  await game.page.reload({ waitUntil: 'commit' });
  await game.page.locator('meta[name=cafe-build][content=second]').waitFor({ state: 'attached', timeout: 60_000 });
  await game.page.waitForLoadState();
  await game.skipIntro();
  expect(await filesSeenBy(game.page)).toEqual(filesOnHost());
  expect(filesOnHost()).not.toEqual(oldFiles);
});

test('plays in a sandboxed iframe that has no origin, storage, pointer lock or worker', async () => {
  const frame =
    '<iframe sandbox="allow-scripts" src="games/cafe/?lang=ko&quality=low" width="380" height="580"></iframe>';
  writeFileSync(join(host.root, 'index.html'), `<!doctype html><link rel="icon" href="data:,">${frame}`);
  game = await GameDriver.visit(browser, new URL('/', host.url).href, { device, paceMs: 1000 });
  const inside = game.page.frameLocator('iframe');
  async function press(name) {
    const { x, y } = await game.centreOf(inside.getByRole('button', { name, exact: true }));
    await game.page.mouse.click(x, y);
  }
  await inside.getByRole('button', { name: '영업 시작' }).waitFor({ timeout: 60_000 });
  await press('영업 시작');
  await press('얼음');
  await inside.getByRole('button', { name: '얼음', pressed: true }).waitFor();
  // Chromium itself logs its refusal, and a page cannot ask beforehand.
  expect(game.problems.splice(0)).toEqual([expect.stringMatching(/^Blocked pointer lock/)]);
});
