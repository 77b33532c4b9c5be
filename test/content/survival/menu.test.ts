import { expect, test } from '@jest/globals';
import { MENU } from '../../../src/content/survival/menu';
import { judge } from '../../../src/rules/survival/judge';
import { dailyIncome } from '../../../src/rules/survival/loan';
import { priceOf } from '../../../src/rules/survival/Menu';
import { TIERS } from '../../../src/rules/survival/menuTypes';
import { LANGUAGES } from '../../../src/text/language';
import { readLine } from '../../../src/text/survival/readLine';
import { EVERYTHING } from '../../rules/survival/support';

const { ingredients, recipes, equipment, customers } = MENU.content;
const lines = customers.flatMap((customer) => customer.lines);
const fullBar = MENU.bar(EVERYTHING);

test('the content is all there', () => {
  expect([ingredients.length, recipes.length, equipment.length]).toEqual([24, 43, 12]);
  expect(TIERS.map((tier) => customers.filter((customer) => customer.tier === tier).length)).toEqual([
    12, 10, 7, 9, 12,
  ]);
  expect(customers.filter((customer) => customer.lines.length < 6)).toEqual([]);
  expect(new Set(customers.map(({ id }) => id)).size).toBe(50);
  expect(new Set(customers.map(({ look }) => JSON.stringify(look))).size).toBe(50);
  expect(MENU.bar([]).recipes.map(({ id }) => id)).toEqual(['espresso', 'americano', 'drip', 'coldBrew']);
});

test('no two drinks are the same cup, by the book or over ice', () => {
  expect(fullBar.drinks.filter((drink) => fullBar.nearest(drink.cup).drink !== drink)).toEqual([]);
});

test('every recipe is hot or cold, is ordered, and every ingredient is used', () => {
  expect(recipes.filter(({ tags }) => tags.includes('hot') === tags.includes('cold'))).toEqual([]);
  expect(recipes.filter(({ id }) => !lines.some(({ want }) => want.recipe === id))).toEqual([]);
  expect(ingredients.filter(({ id }) => !recipes.some((recipe) => recipe.ingredients.includes(id)))).toEqual([]);
});

test('drinks with more in them earn more', () => {
  const profits = (size) =>
    recipes
      .filter((recipe) => recipe.ingredients.length === size)
      .map((recipe) => priceOf(recipe) - MENU.costOf(recipe.ingredients));
  for (const size of [1, 2, 3, 4]) expect(Math.min(...profits(size + 1))).toBeGreaterThan(Math.min(...profits(size)));
  const mean = (size) => profits(size).reduce((sum, profit) => sum + profit) / profits(size).length;
  for (const size of [1, 2, 3, 4]) expect(mean(size + 1)).toBeGreaterThan(mean(size));
});

test.each(EVERYTHING)('%s raises the income, first or last', (piece) => {
  const income = (owned) => dailyIncome(MENU, { equipment: owned, luck: [] });
  expect(income([piece])).toBeGreaterThan(income([]));
  expect(income(EVERYTHING)).toBeGreaterThan(income(EVERYTHING.filter((id) => id !== piece)));
});

test('no drink is perfect for even a third of the vibes', () => {
  const vibes = lines.filter(({ want }) => want.policy === 'vibe');
  const pleased = ({ cup }) =>
    vibes.filter(
      ({ want }) => judge(MENU, { want, pickiness: 1, equipment: EVERYTHING, served: [] }, cup).bucket === 'perfect',
    );
  expect(Math.max(...fullBar.drinks.map((drink) => pleased(drink).length))).toBeLessThan(vibes.length / 3);
});

test('an exact order asks for ice only on a hot recipe, and avoids nothing that it needs', () => {
  const wrong = lines.filter(({ want }) => {
    if (want.policy !== 'exact') return false;
    const recipe = MENU.recipe(want.recipe);
    return (
      (want.iced && !recipe.tags.includes('hot')) ||
      want.avoid?.some((id) => [...recipe.ingredients, ...MENU.scoredAs(recipe.ingredients)].includes(id))
    );
  });
  expect(wrong).toEqual([]);
});

test.each(LANGUAGES)('every line in %s is its own, explains itself and fits the bubble', (language) => {
  const read = lines.map((line) => readLine(line[language]));
  expect(new Set(read.map(({ spoken }) => spoken)).size).toBe(lines.length);
  const longest = { ko: 70, en: 140 }[language];
  expect(
    read.filter(({ spoken, clues }) => clues.length === 0 || /[[\]|]/.test(spoken) || spoken.length > longest),
  ).toEqual([]);
});

test('clue marks come out of a line', () => {
  expect(readLine('A [tiny|espresso] one, [now|hot].')).toEqual({
    spoken: 'A tiny one, now.',
    clues: [
      { words: 'tiny', meaning: 'espresso' },
      { words: 'now', meaning: 'hot' },
    ],
  });
});

test('a serving over ice has ice in its cup, and is cold', () => {
  expect([false, true].map((iced) => MENU.drink({ recipe: 'honeyAmericano', iced }))).toMatchObject([
    { cup: ['americano', 'honey'], tags: ['hot', 'coffee', 'sweet'] },
    { cup: ['americano', 'honey', 'ice'], tags: ['cold', 'coffee', 'sweet'] },
  ]);
});
