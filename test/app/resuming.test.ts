import { describe, expect, test } from '@jest/globals';
import { CLASSIC_TRAY } from '../../src/content/classic/classicGames';
import { GAME_KINDS } from '../../src/rules/brewing/types';
import { replayTray } from '../../src/rules/puzzles/tray/replayTray';
import { startTray } from '../../src/rules/puzzles/tray/trayGame';
import { Random } from '../../src/rules/Random';
import { homeText } from '../../src/text/home';
import { atStage, inRun, openStage, resumeRun, runAtGame } from './support/moves';
import { Player } from './support/Player';

const atGame = (kind) => inRun(runAtGame(kind), { brewing: { explained: GAME_KINDS }, device: 'keyboard' });
const WAYS_TO_LEAVE = {
  'a reload': async (player) => player.reload(),
  'a trip home': (player) => player.press('Pause', 'Home'),
};

/** Lays pieces or swaps tiles by keys, the same ones each time. */
async function fumble(player, presses, seed = 1) {
  const random = Random.seeded(seed, 'fumble');
  for (let press = 0; press < presses && !player.dialog; press++) {
    await player.wait(400);
    player.hit(random.pick(['ArrowLeft', 'ArrowRight', 'ArrowUp', 'ArrowDown', 'Enter', 'Enter']));
  }
}

describe.each(Object.entries(WAYS_TO_LEAVE))('%s', (_, leave) => {
  async function comeBack(player) {
    await leave(player);
    await resumeRun(player);
  }

  async function resultOf(player) {
    while (player.saved.campaign.run.visit.games.length === 0) await player.wait(250);
    return player.saved.campaign.run.visit.games[0];
  }

  test.each(['rhythm', 'timing'])('wipes no miss of the %s game', async (kind) => {
    const scoreWhen = async (between) => {
      const player = await atGame(kind);
      for (let press = 0; press < 2; press++) {
        await player.wait(900);
        player.hit('Space');
      }
      await between(player);
      return resultOf(player);
    };
    const stayed = await scoreWhen(async () => undefined);
    const left = await scoreWhen(async (player) => {
      await comeBack(player);
      expect(player.saved.brewing.unfinished.atMs).toBeGreaterThanOrEqual(1800);
      await player.press('Resume');
    });
    expect(left).toEqual(stayed);
  });

  test.each(['tray', 'match'])("keeps the %s puzzle's moves", async (kind) => {
    const player = await atGame(kind);
    const moves = () => player.texts.find((text) => /^\d+ moves?$/.test(text));
    const atFirst = moves();
    for (let seed = 0; moves() === atFirst; seed++) await fumble(player, 1, seed);
    await player.wait(3000);
    const [left, kept] = [moves(), player.saved.brewing.unfinished.play];
    await comeBack(player);
    expect([moves(), player.saved.brewing.unfinished.play]).toEqual([left, kept]);
  });

  test('keeps poured latte art', async () => {
    const artWhen = async (between) => {
      const player = await atGame('latteArt');
      await player.wait(500);
      player.key('Space');
      await player.wait(1200, 50);
      player.key('Space', false);
      await between(player);
      await player.press('Done');
      await player.wait(3000);
      return player.saved.campaign.run.visit;
    };
    const stayed = await artWhen(async () => undefined);
    expect(stayed.art).toHaveLength(1);
    expect(await artWhen(comeBack)).toEqual(stayed);
  });
});

describe.each([
  [
    'a tray stage',
    () => atStage('first-bloom', 5, { device: 'keyboard' }),
    (player) => openStage(player, 5),
    /^(Start|Resume)$/,
  ],
  ['the endless tray', openClassic, (player) => player.press(homeText.en.modes.classic), 'Endless Ice Tray'],
])('%s', (_, begin, reopen, start) => {
  test('is found as it was left, after a reload', async () => {
    const player = await begin();
    await player.press(start);
    await fumble(player, 24);
    await player.wait(3000);
    const [{ moves }] = player.saved.journey.unfinishedTrays;
    const counters = () => player.texts.filter((text) => /\d/.test(text)).slice(0, 3);
    const before = counters();
    expect(moves.length).toBeGreaterThan(1);
    player.reload();
    await reopen(player);
    expect(player.sees(/waiting where you left it/)).toBe(true);
    await player.press(start);
    expect(counters()).toEqual(before);
  });
});

test('the endless tray pays once for each point, wherever it is reloaded', async () => {
  const unfinishedTrays = [{ id: 'endless', seed: 3, moves: [] }];
  const player = new Player({ device: 'keyboard', save: { version: 1, settings: {}, journey: { unfinishedTrays } } });
  const tray = () => replayTray(startTray(CLASSIC_TRAY, 3), player.saved.journey.unfinishedTrays[0].moves);
  const reopen = async () => {
    player.reload();
    await player.press(homeText.en.modes.classic, 'Endless Ice Tray');
    await player.wait(1000);
  };
  const playOut = async () => {
    for (let slot = 0; tray().status === 'playing'; slot++) {
      await player.wait(400);
      player.hit(`Digit${(slot % 3) + 1}`, 'Enter');
    }
    return Math.floor(tray().score / 90);
  };

  await reopen();
  const atFirst = await playOut();
  await reopen();
  await reopen();
  expect([player.dialog, player.saved.myCafe.earned]).toEqual(['Game over', atFirst]);
  await player.press('Watch an ad to go on', 'Claim the reward');
  await player.until(() => tray().status === 'playing');
  await reopen();
  const inAll = await playOut();
  await player.wait(1000);
  expect([player.dialog, player.saved.myCafe.earned]).toEqual(['Game over', inAll]);
  expect(Math.min(atFirst, inAll - atFirst)).toBeGreaterThan(0);
});

async function openClassic() {
  const player = new Player({ device: 'keyboard' });
  await player.press(homeText.en.modes.classic);
  return player;
}
