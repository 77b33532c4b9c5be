import { expect, test } from '@jest/globals';
import { Contents } from '../../../src/cafe/cup/Contents';
import { coloursOf, layersOf, levelOf, MAX_LAYERS } from '../../../src/cafe/cup/layersOf';
import { RUSH_POURS } from '../../../src/content/pours';

const { ice, water, milk, espresso } = RUSH_POURS;
const caramel = { form: 'syrup', colour: '#C97A1E', density: 1.3, volume: 20 };
const foam = { form: 'foam', colour: '#FFFFFF', density: 2, volume: 60 };

function settled(...pours) {
  const contents = new Contents();
  contents.show(pours);
  while (contents.flowing) contents.update(1);
  for (const second of [1, 1]) contents.update(second);
  return contents;
}

const level = (contents) => levelOf(contents.portions);

test('layers lie by density whatever the order of pouring, with foam on top and ice in none', () => {
  for (const pours of [
    [foam, espresso, ice, milk, caramel],
    [caramel, milk, espresso, foam, ice],
  ]) {
    expect(layersOf(settled(...pours).portions).map(({ pour }) => pour)).toEqual([caramel, milk, espresso, foam]);
  }
});

test('coffee darkens water to the bottom, and leaves milk pale', () => {
  expect(coloursOf(settled(water, espresso).portions).low.toLuminance()).toBeLessThan(0.35);
  expect(coloursOf(settled(milk, espresso).portions).low.toLuminance()).toBeGreaterThan(0.8);
});

test('the level rises with volume and with ice, but never overflows', () => {
  const levels = [
    [],
    [espresso],
    [espresso, espresso],
    [espresso, milk],
    [espresso, milk, ice],
    Array(5).fill(water),
  ].map((pours) => level(settled(...pours)));
  expect(levels).toEqual([...new Set(levels)].sort((a, b) => a - b));
  expect([levels[0], levels.at(-1) < 1]).toEqual([0, true]);
  expect(level(settled(ice))).toBe(0);
});

test('a pour takes as long at 3 frames a second as at 144', () => {
  const [slow, fast] = [3, 144].map((fps) => {
    const contents = new Contents();
    contents.show([milk]);
    for (let frame = 0; frame < fps / 3; frame++) contents.update(1 / fps);
    return level(contents);
  });
  expect(slow).toBeCloseTo(fast);
  expect(slow).toBeGreaterThan(0);
  expect(slow).toBeLessThan(level(settled(milk)));
});

test('only what is new is poured, and what is gone drains away', () => {
  const contents = settled(milk);
  expect(contents.show([{ ...milk }])).toBe(false);
  contents.show([milk, espresso]);
  expect(
    contents.portions.filter(({ streamAge, streamTime }) => streamAge < streamTime).map(({ pour }) => pour),
  ).toEqual([espresso]);
  contents.show([]);
  contents.update(1);
  expect(contents.portions).toEqual([]);
});

test('a minigame raises the level by degrees, and the finished pour takes over without a jump', () => {
  const contents = settled(espresso);
  contents.preview(milk, 0.5);
  contents.update(1);
  expect(level(contents)).toBeCloseTo(level(settled(espresso, { ...milk, volume: milk.volume / 2 })));
  contents.preview(milk, 1);
  contents.update(1);
  contents.show([espresso, milk]);
  contents.update(0.05);
  expect(level(contents)).toBeCloseTo(level(settled(espresso, milk)));
});

test('more layers than the shader holds lose only the thinnest', () => {
  const pours = Array.from({ length: 12 }, (_, index) => ({ ...milk, volume: 10 + index }));
  expect(
    layersOf(settled(...pours).portions)
      .map(({ pour }) => pour.volume)
      .sort(),
  ).toEqual(pours.slice(-MAX_LAYERS).map(({ volume }) => volume));
});

test('ingredients pour one at a time, and none before its source is in place', () => {
  const contents = new Contents();
  contents.show([milk, espresso]);
  contents.update(5, false);
  expect(level(contents)).toBe(0);
  contents.update(0.3);
  expect([contents.flowing.pour, contents.backlog]).toEqual([milk, 1]);
  expect(contents.portions.map(({ amount }) => amount > 0)).toEqual([true, false]);
  contents.update(0.3);
  expect(contents.flowing.pour).toBe(espresso);
});
