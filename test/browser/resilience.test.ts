import { expect, test } from '@jest/globals';
import { PHONE, SIDEWAYS } from '../../src/tools/browser/GameDriver';
import { Monkey } from '../../src/tools/browser/Monkey';
import { orderedRecipe, serveByKeys } from '../../src/tools/browser/rushMoves';
import { lateSave } from '../../src/tools/browser/lateSave';
import { INGREDIENT_NAMES } from '../../src/text/rush';
import { changedShare, glance } from './support/pictures';
import { useBrowser } from './support/useBrowser';

const { open } = useBrowser();

test('a lost graphics context pauses the shift, and the picture and the score come back with it', async () => {
  const game = await open({ query: 'lang=ko&quality=low', device: PHONE, clock: true });
  await game.freeze();
  await game.press('영업 시작');
  await serveByKeys(game, 2);
  await game.skip(4000);
  const before = await glance(game);
  const lose = await game.page.evaluateHandle(() =>
    document.querySelector('canvas')!.getContext('webgl2')!.getExtension('WEBGL_lose_context'),
  );
  await lose.evaluate((extension) => extension.loseContext());
  await game.dialog('일시정지').waitFor();
  await game.skip(1000);
  await game.page.clock.resume();
  await Promise.all([
    game.page.waitForEvent('console', (message) => message.text().includes('restored')),
    lose.evaluate((extension) => extension.restoreContext()),
  ]);
  await game.press('계속하기');
  await game.text('콤보 2').waitFor();

  let changed = 1;
  for (let attempt = 0; attempt < 8 && changed > 0.12; attempt++) {
    await game.skip(1000);
    changed = changedShare(before, await glance(game));
  }
  expect(changed).toBeLessThanOrEqual(0.12);
});

test.each(['ko', 'en'])('rotating and resizing mid-shift loses nothing and clips nothing, in %s', async (language) => {
  const game = await open({
    query: `lang=${language}&quality=low`,
    device: { viewport: { width: 400, height: 711 }, deviceScaleFactor: 2 },
  });
  const { page } = game;
  async function fitsAtEachSize(...sizes) {
    for (const [width, height] of sizes) {
      await page.setViewportSize({ width, height });
      await page.waitForFunction((pixels) => document.querySelector('canvas')!.width === pixels, width * 2);
      expect([width, await game.layoutFaults()]).toEqual([width, []]);
    }
  }
  await fitsAtEachSize([800, 450], [360, 640]);
  await page.keyboard.press('Enter');
  await serveByKeys(game);
  await page.keyboard.press('Digit1');
  await fitsAtEachSize([711, 400], [360, 640]);
  expect(await page.getByRole('button', { pressed: true }).count()).toBe(1);
  await game.text(/^(콤보|Combo) 1$/).waitFor();
});

test('a mode that fails to download says so, and opens on a retry', async () => {
  const game = await open({ save: { version: 1, settings: {}, rush: { best: 30_000 } } });
  await game.page.route('**/*.js', (route) => route.abort());
  await game.press('생존 영업');
  await game.dialog('불러오지 못했어요').waitFor();
  expect(game.problems.splice(0).filter((problem) => !problem.startsWith('Failed to load resource'))).toEqual([]);
  await game.page.unrouteAll();
  await game.press('다시 시도');
  await game.button('쉬움').waitFor();
  expect((await game.saved())!.rush.best).toBe(30_000);
});

test('Back pauses, resumes and closes panels, and leaves from the home screen', async () => {
  const game = await open({ device: SIDEWAYS });
  await game.press('영업 시작');
  await game.back();
  await game.press('설정');
  await game.back();
  await game.press('홈으로');
  await game.dialog('초록잔 카페').waitFor();
  await game.page.evaluate(() => history.back());
  await game.page.waitForURL('about:blank');
});

test('a phone on its side serves by touch, and a double tap on the start adds nothing', async () => {
  const game = await open({ device: SIDEWAYS, clock: true });
  await game.freeze();
  await game.hesitate();
  const { x, y } = await game.centreOf(game.button('영업 시작'));
  for (let tap = 0; tap < 2; tap++) await game.page.touchscreen.tap(x, y).then(() => game.skip(120));
  expect(await game.page.getByRole('button', { pressed: true }).count()).toBe(0);
  for (const id of await orderedRecipe(game)) await game.press(INGREDIENT_NAMES[id].ko);
  await game.press(/^서빙하기/);
  await game.text('콤보 1').waitFor();
  expect(await game.layoutFaults()).toEqual([]);
});

test.each([
  ['an empty', () => undefined],
  ['a late', lateSave],
])('300 random inputs from %s save raise no exception, lose nothing and reach no dead end', async (_, save) => {
  const game = await open({ query: 'lang=ko&quality=low&seed=1', clock: true, save: save() });
  const monkey = new Monkey(game, 1);
  await monkey.play(300, 50);
  expect(monkey.seen.size).toBeGreaterThan(8);
});
