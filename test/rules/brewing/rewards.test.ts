import { expect, test } from '@jest/globals';
import { latteArtBonus, tipMultiplier } from '../../../src/rules/brewing/rewards';

const art = (rank) => ({ kind: 'latteArt', grade: 'off', score: 0, rank });

test.each([
  [[], 1],
  [['perfect'], 1.3],
  [['good'], 1],
  [['off'], 0.8],
  [['perfect', 'off'], 1.05],
])('grades %j multiply the tip by %d, however poor the latte art', (grades, factor) => {
  const results = grades.map((grade) => ({ kind: 'steam', grade, score: 0 }));
  expect(tipMultiplier([...results, art('D')])).toBeCloseTo(factor);
});

test('latte art only ever adds', () => {
  expect(['A', 'B', 'C', 'D'].map((rank) => latteArtBonus([art(rank)], 20))).toEqual([10, 5, 2, 0]);
  expect(latteArtBonus([], 20)).toBe(0);
});
