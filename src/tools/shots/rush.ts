import { commonText } from '../../text/common';
import { homeText } from '../../text/home';
import { rushText } from '../../text/rush';
import { settingsText } from '../../text/settings';
import type { GameDriver } from '../browser/GameDriver';
import { makeByKeys, serveByKeys } from '../browser/rushMoves';
import type { Tour } from '../browser/Tour';

/** By dragging, with the cursor free. */
async function turnRight({ page }: GameDriver): Promise<void> {
  await page.keyboard.press('Escape');
  while (await page.evaluate(() => document.pointerLockElement !== null)) await page.waitForTimeout(50);
  await page.mouse.move(10, 240);
  await page.mouse.down();
  await page.mouse.move(350, 215);
  await page.mouse.up();
}

export const tour: Tour = async ({ language, open, shoot }) => {
  const common = commonText[language];
  const game = await open({ clock: true });
  await shoot(game, 'home');
  await game.press(common.settings);
  for (const [name, label] of Object.entries(settingsText[language].tabs)) {
    await game.press(label);
    await shoot(game, `settings-${name}`, 300);
  }
  await game.press(common.close);

  await game.freeze();
  const after = async (ms: number, screen: string): Promise<void> => {
    await game.skip(ms);
    await game.draw();
    await shoot(game, screen, 0);
  };
  await game.press(homeText[language].start);
  await after(3000, 'start');
  for (let cup = 0; cup < 11; cup++) {
    await game.skip(1000);
    await serveByKeys(game);
  }
  await after(300, 'combo');
  await game.skip(3000);
  await makeByKeys(game);
  await after(1500, 'brewing');
  await game.page.keyboard.press('KeyP');
  await after(500, 'pause');
  await game.press(common.resume);
  await game.skip(34_000);
  await after(500, 'last-seconds');
  while (!(await game.dialog(rushText[language].closed).count())) await game.skip(1000);
  await after(700, 'won');
  await game.skip(1000);
  await game.press(rushText[language].again);
  await serveByKeys(game, 4);
  await turnRight(game);
  await game.page.keyboard.down('KeyW');
  await game.skip(900);
  await game.page.keyboard.up('KeyW');
  await after(3000, 'plant-corner');
  await after(58_000, 'lost');
};
