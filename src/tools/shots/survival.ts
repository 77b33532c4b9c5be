import { MENU } from '../../content/survival/menu';
import { performStep, pourPresses } from '../../rules/brewing/latte/performStep';
import { TEMPLATES } from '../../rules/brewing/latte/templates';
import { pendingEvent } from '../../rules/survival/eventMoves';
import { nextPayment, orderOf } from '../../rules/survival/runQueries';
import type { Run } from '../../rules/survival/types';
import { leavesText } from '../../text/myCafe/leavesText';
import { commonText } from '../../text/common';
import { homeText } from '../../text/home';
import { counterText } from '../../text/survival/counterText';
import { eveningText } from '../../text/survival/eveningText';
import { lobbyText } from '../../text/survival/lobbyText';
import { storyText } from '../../text/survival/storyText';
import { NEW_CAMPAIGN } from '../../rules/survival/newRun';
import { chooseCup, idealCup, makeCup, resumeCampaign, savedRun } from '../browser/campaignMoves';
import { campaignWhen, saveOf } from '../browser/campaignSave';
import type { Tour } from '../browser/Tour';

const WALK_MS = 3000;

const firstDay: Tour = async ({ language, open, shoot }) => {
  const [lobby, story] = [lobbyText[language], storyText[language]];
  const game = await open({ query: 'seed=1', save: saveOf(NEW_CAMPAIGN) });
  await game.press(homeText[language].modes.survival);
  await game.button(lobby.perks).waitFor();
  await shoot(game, 'lobby', 300);
  await game.press(lobby.difficulties.normal.name);
  await shoot(game, 'opening', WALK_MS);
  await game.press(story.skip);
  await shoot(game, 'morning');
  await game.press(story.openDoors);
  await shoot(game, 'first-order', WALK_MS);
  await chooseCup(game, ['espresso', 'coldBrew', 'coldBrew'], language);
  await makeCup(game, language);
  await shoot(game, 'result-bad');
  await game.close();
};

const payDay: Tour = async ({ language, open, shoot }) => {
  const [lobby, counter, evening] = [lobbyText[language], counterText[language], eveningText[language]];
  const campaign = campaignWhen(
    (run) =>
      run.loan.made === 2 && run.day === nextPayment(run.loan)?.day && run.slot === 4 && run.phase === 'choosing',
  );
  const game = await open({ save: saveOf(campaign) });
  await resumeCampaign(game, language);
  await game.press(counter.hint(2));
  await game.press(counter.book);
  await shoot(game, 'book', 300);
  await game.press(commonText[language].close);
  await chooseCup(game, idealCup(await savedRun(game)), language);
  await shoot(game, 'order', WALK_MS);
  await makeCup(game, language);
  await shoot(game, 'result');
  await game.press(counter.closeUp);
  await shoot(game, 'accounts', 300);
  await game.press(evening.goOn);
  await shoot(game, 'payment', WALK_MS);
  await game.page.keyboard.press('Enter');
  await shoot(game, 'shop', 300);
  await game.press(evening.luckTab);
  await shoot(game, 'luck', 0);
  await game.press(commonText[language].pause);
  await shoot(game, 'pause', 300);
  await game.press(lobby.collection);
  await shoot(game, 'collection', 300);
  await game.close();
};

const memorable: Tour = async ({ language, open, shoot }) => {
  const moments = {
    event: (run: Run) => run.day > 6 && pendingEvent(MENU, run) !== undefined,
    story: (run: Run) => run.phase === 'choosing' && orderOf(run).isScene === true,
    usual: (run: Run) =>
      run.phase === 'choosing' && run.visit.greeting !== undefined && orderOf(run).recalled !== undefined,
    served: (run: Run) => run.phase === 'result' && run.visit.art !== null,
    keepsake: (run: Run) => run.phase === 'result' && run.visit.receipt?.turn === 'end',
  };
  for (const [screen, isWanted] of Object.entries(moments)) {
    const campaign = campaignWhen(isWanted);
    if (campaign.run?.visit.art)
      Object.assign(campaign.run.visit, { art: pourPresses(TEMPLATES.tulip.map(performStep)).pour });
    const game = await open({ save: saveOf(campaign) });
    await resumeCampaign(game, language);
    await shoot(game, screen, WALK_MS);
    if (screen === 'served') await game.press(leavesText[language].share).then(() => shoot(game, 'card', WALK_MS));
    await game.close();
  }
};

const defeat: Tour = async ({ language, open, shoot }) => {
  const lobby = lobbyText[language];
  const game = await open({ save: saveOf(campaignWhen(({ phase }) => phase === 'payment', { bot: 'spammer' })) });
  await resumeCampaign(game, language);
  await shoot(game, 'short', WALK_MS);
  await game.press(storyText[language].giveUp);
  await game.press(lobby.closeDown);
  await shoot(game, 'run-end');
  await game.press(lobby.perks);
  await shoot(game, 'perks', 300);
  await game.close();
};

const victory: Tour = async ({ language, open, shoot }) => {
  const game = await open({ save: saveOf(campaignWhen(({ phase }) => phase === 'victory')) });
  await game.press(homeText[language].modes.survival);
  await game.press(lobbyText[language].reset);
  await shoot(game, 'reset', 300);
  await game.press(commonText[language].cancel);
  await shoot(game, 'lobby-resume', 300);
  await game.press(lobbyText[language].resume);
  await shoot(game, 'victory');
};

export const tour: Tour = async (guide) => {
  for (const leg of [firstDay, payDay, memorable, defeat, victory]) await leg(guide);
};
