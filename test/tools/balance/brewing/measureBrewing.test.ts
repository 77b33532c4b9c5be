import { expect, test } from '@jest/globals';
import { measureGame } from '../../../../src/tools/balance/brewing/measureBrewing';

test.each(['steam', 'tray', 'match'])('the perk gives a novice more perfect %s games, and no more bad ones', (game) => {
  const [plain, aided] = [false, true].map((isAided) => measureGame(game, 'novice', isAided, 100));
  expect(aided.top - plain.top).toBeGreaterThanOrEqual(0.1);
  expect(aided.off).toBeLessThanOrEqual(plain.off);
});

test('only the premium steamer lets an expert pour an A', () => {
  const [plain, aided] = [false, true].map((isAided) => measureGame('latteArt', 'expert', isAided, 8));
  expect(plain.top).toBe(0);
  expect(aided.top).toBeGreaterThan(0.8);
});

test.each(['rhythm', 'steam', 'timing'])('%s rewards skill', (game) => {
  const [novice, regular, expert] = ['novice', 'regular', 'expert'].map(
    (skill) => measureGame(game, skill, false, 100).top,
  );
  expect(novice).toBeLessThan(regular);
  expect(regular).toBeLessThan(expert);
});
