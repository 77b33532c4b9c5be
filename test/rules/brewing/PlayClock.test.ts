import { expect, test } from '@jest/globals';
import { PlayClock } from '../../../src/rules/brewing/PlayClock';

test('a pause of any length takes no play time, and gives a run-up', () => {
  const clock = new PlayClock();
  expect(clock.at(4000)).toBe(0);
  clock.run(5000, 800);
  expect(clock.at(6500)).toBe(1500);
  clock.stop(6500);
  clock.stop(7000);
  expect([clock.isRunning, clock.at(60_000)]).toEqual([false, 1500]);
  clock.run(90_000, 800);
  expect([clock.at(90_000), clock.at(90_800)]).toEqual([700, 1500]);
});
