import { expect, test } from '@jest/globals';
import { LatteSurface } from '../../../../src/rules/brewing/latte/LatteSurface';
import { performStep, pourPresses } from '../../../../src/rules/brewing/latte/performStep';
import { rasterize } from '../../../../src/rules/brewing/latte/rasterize';
import { Stream } from '../../../../src/rules/brewing/latte/Stream';
import { TEMPLATES } from '../../../../src/rules/brewing/latte/templates';

const SIZE = 200;
const pour = (...steps) => pourPresses(steps.map(performStep));
const pool = (x, y, radius) => ({ kind: 'pool', at: { x, y }, radius });
const areaOf = ({ patches }) => rasterize(patches, SIZE).reduce((sum, milk) => sum + milk) * (2 / SIZE) ** 2;
const isMilkAt = ({ patches }, x, y) =>
  rasterize(patches, SIZE)[Math.floor(((y + 1) * SIZE) / 2) * SIZE + Math.floor(((x + 1) * SIZE) / 2)] === 1;

test('a new pool pushes the old one aside, and no milk is lost', () => {
  const [one, two] = [pour(pool(0, 0, 0.3)), pour(pool(0, 0, 0.3), pool(0, -0.35, 0.3))];
  expect(areaOf(one)).toBeCloseTo(Math.PI * 0.09, 1);
  expect(areaOf(two)).toBeCloseTo(2 * areaOf(one), 1);
  expect([isMilkAt(one, 0, 0.35), isMilkAt(two, 0, 0.35)]).toEqual([false, true]);
});

test('a quick pull cuts a cleft and draws out a point, adding almost no milk', () => {
  const [round, heart] = [pour(TEMPLATES.heart[0]), pour(...TEMPLATES.heart)];
  expect([isMilkAt(round, 0.03, -0.56), isMilkAt(round, 0, 0.68)]).toEqual([true, false]);
  expect([isMilkAt(heart, 0.03, -0.56), isMilkAt(heart, 0, 0.68)]).toEqual([false, true]);
  expect(areaOf(heart) / areaOf(round)).toBeCloseTo(1, 1);
});

test('a tap leaves a dot of crema', () => {
  const surface = pour(pool(0, 0, 0.5), { kind: 'dot', at: { x: 0.2, y: 0 } });
  expect([isMilkAt(surface, 0.2, 0), isMilkAt(surface, 0.1, 0)]).toEqual([false, true]);
});

test('the same input gives the very same pour at any frame rate', () => {
  const samples = [0, 1500, 1580, 1660, 2400].map((atMs, index) => ({
    x: 0,
    y: [0, 0.01, 0.3, 0.6, 0.6][index],
    atMs,
  }));
  const pourAt = (frameMs) => {
    const surface = new LatteSurface();
    const stream = new Stream(surface, samples[0]);
    let now = 0;
    for (const sample of samples.slice(1)) {
      for (; now < sample.atMs; now += frameMs) stream.restUntil(now);
      stream.moveTo(sample);
    }
    return surface.pour;
  };
  expect(pourAt(7)[0]).toHaveLength(242);
  expect(pourAt(100)).toEqual(pourAt(7));
  expect(pourAt(1000)).toEqual(pourAt(7));
});

test('a pour saved as JSON gives the same picture again', () => {
  const surface = pour(...TEMPLATES.cat);
  expect(new LatteSurface(JSON.parse(JSON.stringify(surface.pour))).patches).toEqual(surface.patches);
});

test('endless stirring empties the pitcher, and the work and the record stay bounded', () => {
  const surface = new LatteSurface();
  for (let tick = 0; tick < 20_000; tick++) surface.tick({ x: 3 * Math.sin(tick / 5), y: 0.7 * Math.sin(tick / 3.1) });
  expect(surface.milkLeft).toBe(0);
  expect(surface.patches.reduce((sum, { outline }) => sum + outline.length / 2, 0)).toBeLessThan(4000);
  expect(JSON.stringify(surface.pour).length).toBeLessThan(20_000);
});
