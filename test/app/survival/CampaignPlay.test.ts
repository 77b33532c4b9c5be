import { expect, test } from '@jest/globals';
import { MENU } from '../../../src/content/survival/menu';
import { MASTERY } from '../../../src/rules/brewing/mastery';
import { SAVE_KEY } from '../../../src/save/SaveStore';
import { homeText } from '../../../src/text/home';
import { eventText } from '../../../src/text/survival/eventText';
import { ALL_LINES, Game } from '../../rules/survival/support';
import { inRun, resumeRun, runAtGame } from '../support/moves';
import { Player } from '../support/Player';

const ASSIST = { settings: { minigameAssist: true } };

test('each command is saved before it shows, so a reload shows the same screen', async () => {
  const player = await inRun(Game.wanting('drip', { cash: 50 }).run, ASSIST);
  for (const label of [/^Hint/, 'Drip coffee', 'Make it', 'Next guest']) {
    await player.press(label);
    await player.wait(5000);
    const shown = player.texts;
    player.reload();
    await resumeRun(player);
    expect(player.texts).toEqual(shown);
  }
  expect(player.saved.campaign.run).toMatchObject({ slot: 1, perfectServes: 1 });
});

test('with the assist a cup pours itself, and waits while a menu is open', async () => {
  const player = await inRun(runAtGame('steam'), ASSIST);
  player.hit('Escape');
  await player.wait(10_000);
  expect(player.saved.campaign.run.phase).toBe('pouring');
  await player.press('Resume');
  await player.wait(5000);
  expect(player.saved.campaign.run).toMatchObject({ phase: 'result', visit: { games: [] } });
});

test('closing down in the middle of a minigame drops the game', async () => {
  const player = await inRun(runAtGame('rhythm'));
  await player.press('Start', 'Pause', 'Close down', 'Close down');
  await player.wait(20_000);
  expect(player.saved.campaign.run).toMatchObject({ phase: 'ended', ending: 'abandoned', visit: { games: [] } });
  expect(player.sees('Rhythm')).toBe(false);
});

test.each([
  [MASTERY, [{ kind: 'rhythm', grade: 'good' }]],
  [MASTERY - 1, []],
])('after %i perfect grades, one press of the skip key gives %j', async (rhythm, games) => {
  const player = await inRun(runAtGame('rhythm'), { brewing: { explained: ['rhythm'], perfects: { rhythm } } });
  await player.wait(600);
  expect(player.sees(/^Skip/)).toBe(games.length > 0);
  player.hit('KeyK');
  expect(player.saved.campaign.run.visit.games).toMatchObject(games);
});

test('an event is answered once, and a reload keeps the answer and its cost', async () => {
  const calendar = [{ id: 'rivalCart', day: 5, stake: 100 }];
  const player = await inRun(new Game({ phase: 'morning', day: 5, cash: 100, calendar }).run);
  const [, payOff] = eventText.en.rivalCart.choices;
  await player.press(payOff);
  player.reload();
  await resumeRun(player);
  expect([player.saved.campaign.run.cash, player.sees(payOff)]).toEqual([60, false]);
});

test('with the ice maker out of order, a hint for a cold drink rules out the hot recipes', async () => {
  const order = ALL_LINES.find((each) => {
    const { want, difficulty } = MENU.line(each);
    return want.recipe === 'coldBrewMocha' && difficulty > 1;
  });
  const working = ['milkShelf', 'spiceRack', 'mochaSet', 'syrupPumps'];
  const calendar = [{ id: 'brokenIceMaker', day: 1, stake: 100, choice: 0 }];
  const equipment = [...working, 'iceMaker'];
  const player = await inRun(new Game({ phase: 'choosing', orders: Array(5).fill(order), equipment, calendar }).run);
  await player.press(/^Hint/, 'Recipes');
  // Only the cold brew mocha and the vanilla cream cold brew are cold with three measures.
  expect(player.texts.filter((words) => words === 'Ruled out')).toHaveLength(MENU.bar(working).recipes.length - 2);
});

test('a cup says what leaves it paid, and starting over keeps them', async () => {
  const player = await inRun(Game.wanting('drip').run, ASSIST);
  await player.press('Drip coffee', 'Make it');
  await player.wait(5000);
  expect(player.texts).toContain('Leaves +19');
  await player.press('Pause', 'Home', homeText.en.modes.survival, 'Start over', /^Erase and start on Easy/i);
  expect([player.saved.campaign.legacy.recipes, player.saved.myCafe.earned]).toEqual([[], 19]);
});

test('a run that names unknown equipment is explained, not offered, and kept', async () => {
  const campaign = new Game({ equipment: ['yacht'] }).state;
  const player = new Player({ save: { version: 1, settings: {}, campaign } });
  await player.press(homeText.en.modes.survival);
  expect([player.sees(/yacht/), player.sees('Continue')]).toEqual([true, false]);
  expect(player.saved.campaign).toEqual(campaign);
});

test('when another tab has played on, this one goes back to the lobby and continues from there', async () => {
  const game = Game.wanting('drip');
  const player = await inRun(game.run);
  game.serve();
  player.storage.setItem(SAVE_KEY, JSON.stringify({ ...player.saved, campaign: game.state }));
  player.services.save.catchUp();
  await player.press('Continue');
  expect(player.sees('Next guest')).toBe(true);
});
