import { expect, test } from '@jest/globals';
import { readFileSync } from 'node:fs';
import { commonText } from '../../src/text/common';
import { homeText } from '../../src/text/home';
import { myCafeText } from '../../src/text/myCafe/myCafeText';
import { PHONE, SMALL } from '../../src/tools/browser/GameDriver';
import { buyAndPlace } from '../../src/tools/browser/myCafeMoves';
import { serveByKeys } from '../../src/tools/browser/rushMoves';
import { useBrowser } from './support/useBrowser';

const { open, visit } = useBrowser();
const words = myCafeText.ko;

test.each([
  ['by touch from an empty save', PHONE, undefined],
  ['by mouse from a released save', SMALL, JSON.parse(readFileSync('test/save/fixtures/format-1.json', 'utf8'))],
])('%s: a shift buys a plant, which is there after a reload and for a visitor', async (_, device, released) => {
  const save = released && { ...released, settings: {} };
  let hasCatalogue = false;
  const prepare = (page) => {
    page.on('request', (request) => (hasCatalogue ||= /catalogue|myCafe/.test(request.url())));
    return page.addInitScript(() =>
      Object.assign(navigator.clipboard, { writeText: async (url) => void (window.copied = url) }),
    );
  };
  const game = await open({
    device,
    save,
    clock: true,
    prepare,
    paceMs: Infinity,
    query: 'lang=ko&quality=low',
  });
  await game.freeze();
  await game.press(homeText.ko.start);
  await serveByKeys(game);
  await game.skip(61_000);
  await game.text(/^잎 \+\d+$/).waitFor();
  expect(hasCatalogue).toBe(false);
  await game.press(commonText.ko.home);
  await buyAndPlace(game, 'pilea', 'ko');
  const { myCafe } = await game.saved();
  expect(myCafe).toMatchObject({ spent: 10, layouts: [{ cafe: 'cafe', changes: [{ id: 'own/1' }] }] });

  for (const label of [words.done, words.menu, words.invite]) await game.press(label);
  await game.text(words.copied).waitFor();
  const { hash } = new URL(await game.page.evaluate(() => window.copied));
  await game.page.clock.resume();
  hasCatalogue = false;
  await game.reload();
  await game.press(homeText.ko.start);
  expect([hasCatalogue, (await game.saved()).myCafe, game.problems]).toEqual([true, myCafe, []]);
  await game.close();

  const friend = await visit({
    device,
    paceMs: Infinity,
    query: `lang=ko&quality=low${released ? hash.slice(0, -9) : hash}`,
  });
  await friend.page.evaluate(() => window.dispatchEvent(new Event('pointerdown')));
  await (released ? friend.dialog(words.linkFailed) : friend.button(words.photo)).waitFor({ timeout: 60_000 });
  expect([(await friend.saved())?.myCafe.layouts ?? [], friend.problems]).toEqual([[], []]);
});
