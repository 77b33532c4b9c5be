import { expect, test } from '@jest/globals';
import { formatClock, formatDollars, formatWon } from '../../src/text/formats';

test('money is grouped in thousands, with the sign before the symbol', () => {
  expect([formatWon(0), formatWon(17_500), formatDollars(-1234)]).toEqual(['₩0', '₩17,500', '-$1,234']);
});

test('the clock reads 00:00 only when time is out', () => {
  expect([60_000, 59_001, 59_000, 1, 0].map(formatClock)).toEqual(['01:00', '01:00', '00:59', '00:01', '00:00']);
});
