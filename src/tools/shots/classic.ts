import { classicText } from '../../text/classic/classic';
import { commonText } from '../../text/common';
import { homeText } from '../../text/home';
import { serveByKeys } from '../browser/rushMoves';
import type { Tour } from '../browser/Tour';

export const tour: Tour = async ({ language, open, shoot }) => {
  const words = classicText[language];
  const game = await open({
    clock: true,
    save: { version: 1, settings: {}, journey: { classicBests: { tray: 12_480 } } },
  });
  await game.press(homeText[language].modes.classic);
  await game.button(words.game.shift.name).waitFor();
  await shoot(game, 'menu');
  await game.press(words.game.shift.name);
  await serveByKeys(game, 6);
  await game.skip(4000);
  await shoot(game, 'shift');
  await game.skip(50_000);
  await shoot(game, 'over');
  await game.press(commonText[language].home);
  await shoot(game, 'home');
  await game.press(homeText[language].modes.classic);
  await game.press(words.game.tray.name);
  await shoot(game, 'tray');
};
