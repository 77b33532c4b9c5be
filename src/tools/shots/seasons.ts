import { rankTrayMoves } from '../../rules/puzzles/tray/rankTrayMoves';
import { startTray } from '../../rules/puzzles/tray/trayGame';
import { teachingMove } from '../../rules/tutorial/teachingMove';
import { TUTORIAL_SEED } from '../../rules/tutorial/TutorialController';
import { homeText } from '../../text/home';
import { journeyText } from '../../text/seasons/journey';
import { tutorialText } from '../../text/seasons/tutorial';
import { playTrayOut, saveAtStage, shippedSeason } from '../browser/journeyMoves';
import { serveByKeys } from '../browser/rushMoves';
import type { Tour } from '../browser/Tour';

export const tour: Tour = async ({ language, open, shoot }) => {
  const [words, tutorial] = [journeyText[language], tutorialText[language]];
  const [spring, winter] = [shippedSeason('first-bloom'), shippedSeason('first-snow')];
  const game = await open({
    clock: true,
    save: saveAtStage(spring.id, 59, { tutorialDone: false, trayTutorialDone: false }),
  });
  const choose = async (stage: number): Promise<void> => {
    await game.page.keyboard.press('Home');
    for (let step = 1; step < stage; step++) await game.page.keyboard.press('ArrowUp');
    await game.skip(2000);
    await game.press(words.stage(stage));
  };
  const leave = async (): Promise<void> => {
    await game.page.keyboard.press('KeyP');
    await game.press(words.toMap);
  };

  await game.press(homeText[language].modes.journey);
  await game.button(words.stage(59)).waitFor();
  await shoot(game, 'map');
  await game.press(words.stage(59));
  await shoot(game, 'intro-twists');
  await game.press(words.start);
  await shoot(game, 'twists');
  await leave();

  await choose(1);
  await shoot(game, 'intro');
  await game.press(words.start);
  await shoot(game, 'tutorial-guide');
  await serveByKeys(game);
  await shoot(game, 'tutorial-celebrate', 100);
  await game.skip(2000);
  await shoot(game, 'tutorial-explain');
  await game.press(tutorial.begin);
  await serveByKeys(game, 8);
  await game.skip(33_000);
  await shoot(game, 'won');
  await game.press(words.replay);
  await serveByKeys(game, 2);
  await game.skip(31_000);
  await shoot(game, 'lost');
  await game.press(words.toMap);

  await choose(5);
  await game.press(words.start);
  await shoot(game, 'tray-guide');
  const tray = spring.stages[4];
  if (tray?.kind !== 'tray') throw new Error('Stage 5 is not a tray.');
  const start = startTray(tray.config, TUTORIAL_SEED);
  const taught = await playTrayOut(game, start, (state) => (state === start && teachingMove(state)) || undefined);
  await game.skip(2000);
  await shoot(game, 'tray-explain');
  await game.press(tutorial.begin);
  await playTrayOut(game, taught, (state) => (state.movesMade < 4 ? rankTrayMoves(state)[0] : undefined));
  await game.skip(2000);
  await shoot(game, 'tray');
  await leave();

  await game.press(words.seasons);
  await shoot(game, 'picker');
  await game.press(winter.name[language]);
  await game.button(words.stage(1)).waitFor();
  await shoot(game, 'map-winter');

  await game.page.reload();
  await game.page.getByRole('heading', { name: winter.name[language] }).waitFor();
  await shoot(game, 'card', 400);
};
