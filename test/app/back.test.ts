import { expect, test } from '@jest/globals';
import { homeText } from '../../src/text/home';
import { Game } from '../rules/survival/support';
import { atStage, inRun, inRush, runAtGame } from './support/moves';
import { Player } from './support/Player';

test('Back closes one panel at a time, and only the home screen lets it leave', async () => {
  const player = new Player();
  expect(player.gui.takesBack).toBe(false);
  await player.press('Settings', 'Save', 'Reset save');
  for (const dialog of ['Settings', 'Green Cup Café']) {
    expect(player.gui.takesBack).toBe(true);
    await player.back();
    expect(player.dialog).toBe(dialog);
  }
  expect(player.gui.takesBack).toBe(false);
});

test.each(Object.values(homeText.en.modes))("Back goes home from %s's first screen", async (mode) => {
  const player = new Player();
  await player.press(mode);
  await player.until(() => player.gui.takesBack);
  await player.back();
  expect(player.dialog).toBe('Green Cup Café');
});

const started = async (player) => (await player.press('Start'), player);

test.each([
  ['a shift', () => inRush()],
  ['a tray', async () => started(await atStage('first-bloom', 5))],
  ['an order', () => inRun(Game.wanting('drip').run)],
  ['a minigame', async () => started(await inRun(runAtGame('rhythm')))],
])('Back pauses %s, and then resumes it', async (_, begin) => {
  const player = await begin();
  await player.back();
  expect(player.texts).toContain('Settings');
  await player.back();
  expect([player.dialog, player.gui.takesBack]).toEqual([undefined, true]);
});
