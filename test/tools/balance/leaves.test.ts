import { expect, test } from '@jest/globals';
import { measureLeaves } from '../../../src/tools/balance/leavesBalance';
import { shippedPlan } from '../../../src/tools/balance/service/shippedPlans';

test('no mode pays leaves more than twice as fast as another, and everything takes hours', async () => {
  const modes = Object.values(measureLeaves(await shippedPlan('cafe')));
  const rates = modes.map(({ leavesAMinute }) => leavesAMinute);
  expect(Math.max(...rates) / Math.min(...rates)).toBeLessThanOrEqual(2);
  for (const { last } of modes) expect(last / 60).toBeGreaterThan(7);
  for (const { last } of modes) expect(last / 60).toBeLessThan(15);
});
