import { expect, jest, test } from '@jest/globals';
import { NOTHING_LATE } from '../../src/app/LateParts';
import { REACTION_MS } from '../../src/gui/engine/PressGuard';
import { cafesText } from '../../src/text/cafes';
import { commonText } from '../../src/text/common';
import { homeText } from '../../src/text/home';
import { shiftText } from '../../src/text/shift';
import { decoratedSave } from '../../src/tools/browser/myCafeSave';
import { Player } from './support/Player';

const { keptCafes } = await import('../../src/app/cafes/keptCafes');
await import('../../src/app/cafes/enterCafes');

const drop = () =>
  window.dispatchEvent(Object.assign(new Event('drop'), { dataTransfer: { files: [new File(['?'], 'a.cafe')] } }));

async function begin(player, label) {
  await player.wait(REACTION_MS);
  player.tap(player.placeOf(label));
  await player.until(() => player.dialog === homeText.en.loadingMode);
}

test("Rush asks for none of the other modes' letters, on a retry either", async () => {
  const [physics, letters] = [Promise.reject(new Error('Offline.')), jest.fn()];
  physics.catch(() => undefined);
  const player = new Player({ late: { ...NOTHING_LATE, physicsProgress: 0, physics, letters } });
  await player.press(homeText.en.start, commonText.en.retry);
  expect([player.dialog, letters.mock.calls]).toEqual([homeText.en.modeFailedTitle, []]);
});

test('a list of cafés that was given up does not let a dropped file end a shift', async () => {
  let arrive, download;
  const letters = (code) => ((download = code), new Promise((resolve) => (arrive = resolve)));
  const player = new Player({ late: { ...NOTHING_LATE, letters } });
  await begin(player, cafesText.en.choose);
  await player.back();
  await player.press(homeText.en.start);
  arrive();
  await download;
  await player.wait(1000);
  drop();
  expect([player.sees(cafesText.en.dropAtHome), player.sees(shiftText.en.currentOrder)]).toEqual([true, true]);
});

test('giving up on a dropped file goes home at once, and its later fault is not told', async () => {
  let fail;
  const player = new Player({ loadCafe: () => new Promise((_, reject) => (fail = reject)) });
  drop();
  await player.until(() => fail);
  await player.back();
  await player.wait(1000);
  expect(player.dialog).toBe(commonText.en.gameName);
  fail(new Error('Torn.'));
  await player.wait(1000);
  expect(player.dialog).toBe(commonText.en.gameName);
});

test("removing a file's café puts what stood in it back in storage, and leaves the other cafés alone", async () => {
  jest.spyOn(keptCafes, 'list').mockResolvedValue([{ id: 'file/1', name: { ko: 'Attic', en: 'Attic' } }]);
  jest.spyOn(keptCafes, 'remove').mockResolvedValue();
  const { myCafe, ...rest } = decoratedSave('', [['pilea', 0, 0, 2]], { cafe: 'file/1' });
  const other = { cafe: 'lodge', changes: [{ id: 'Chair', isAway: true }] };
  const player = new Player({ save: { ...rest, myCafe: { ...myCafe, layouts: [...myCafe.layouts, other] } } });
  await player.press(cafesText.en.choose);
  await player.until(() => player.sees('Attic'));
  await player.press('Remove Attic', 'Remove');
  expect(player.saved.myCafe).toMatchObject({ possessions: myCafe.possessions, layouts: [other] });
});
