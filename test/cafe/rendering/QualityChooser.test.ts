import { expect, test } from '@jest/globals';
import { QualityChooser } from '../../../src/cafe/rendering/QualityChooser';

/** Plays on a machine that takes the given milliseconds for each tier, and lists the changes of tier. */
function play(frameMs, seconds, chooser = new QualityChooser()) {
  const changes = [];
  for (let now = 0, frame = 0; now < seconds * 1000; frame++) {
    const before = chooser.quality;
    const ms = frameMs(before, frame);
    now += ms;
    if (chooser.record(ms) !== before) changes.push({ to: chooser.quality, at: now / 1000 });
  }
  return changes;
}

test('a fast machine goes high within two seconds, and stays there', () => {
  for (const ms of [1000 / 60, 1000 / 144]) {
    const changes = play(() => ms, 600);
    expect(changes.map(({ to }) => to)).toEqual(['high']);
    expect(changes[0].at).toBeLessThan(2);
  }
});

test('a machine that struggles on the low tier never tries the high one', () => {
  expect(play(() => 25, 600)).toEqual([]);
  expect(play(() => 400, 600)).toEqual([]);
});

test('a machine that is smooth only on the low tier tries ever more rarely, then settles', () => {
  const changes = play((quality) => (quality === 'low' ? 16.7 : 33), 3600);
  expect(changes.map(({ to }) => to)).toEqual(['high', 'low', 'high', 'low', 'high', 'low']);
  expect(changes[1].at - changes[0].at).toBeLessThan(2);
  expect(changes[4].at - changes[3].at).toBeGreaterThan(60);
});

test('hitches do not cost the high tier', () => {
  expect(play((_quality, frame) => (frame % 40 === 39 ? 900 : 16.7), 600).map(({ to }) => to)).toEqual(['high']);
});

test('a phone that slows down as it warms up drops to low', () => {
  const chooser = new QualityChooser();
  play(() => 16.7, 60, chooser);
  expect(play(() => 30, 60, chooser).map(({ to }) => to)).toEqual(['low']);
});

test('times that cannot be real are ignored', () => {
  const chooser = new QualityChooser();
  for (let frame = 0; frame < 1000; frame++) chooser.record([NaN, -5, 0, Infinity][frame % 4]);
  expect(chooser.quality).toBe('low');
  expect(play(() => 16.7, 2, chooser)).toHaveLength(1);
});

test.each([30, 50])('under a cap of %d frames a second, high is kept only if it keeps up with the cap', (cap) => {
  expect(play(() => 1000 / cap, 600).map(({ to }) => to)).toEqual(['high']);
  expect(play((quality) => (quality === 'low' ? 1000 : 2000) / cap, 3600).at(-1).to).toBe('low');
});
