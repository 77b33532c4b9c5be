import { expect, test } from '@jest/globals';
import { classicText } from '../../src/text/classic/classic';
import { plugInPad, pressPad } from './support/fakePad';
import { useBrowser } from './support/useBrowser';

const { open } = useBrowser();

/** Steps the focus along until it is on the button, and presses A. */
async function choose(game, label) {
  await game.button(label).waitFor();
  await game.hesitate();
  for (let step = 0; step < 40; step++) {
    if (await game.button(label).evaluate((twin) => twin === document.activeElement)) return pressPad(game, 'Enter');
    await pressPad(game, step % 5 === 4 ? 'ArrowDown' : 'ArrowRight');
  }
  throw new Error(`The pad cannot reach "${label}".`);
}

test('a gamepad alone serves a customer, starts a stage and scores on the endless tray', async () => {
  const save = {
    version: 1,
    settings: { minigameAssist: true },
    journey: { tutorialDone: true, trayTutorialDone: true },
  };
  const game = await open({ query: 'lang=ko&quality=low&seed=1', save, clock: true, prepare: plugInPad });
  await game.freeze();
  await game.seemBusy(true);

  for (const label of ['생존 영업', '쉬움', '건너뛰기', '문 열기']) await choose(game, label);
  await game.skip(3000);
  await pressPad(game, 'Enter', 'PadX');
  await game.skip(5000);
  expect((await game.saved())!.campaign.run!.visit.receipt).not.toBeNull();
  await pressPad(game, 'PadStart');
  await choose(game, '홈으로');

  await choose(game, '시즌 여정');
  await game.text('★ 0/180').waitFor();
  for (let screen = 0; screen < 3; screen++) await game.hesitate().then(() => pressPad(game, 'Enter'));
  expect(await game.page.getByRole('button', { pressed: true }).allTextContents()).toEqual(['얼음']);
  await pressPad(game, 'PadStart');
  await choose(game, '지도로');
  await pressPad(game, 'Escape');

  await choose(game, '클래식');
  await choose(game, classicText.ko.game.tray.name);
  const before = await game.texts();
  await game.hesitate();
  await pressPad(game, 'Enter', 'Enter');
  await game.skip(1000);
  const figures = (texts) => texts.filter((words) => /^\d+$/.test(words)).map(Number);
  expect([figures(before)[0], figures(await game.texts())[0] > 0]).toEqual([0, true]);
  await pressPad(game, 'PadStart');
  await game.dialog('일시정지').waitFor();
});
