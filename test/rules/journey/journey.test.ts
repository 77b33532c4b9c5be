import { describe, expect, test } from '@jest/globals';
import { RUSH } from '../../../src/content/rush';
import { judgeShift, judgeTray } from '../../../src/rules/journey/judgeStage';
import { nodePosition, pathSegment } from '../../../src/rules/journey/mapLayout';
import { currentStage, stageStatus, totalStars, withStars } from '../../../src/rules/journey/progress';

describe.each([1, 60, 600])('a map of %d stages', (count) => {
  const nodes = Array.from({ length: count }, (_, index) => nodePosition(index));

  test('starts at the bottom centre, climbs evenly and stays on the map', () => {
    expect(nodes[0]).toEqual({ x: 0, y: 0 });
    expect(nodes.map(({ y }) => y)).toEqual(nodes.map((_, index) => index));
    expect(nodes.filter(({ x }) => Math.abs(x) > 1)).toEqual([]);
  });

  test('swings to both sides in every seven stages', () => {
    const windows = nodes.slice(6).map((_, from) => nodes.slice(from, from + 7).map(({ x }) => x));
    expect(windows.filter((xs) => Math.min(...xs) > -0.8 || Math.max(...xs) < 0.8)).toEqual([]);
  });

  test('has a path that runs through every node without a corner', () => {
    nodes.forEach((node, index) => {
      const [start, , arriving, end] = pathSegment(index);
      const [, leaving] = pathSegment(index + 1);
      expect([start, end]).toEqual([node, nodePosition(index + 1)]);
      expect(leaving.x - end.x).toBeCloseTo(end.x - arriving.x);
    });
  });
});

describe('progress', () => {
  test('the first stage without a star is current, and those after it are locked', () => {
    expect([0, 1, 2, 3].map((index) => stageStatus([3, 1], 4, index))).toEqual(['done', 'done', 'current', 'locked']);
    expect([currentStage([], 60), currentStage([1, 1], 2), stageStatus([1, 1], 2, 1)]).toEqual([0, 1, 'done']);
  });

  test('a worse replay keeps the stars, and a better one raises them', () => {
    expect([withStars([3, 1], 0, 1), withStars([3, 1], 1, 2), withStars([3], 2, 1)]).toEqual([
      [3, 1],
      [3, 2],
      [3, 0, 1],
    ]);
  });

  test('stars of stages that a pack no longer has are not counted', () => {
    expect(totalStars([3, 2, 1], 2)).toBe(5);
  });
});

test.each([
  [7, 99_000, 0, 0.875],
  [8, 29_999, 1, 1],
  [8, 30_000, 2, 1],
  [12, 40_000, 3, 1],
])('%d of 8 cups for ₩%d earn %d stars', (served, sales, stars, progress) => {
  const stage = { config: { ...RUSH, goal: { kind: 'cups', target: 8 } }, stars: [30_000, 40_000] };
  expect(judgeShift(stage, { served, sales })).toEqual({ stars, progress, score: sales });
});

test.each([
  [3, 9, 0],
  [4, 0, 1],
  [4, 2, 2],
  [5, 5, 3],
])('%d of 4 gems with %d moves to spare earn %d stars', (gems, movesLeft, stars) => {
  const config = { goal: { kind: 'gems', target: 4 } };
  expect(judgeTray({ stars: [2, 5] }, { config, gems, movesLeft }).stars).toBe(stars);
});
