import { expect, test } from '@jest/globals';
import { bakeOcclusion } from '../../src/modelling/bakeOcclusion';
import { Shape } from '../../src/modelling/Shape';
import { box, card } from '../../src/modelling/solids';

const roof = box(1, 0.02, 1, 0).at(0, 0.5, 0);
const upright = card(0.01, 0.01);
const level = upright.turned(0, -Math.PI / 2);
const lightOn = (probe, onGround = false) =>
  bakeOcclusion(Shape.join([roof, probe]), onGround)(probe).vertices[0].color;

test('a surface under a roof is shaded warm and never black, and one above it is left alone', () => {
  const under = lightOn(level.at(0, 0.43, 0));
  expect(under.r).toBeLessThan(0.8);
  expect(under.r).toBeGreaterThan(under.b);
  expect(under.b).toBeGreaterThan(0.5);
  expect(lightOn(level.at(0, 0.6, 0)).asArray()).toEqual([1, 1, 1]);
});

test('the ground darkens the foot of a standing prop, but not a hanging one', () => {
  expect(lightOn(upright, true).r).toBeLessThan(0.9);
  expect(lightOn(upright, false).r).toBe(1);
});

test('a vine that trails below its pot is not taken to be underground', () => {
  expect(lightOn(upright.at(0, -0.4, 0), true).r).toBe(1);
});
