import { expect, test } from '@jest/globals';
import { Random } from '../../src/rules/Random';

test('a stored state goes on with the same draws', () => {
  const random = Random.seeded(7);
  random.int(0, 9);
  const resumed = new Random(JSON.parse(JSON.stringify(random.state)));
  expect([resumed.float(), resumed.int(0, 1000)]).toEqual([random.float(), random.int(0, 1000)]);
});

test('the first draws of neighbouring seeds are spread evenly', () => {
  const counts = [0, 0, 0, 0];
  for (let seed = 0; seed < 4000; seed++) counts[Random.seeded(seed).int(0, 3)]++;
  expect(Math.min(...counts)).toBeGreaterThan(900);
});

test('a weighted pick follows the weights and never takes a weightless item', () => {
  const random = Random.seeded(1);
  const counts = [0, 0, 0, 0];
  for (let draw = 0; draw < 4000; draw++) counts[random.weighted([0, 1, 3], (item) => item)]++;
  expect(counts[0]).toBe(0);
  expect(counts[3] / 4000).toBeCloseTo(0.75, 1);
  expect(() => random.weighted([0], (item) => item)).toThrow('nothing has any weight');
});

test('a shuffle keeps every item', () => {
  const items = [1, 2, 3, 4, 5, 6, 7, 8];
  const shuffled = Random.seeded(2).shuffled(items);
  expect(shuffled).not.toEqual(items);
  expect(shuffled.toSorted()).toEqual(items);
});
