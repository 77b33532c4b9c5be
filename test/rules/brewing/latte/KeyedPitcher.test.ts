import { expect, test } from '@jest/globals';
import { KeyedPitcher } from '../../../../src/rules/brewing/latte/KeyedPitcher';
import { performStep, pourPresses } from '../../../../src/rules/brewing/latte/performStep';
import { scoreLatte } from '../../../../src/rules/brewing/latte/scoreLatte';
import { TEMPLATE_IDS, TEMPLATES } from '../../../../src/rules/brewing/latte/templates';

/** Follows the guide with the arrow keys, reacting `lateMs` after each mark is reached. */
function pressByKeys(step, lateMs) {
  const pitcher = new KeyedPitcher();
  pitcher.placeAt(step.at ?? step.path[0]);
  pitcher.isPouring = true;
  const samples = [{ ...pitcher.at, atMs: 0 }];
  const wait = (ms) => samples.push(...pitcher.advanceTo(samples.at(-1).atMs + ms));
  if (step.at) wait(performStep(step).at(-1).atMs + lateMs);
  else pitcher.hold(step.path[1].y < step.path[0].y ? 'up' : 'down', true);
  for (const to of step.path?.slice(1) ?? []) {
    const axis = step.kind === 'rock' ? 'x' : 'y';
    const sign = Math.sign(to[axis] - pitcher.at[axis]);
    const side = sign > 0 ? 'right' : 'left';
    pitcher.hold(side, step.kind === 'rock');
    for (let tick = 0; tick < 100 && (to[axis] - pitcher.at[axis]) * sign > 0; tick++) wait(20);
    wait(lateMs);
    pitcher.hold(side, false);
    if (step.kind === 'rock') wait(40);
  }
  return samples;
}

test.each(TEMPLATE_IDS)('the keyboard can pour an A for the %s, and a B when always a little late', (id) => {
  const wanted = pourPresses(TEMPLATES[id].map(performStep)).patches;
  const scoreWhen = (lateMs) =>
    scoreLatte(pourPresses(TEMPLATES[id].map((step) => pressByKeys(step, lateMs))).patches, wanted);
  expect(scoreWhen(0)).toBeGreaterThanOrEqual(85);
  expect(scoreWhen(40)).toBeGreaterThanOrEqual(70);
});

test('the pitcher stops at the rim', () => {
  const pitcher = new KeyedPitcher();
  pitcher.hold('left', true);
  pitcher.advanceTo(5000);
  expect(pitcher.at.x).toBeCloseTo(-0.92, 1);
});
