import { describe, expect, test } from '@jest/globals';
import { DEFAULT_THEME } from '../../../src/content/seasons/theme';
import { TWISTS } from '../../../src/content/seasons/types';
import { readSeasons } from '../../../src/tools/build/seasonsIndex';

const { seasons, problems } = readSeasons();
const byId = (wanted) => seasons.find(({ id }) => id === wanted);

test('every pack is sound', () => {
  expect(problems).toEqual([]);
});

test('season 1 is 첫 개화: 60 stages in the default theme, with every twist', () => {
  const { name, theme, stages } = byId('first-bloom');
  expect([name.ko, stages.length, theme]).toEqual(['첫 개화', 60, DEFAULT_THEME]);
  expect(new Set(stages.flatMap(({ twists }) => twists ?? []))).toEqual(new Set(TWISTS));
});

test('winter has 20 stages and snow', () => {
  const { stages, theme } = byId('first-snow');
  expect([stages.length, theme.particleType]).toEqual([20, 'snow']);
});

describe.each(['first-bloom', 'first-snow'])('%s', (id) => {
  const { stages, drinks, clues } = byId(id);
  const shifts = stages.filter(({ kind }) => kind === 'shift');

  test('every fifth stage is a tray, and all six goals come up', () => {
    expect(stages.map(({ kind }) => kind)).toEqual(stages.map((_, index) => (index % 5 === 4 ? 'tray' : 'shift')));
    expect(new Set(stages.map(({ config }) => config.goal.kind)).size).toBe(6);
  });

  test('neighbouring stages differ in their twists or their kind of goal, and no name is used twice', () => {
    const rules = stages.map(({ config, twists }) => `${config.goal.kind} ${twists}`);
    expect(rules.filter((rule, index) => rule === rules[index - 1])).toEqual([]);
    expect(new Set(stages.flatMap(({ name }) => [name.ko, name.en])).size).toBe(stages.length * 2);
  });

  test('it serves six or more drinks of its own, each with its own recipe and clues', () => {
    expect(drinks.length).toBeGreaterThanOrEqual(6);
    expect(shifts.flatMap(({ newDrinks }) => newDrinks)).toEqual(
      expect.arrayContaining(drinks.map((drink) => drink.id)),
    );
    expect(new Set(drinks.map(({ recipe }) => recipe.toSorted().join())).size).toBe(drinks.length);
    expect(shifts.flatMap(({ config }) => config.menu).filter((drink) => !clues.get(drink.id)?.length)).toEqual([]);
  });
});
