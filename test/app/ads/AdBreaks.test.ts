import { expect, jest, test } from '@jest/globals';
import { AdBreaks, INTERSTITIAL_GAP_MS } from '../../../src/app/ads/AdBreaks';
import { WebAds } from '../../../src/platform/ads/WebAds';
import { onInterruption } from '../../../src/platform/onInterruption';

const viewport = { width: 400, height: 711, narrow: true, short: false, language: 'ko', device: 'touch' };
const flatten = (widget) => (widget ? [widget, ...(widget.children ?? []).flatMap(flatten)] : []);

function setUp(createAdapter) {
  globalThis.window = globalThis.document = new EventTarget();
  const screens = new Set();
  const game = { muted: false, paused: false };
  onInterruption(() => (game.paused = true), new AbortController().signal);
  const gui = { viewport, show: (screen) => (screens.add(screen), { close: () => screens.delete(screen) }) };
  const ads = new AdBreaks({ gui, synth: { setMuted: (muted) => (game.muted = muted) } }, createAdapter);
  const presses = () => [...screens].flatMap(({ view }) => flatten(view(viewport))).flatMap(({ press }) => press ?? []);
  return {
    ads,
    game,
    buttons: () => presses().map(({ label }) => label),
    press: (wanted) =>
      presses()
        .find(({ label }) => label === wanted)
        .onPress(),
    escape: () => [...screens].at(-1).onKey({ code: 'Escape', down: true, repeat: false }),
  };
}

/** An adapter whose ad runs until the test ends it, or the player gives up. */
function network() {
  const adapter = {
    hasInterstitial: true,
    end: undefined,
    show: jest.fn(
      (_, giveUp) =>
        new Promise((resolve) => {
          adapter.end = resolve;
          giveUp.addEventListener('abort', () => resolve('closed'));
        }),
    ),
  };
  return { adapter, ...setUp(() => adapter) };
}

test.each([
  ['보상 받기', true],
  ['닫기', false],
])('on the web, "%s" answers %s', async (label, earned) => {
  const { ads, buttons, press } = setUp((host) => new WebAds(host));
  const answer = ads.rewarded('tip_boost');
  expect(buttons()).toEqual(['보상 받기', '닫기']);
  press(label);
  expect(await answer).toBe(earned);
  expect(buttons()).toEqual([]);
});

test('on the web, Esc declines the stand-in and an interstitial is nothing at all', async () => {
  const { ads, game, buttons, escape } = setUp((host) => new WebAds(host));
  await ads.interstitial();
  expect(game).toEqual({ muted: false, paused: false });
  const answer = ads.rewarded('run_revive');
  escape();
  expect([await answer, buttons()]).toEqual([false, []]);
});

test('the game is paused, muted and covered during an ad, and a second press earns nothing', async () => {
  const { ads, adapter, game, buttons } = network();
  const answer = ads.rewarded('tip_boost');
  expect([game, buttons()]).toEqual([{ muted: true, paused: true }, ['취소']]);
  expect(await ads.rewarded('tip_boost')).toBe(false);
  adapter.end('rewarded');
  expect([await answer, game.muted, buttons()]).toEqual([true, false, []]);
});

test('the player can leave an ad that never answers', async () => {
  const { ads, game, buttons, press } = network();
  const answer = ads.rewarded('classic_rescue');
  press('취소');
  expect([await answer, game.muted, buttons()]).toEqual([false, false, []]);
});

test('the player is told when there is no ad', async () => {
  const { ads, adapter, game, buttons } = network();
  const answer = ads.rewarded('tip_boost');
  adapter.end('unavailable');
  expect([await answer, game.muted, buttons()]).toEqual([false, false, ['확인']]);
});

test('interstitials keep their distance from the last ad', async () => {
  jest.useFakeTimers();
  const { ads, adapter } = network();
  const counts = [];
  for (const ms of [0, INTERSTITIAL_GAP_MS - 1, 1]) {
    jest.advanceTimersByTime(ms);
    const over = ads.interstitial();
    adapter.end('closed');
    await over;
    counts.push(adapter.show.mock.calls.length);
  }
  expect(counts).toEqual([1, 1, 2]);
});
