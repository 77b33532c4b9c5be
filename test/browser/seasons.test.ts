import { readFileSync } from 'node:fs';
import { expect, test } from '@jest/globals';
import { CLASSIC_TRAY } from '../../src/content/classic/classicGames';
import { rankTrayMoves } from '../../src/rules/puzzles/tray/rankTrayMoves';
import { rescueTray, startTray } from '../../src/rules/puzzles/tray/trayGame';
import { teachingMove } from '../../src/rules/tutorial/teachingMove';
import { TUTORIAL_SEED } from '../../src/rules/tutorial/TutorialController';
import { classicText } from '../../src/text/classic/classic';
import { commonText } from '../../src/text/common';
import { homeText } from '../../src/text/home';
import { INGREDIENT_NAMES } from '../../src/text/rush';
import { journeyText } from '../../src/text/seasons/journey';
import { tutorialText } from '../../src/text/seasons/tutorial';
import { settingsText } from '../../src/text/settings';
import { shiftText } from '../../src/text/shift';
import { DESKTOP, PHONE } from '../../src/tools/browser/GameDriver';
import { playTrayOut, saveAtStage, shippedSeason } from '../../src/tools/browser/journeyMoves';
import { orderedRecipe, serveByKeys } from '../../src/tools/browser/rushMoves';
import { useBrowser } from './support/useBrowser';

const { open, visit } = useBrowser();
const spring = shippedSeason('first-bloom');

/** The card lasts 1.5 s, which a busy machine can miss by polling. */
function recordHeadings(page) {
  return page.addInitScript(() => {
    window.headings = new Set();
    new MutationObserver(() => {
      const main = document.querySelector('main');
      if (main?.querySelector('[role=heading]'))
        window.headings.add([...main.children].flatMap((twin) => twin.textContent || []).join(' / '));
    }).observe(document, { subtree: true, childList: true });
  });
}

test.each([
  ['a phone', 'ko', PHONE, 'SEASON 1 / 첫 개화 / 60 스테이지'],
  ['a desktop', 'en', DESKTOP, 'SEASON 1 / First Bloom / 60 stages'],
])('the first minutes on %s, in %s, are all kept by a reload', async (_, language, device, card) => {
  const [words, home, common, classic] = [journeyText, homeText, commonText, classicText].map((text) => text[language]);
  const game = await visit({ device, query: `lang=${language}&quality=low`, clock: true, prepare: recordHeadings });
  await game.button(home.start).waitFor({ timeout: 60_000 });
  await game.freeze();
  await game.seemBusy(true);
  expect(await game.page.evaluate(() => [...window.headings][0])).toBe(card);

  await game.press(home.modes.journey);
  await game.text('★ 0/180').waitFor();
  expect(await game.button(words.stage(2)).isDisabled()).toBe(true);
  await game.press(words.stage(1));
  await game.press(words.start);

  await game.button(tutorialText[language].skip).waitFor();
  await game.page.keyboard.press('Digit4');
  await game.page.keyboard.press('Space');
  await game.skip(2000);
  expect(await game.texts()).toEqual(expect.arrayContaining(['00:30', shiftText[language].emptyCup]));
  for (const ingredient of await orderedRecipe(game)) await game.press(INGREDIENT_NAMES[ingredient][language]);
  await game.press(shiftText[language].serve);
  await game.skip(2000);
  await game.press(tutorialText[language].begin);
  await serveByKeys(game, 4);
  await game.skip(32_000);
  await game.dialog(words.cleared).waitFor();
  await game.press(words.toMap);
  await game.text('★ 1/180').waitFor();
  expect(await game.layoutFaults()).toEqual([]);

  await game.press(common.home);
  await game.press(home.modes.classic);
  await game.press(classic.game.shift.name);
  await serveByKeys(game, 2);
  for (const key of Array(5).fill(['Digit1', 'Space']).flat()) await game.page.keyboard.press(key);
  await game.text('NEW BEST!').waitFor();
  const score = await game.text(/^₩[\d,]+$/).textContent();
  expect(await game.button(classic.rescue).count()).toBe(1);

  // Loading needs a running clock.
  await game.page.clock.resume();
  await game.reload();
  await game.freeze();
  await game.seemBusy(true);
  await game.text(`${classic.game.shift.name} ${score}`).waitFor();
  await game.press(home.modes.journey);
  await game.text('★ 1/180').waitFor();
  expect(await game.button(words.stage(2)).isDisabled()).toBe(false);
  expect((await game.saved()).journey.tutorialDone).toBe(true);

  await game.press(common.home);
  await game.press(common.settings);
  await game.press(settingsText[language].tabs.controls);
  await game.press(settingsText[language].replayTutorial);
  await game.press(tutorialText[language].skip);
  await game.skip(2000);
  expect(await game.texts()).toEqual(expect.arrayContaining([expect.stringMatching(/^00:2[89]$/)]));
});

