import { commonText } from '../../text/common';
import { homeText } from '../../text/home';
import { rushText } from '../../text/rush';
import { settingsText } from '../../text/settings';
import { makeByKeys, serveByKeys } from '../browser/rushMoves';
import type { Tour } from '../browser/Tour';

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

  await game.press(homeText[language].start);
  await game.skip(2000);
  await shoot(game, 'start');
  await serveByKeys(game, 6);
  await shoot(game, 'combo', 200);
  await serveByKeys(game, 6);
  await game.skip(3000);
  await makeByKeys(game);
  await game.skip(1000);
  await shoot(game, 'brewing');
  await game.page.keyboard.press('KeyP');
  await shoot(game, 'pause');
  await game.press(common.resume);
  await game.skip(60_000);
  await shoot(game, 'won');
  await game.press(rushText[language].again);
  await serveByKeys(game, 4);
  await game.skip(61_000);
  await shoot(game, 'lost');
};
