import { expect, test } from '@jest/globals';
import { interrupt } from '../../../src/platform/onInterruption';
import { emptySave } from '../../../src/save/schema';
import { inRush, serve } from '../support/moves';

const clockOf = (player) => player.texts.find((text) => /^\d\d:\d\d$/.test(text));

test('the clock runs the same at 4 frames a second as at 144', async () => {
  for (const frameMs of [250, 1000 / 144]) {
    const player = await inRush();
    await player.wait(10_000, frameMs);
    expect(clockOf(player)).toBe('00:50');
  }
});

test('a stall costs one second at most', async () => {
  const player = await inRush();
  await player.wait(30_000, 30_000);
  expect(clockOf(player)).toBe('00:59');
});

test('a serve counts at the moment of the press, though no frame has come since', async () => {
  const salesAfter = async (lateMs) => {
    const player = await inRush();
    await player.wait(59_000);
    player.page.pass(lateMs);
    serve(player);
    await player.wait(1000);
    return player.saved?.rush.best ?? 0;
  };
  expect([(await salesAfter(400)) > 0, await salesAfter(600)]).toEqual([true, 0]);
});

test('an interruption pauses, hides the ticket and takes no ingredient', async () => {
  const player = await inRush();
  interrupt();
  await player.wait(90_000);
  player.hit('Digit1');
  expect([player.dialog, player.sees('Current order')]).toEqual(['Pause', false]);
  await player.press('Resume');
  expect([clockOf(player), player.chosen]).toEqual(['01:00', []]);
});

test('a rebound key does what its old key did, and a held one acts once', async () => {
  const keys = { ...emptySave().settings.keys, slot1: 'KeyZ' };
  const player = await inRush({ save: { version: 1, settings: { keys } } });
  player.hit('Digit1');
  expect(player.chosen).toEqual([]);
  for (const repeat of [false, true]) player.key('KeyZ', true, repeat);
  expect(player.chosen).toEqual(['Ice']);
});

test('the last ten seconds are announced once', async () => {
  const player = await inRush();
  const said = [];
  for (let second = 0; second < 59; second++) {
    await player.wait(1000);
    if (player.sees('Ten seconds to closing!')) said.push(clockOf(player));
  }
  expect(said).toEqual(['00:10', '00:09']);
});
