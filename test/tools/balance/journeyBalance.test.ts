import { describe, expect, test } from '@jest/globals';
import { formatJourney, measureStage } from '../../../src/tools/balance/journeyBalance';
import { tuneStage } from '../../../src/tools/balance/journeyTuning';
import { readSeasons } from '../../../src/tools/build/seasonsIndex';

const shipped = readSeasons().seasons.filter(({ id }) => ['first-bloom', 'first-snow'].includes(id));

describe.each(shipped.map(({ id, stages }) => [id, stages]))('%s', (id, stages) => {
  test.each([
    ['first five', 0, 5, 0.9, 1],
    ['last ten', stages.length - 10, stages.length, 0.4, 0.7],
  ])('the bot wins the %s as often as it should, sometimes with three stars', (_, from, to, least, most) => {
    const rows = stages.slice(from, to).map((stage, index) => measureStage(id, stage, from + index));
    expect(
      rows.filter(({ winRate, threeStarRate }) => winRate < least || winRate > most || threeStarRate === 0),
    ).toEqual([]);
  });

  test.each([0, 7, 12, 18])("the target and stars of stage index %d are what the bot's runs give", (index) => {
    const { config, stars } = stages[index];
    expect(tuneStage(id, stages[index], index, stages.length)).toEqual({ target: config.goal.target, stars });
  });
});

test('the report puts ten stages on a line', () => {
  const rows = Array.from({ length: 11 }, (_, index) => ({
    season: 'a',
    stage: index + 1,
    winRate: 0.5,
    threeStarRate: 0.125,
  }));
  expect(formatJourney(rows).split('\n').slice(1)).toEqual([
    'a',
    `  from 1  ${'   50/13'.repeat(10)}`,
    '  from 11    50/13',
  ]);
});