test('the map scrolls, the first tray teaches, the endless one is rescued, and a bad pack stops nothing', async () => {
  const winter = readFileSync('public/seasons/first-snow/pack.json', 'utf8').replace('"snow"', '"sleet"');
  const game = await open({
    device: { viewport: PHONE.viewport },
    query: 'lang=ko&quality=low&seed=3',
    clock: true,
    save: saveAtStage(spring.id, 5, { season: 'first-snow', trayTutorialDone: false }),
    prepare: (page) => page.route('**/first-snow/pack.json', (route) => route.fulfill({ body: winter })),
  });
  const { mouse, keyboard } = game.page;
  await game.freeze();
  await game.seemBusy(true);
  await game.press('시즌 여정');
  await game.text(/^seasons\/first-snow\/pack\.json: theme\.particleType: must be one of/).waitFor();
  await game.press('첫 개화');

  const from = await game.centreOf(game.button('스테이지 5'));
  await mouse.move(from.x, from.y);
  await mouse.down();
  await mouse.move(from.x, from.y + 200);
  expect((await game.centreOf(game.button('스테이지 5'))).y).toBeCloseTo(from.y + 200, -1);
  await mouse.up();
  expect(await game.page.getByRole('dialog').count()).toBe(0);
  await mouse.wheel(0, -9000);
  await game.skip(2000);
  await game.button('스테이지 60').waitFor();
  await keyboard.press('Enter');
  await game.skip(2000);
  await game.button('스테이지 5').waitFor();
  await keyboard.press('Home');
  await game.skip(2000);
  await game.button('스테이지 1').waitFor();
  for (let step = 0; step < 4; step++) await keyboard.press('ArrowUp');
  await game.skip(2000);
  await game.button('스테이지 5').and(game.page.locator(':focus')).waitFor();
  await keyboard.press('Enter');
  await game.press('시작하기');

  const start = startTray(spring.stages[4].config, TUTORIAL_SEED);
  const taught = await playTrayOut(game, start, (state) => (state === start ? teachingMove(state) : undefined));
  await game.text('줄을 채우면 사라져요!').waitFor();
  await game.press('건너뛰기');
  await keyboard.press('Tab');
  await game.button('일시정지').focus();
  await keyboard.press('Enter');
  await game.press('계속하기');
  await playTrayOut(game, taught, (state) => rankTrayMoves(state)[0]);
  await game.skip(2000);
  await game.dialog('스테이지 클리어!').waitFor();
  const { trayTutorialDone, played } = (await game.saved()).journey;
  expect([trayTutorialDone, played[0].stars.length]).toEqual([true, 5]);
  await game.press('다음 스테이지');
  await game.dialog('스테이지 6').waitFor();
  for (const key of ['Escape', 'Escape']) await keyboard.press(key);

  await game.press('클래식');
  await game.press('끝없는 얼음 트레이');
  const carelessly = (state) => rankTrayMoves(state).at(-1);
  const stuck = await playTrayOut(game, startTray(CLASSIC_TRAY, 3), carelessly);
  await game.skip(2000);
  await game.press('광고 보고 이어 하기');
  await game.press('보상 받기');
  const over = await playTrayOut(game, rescueTray(stuck).state, carelessly);
  await game.skip(1000);
  await game.dialog('게임 오버').waitFor();
  expect(await game.texts()).toContain(over.score.toLocaleString('en-US'));
  expect(await game.button('광고 보고 이어 하기').count()).toBe(0);
});
