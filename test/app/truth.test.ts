import { expect, test } from '@jest/globals';
import { homeText } from '../../src/text/home';
import { keyLabel } from '../../src/text/keyLabel';
import { shippedSeason } from '../../src/tools/browser/journeyMoves';
import { Game } from '../rules/survival/support';
import { atStage, inRun, inRush, runAtGame, serve } from './support/moves';
import { Player } from './support/Player';
import { journeyText } from '../../src/text/seasons/journey';
import { commonText } from '../../src/text/common';
import { saveAtStage } from '../../src/tools/browser/journeyMoves';
import { ShiftController } from '../../src/rules/shift/ShiftController';

/** Everything that is said while the player does this. */
async function heard(player, times, act) {
  const said = new Set();
  for (let time = 0; time < times; time++) {
    act();
    await player.wait(200);
    for (const text of player.texts) said.add(text);
  }
  return [...said].join('\n');
}

test('the endless shift, which has no mission, announces none', async () => {
  const player = new Player();
  await player.press(homeText.en.modes.classic, 'Endless Shift');
  await player.wait(500);
  expect(await heard(player, 30, () => serve(player))).not.toMatch(/mission/i);
  const rush = await inRush();
  expect(await heard(rush, 30, () => serve(rush))).toMatch(/mission complete/);
});

test('overtime says when it has run out', async () => {
  const { stages } = shippedSeason('first-bloom');
  const index = stages.findIndex(({ config }) => config.overtimeMs);
  const player = await atStage('first-bloom', index + 1, { seed: 1 });
  const twin = new ShiftController(stages[index].config, 1);
  twin.dispatch({ type: 'start' });
  function serveAsTwinDoes() {
    for (const ingredient of twin.wanted) {
      player.hit(`Digit${twin.state.bench.indexOf(ingredient) + 1}`);
      twin.dispatch({ type: 'toggle', ingredient });
    }
    player.hit('Space');
    twin.dispatch({ type: 'serve' });
  }
  await player.press('Start');
  await player.wait(500);
  expect(await heard(player, 80, serveAsTwinDoes)).toMatch(/the last of the overtime/);
});

test("a perk's card tells what is owned from what is for sale", async () => {
  const legacy = { beans: 0, perks: { piggyBank: 1 }, recipes: [], customers: {}, fastestWins: {} };
  const player = new Player({ save: { version: 1, settings: {}, campaign: { legacy } } });
  await player.press(homeText.en.modes.survival, 'Perks');
  const amounts = ['Now', 'Next level'].map((start) => player.texts.find((text) => text.startsWith(`${start}: `)));
  const [owned, next] = amounts.map((text) => Number(/\d+/.exec(text)[0]));
  expect(next).toBe(2 * owned);
});

test('negative cash is warned of before the cup is made, and while it lasts', async () => {
  const player = await inRun(Game.wanting('drip', { cash: 0 }).run);
  expect(player.sees(/below \$0/)).toBe(false);
  await player.press('Espresso');
  expect(player.sees(/This cup takes your cash below \$0/)).toBe(true);
  expect((await inRun(Game.wanting('drip', { cash: -3 }).run)).sees(/End the day below \$0/)).toBe(true);
});

test('the premium steamer says that it needs the steam wand', async () => {
  const warns = async (equipment) =>
    (await inRun(new Game({ phase: 'shop', equipment }).run)).sees(/No use without the steam wand/);
  expect([await warns([]), await warns(['steamWand'])]).toEqual([true, false]);
});

test('recipes can be looked up in a stage, and its clock waits', async () => {
  const player = await atStage('first-bloom', 2);
  await player.press('Start', 'Pause', 'Recipes');
  expect(player.sees(/Americano/)).toBe(true);
  await player.wait(120_000);
  await player.press('Close', 'Resume');
  expect([player.dialog, player.sees('Serve ▶')]).toEqual([undefined, true]);
});

test('three stars are followed by "Play again", no confetti follows it out, and the map keeps the stage', async () => {
  const player = await atStage('first-bloom', 1);
  await player.press('Start');
  await player.wait(500);
  serve(player, 20);
  while (!player.dialog) await player.wait(250);
  await player.wait(1000);
  expect([player.sees('Play again'), player.sees('Try again'), player.hasParticles]).toEqual([true, false, true]);
  await player.press(journeyText.en.toMap);
  expect(player.hasParticles).toBe(false);
  await player.wait(500);
  player.hit('Enter');
  expect(player.dialog).toMatch(/\b1\b/);
});

test('a loss with nothing served is not cheered', async () => {
  const player = await atStage('first-bloom', 2);
  await player.press('Start');
  while (!player.dialog) await player.wait(1000);
  expect([player.sees('Try again'), player.sees(/\b0% there/)]).toEqual([true, false]);
});

test('closing the recipe book returns to the pause that opened it', async () => {
  const player = await inRun(runAtGame('rhythm'));
  await player.press('Start', 'Pause', 'Recipes', 'Close');
  await player.wait(20_000);
  expect([player.sees('Settings'), player.saved.campaign.run.visit.games]).toEqual([true, []]);
});

test('a season that cannot be downloaded says so in Korean, and comes on a retry', async () => {
  const player = new Player({ language: 'ko', save: saveAtStage('first-snow', 3) });
  player.page.isOnline = false;
  await player.press(homeText.ko.modes.journey);
  await player.until(() => player.dialog === homeText.ko.modeFailedTitle);
  expect(player.texts.join()).not.toMatch(/[a-z]{3}/i);
  player.page.isOnline = true;
  await player.press(commonText.ko.retry);
  expect(player.texts).toContain(journeyText.ko.stage(3));
});

test.each([
  ['ShiftRight', 'Right Shift', '오른쪽 Shift'],
  ['CapsLock', 'Caps Lock', 'Caps Lock'],
  ['NumpadAdd', 'Num +', 'Num +'],
  ['BracketLeft', '[', '['],
  ['Lang1', 'Han/Yeong', '한/영'],
])('the key %s is called what is printed on it', (code, ...names) => {
  expect([keyLabel(code, 'en'), keyLabel(code, 'ko')]).toEqual(names);
});
