import { expect, jest, test } from '@jest/globals';
import { commonText } from '../../../src/text/common';
import { homeText } from '../../../src/text/home';
import { journeyText } from '../../../src/text/seasons/journey';
import { shiftText } from '../../../src/text/shift';
import { atStage } from '../support/moves';

const START = journeyText.en.start;
/** The sixth stage of the winter is played in the lodge. */
const atTheLodge = (loadCafe) => atStage('first-snow', 6, { loadCafe });

test('a stage in another café names it, says why it did not arrive, and plays once it has', async () => {
  const loadCafe = jest.fn().mockRejectedValueOnce(new Error('lodge.babylon could not be downloaded: HTTP 404'));
  const player = await atTheLodge(loadCafe);
  expect(player.sees(/^Fir Lodge/)).toBe(true);
  await player.press(START);
  expect([player.dialog, player.sees(/HTTP 404/)]).toEqual([homeText.en.modeFailedTitle, true]);
  await player.press(commonText.en.retry);
  expect([player.sees(shiftText.en.currentOrder), loadCafe.mock.calls]).toEqual([true, [['lodge'], ['lodge']]]);
});

test('Back during the download returns to the map, and the stage does not start when the café comes', async () => {
  let arrive;
  const player = await atTheLodge(() => new Promise((resolve) => (arrive = resolve)));
  await player.wait(1000);
  player.tap(player.placeOf(START));
  await player.until(() => player.dialog === homeText.en.loadingMode);
  await player.back();
  arrive();
  await player.wait(1000);
  expect([player.sees(journeyText.en.stage(6)), player.sees(shiftText.en.currentOrder)]).toEqual([true, false]);
});
