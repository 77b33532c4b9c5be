import { expect, test } from '@jest/globals';
import { interrupt } from '../../../src/platform/onInterruption';
import { GAME_KINDS } from '../../../src/rules/brewing/types';
import { flawlessWaits } from '../../../src/tools/browser/brewingMoves';
import { homeText } from '../../../src/text/home';
import { inRun, runAtGame } from '../support/moves';
import { Player } from '../support/Player';

const EXPLAINED = { brewing: { explained: GAME_KINDS } };
const gamesOf = (player) => player.saved.campaign.run.visit.games;

test('a game waits behind its explanation, which is given once', async () => {
  const player = await inRun(runAtGame('timing'));
  await player.wait(60_000);
  expect(gamesOf(player)).toEqual([]);
  await player.press('Start');
  expect(player.saved.brewing.explained).toEqual(['timing']);
  expect((await inRun(runAtGame('timing'), EXPLAINED)).sees('Start')).toBe(false);
});

test.each([200, 1000 / 144])('a flawless rhythm scores 100 with frames of %d ms', async (frameMs) => {
  const player = new Player({ seed: 6, save: { version: 1, settings: {}, ...EXPLAINED } });
  await player.press(homeText.en.modes.practice, 'Rhythm');
  for (const waitMs of flawlessWaits('rhythm', '6/0')) {
    await player.wait(Math.floor(waitMs / frameMs) * frameMs, frameMs);
    player.page.pass(waitMs % frameMs);
    player.hit('Space');
  }
  await player.wait(3000);
  expect(player.texts).toContain('100 points');
});

test('an interruption stops a timed game until the player goes on, but not a puzzle', async () => {
  const waits = async (kind) => {
    const player = await inRun(runAtGame(kind), EXPLAINED);
    interrupt();
    await player.wait(60_000);
    expect(gamesOf(player)).toEqual([]);
    return player.sees('Resume');
  };
  expect([await waits('rhythm'), await waits('tray')]).toEqual([true, false]);
});

test('a key lifted by a lost focus does not judge the steam', async () => {
  const player = await inRun(runAtGame('steam'), EXPLAINED);
  await player.wait(500);
  player.key('Space');
  await player.wait(600);
  player.page.isFocused = false;
  player.key('Space', false);
  await player.wait(5000);
  expect(gamesOf(player)).toEqual([]);
});

test('the grade is saved while it is still on show', async () => {
  const player = await inRun(runAtGame('timing'), EXPLAINED);
  while (!player.sees('Not quite')) await player.wait(100);
  expect(gamesOf(player)).toMatchObject([{ kind: 'timing', grade: 'off' }]);
});

test('steam that is being held cannot be skipped', async () => {
  const player = await inRun(runAtGame('steam'), { brewing: { explained: GAME_KINDS, perfects: { steam: 5 } } });
  await player.wait(1000);
  expect(player.sees(/^Skip/)).toBe(true);
  player.key('Space');
  await player.wait(300);
  player.hit('KeyK');
  expect([player.sees(/^Skip/), gamesOf(player)]).toEqual([false, []]);
});
