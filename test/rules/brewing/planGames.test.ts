import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { planGames } from '../../../src/rules/brewing/planGames';

const kindsOf = (handlings, cupNumber, runSeed = 7) =>
  planGames({ handlings, latteArt: false, runSeed, cupNumber }).pours.map((game) => game?.kind ?? null);
const CUPS = Array.from({ length: 16 }, (_, cup) => cup);

test('each kind plays with the first ingredient that calls for it, and latte art comes on top', () => {
  const plan = planGames({
    handlings: ['base', 'milk', 'milk', null, 'topping'],
    latteArt: true,
    runSeed: 1,
    cupNumber: 0,
  });
  expect(plan.pours.map((game) => game?.kind)).toEqual(['rhythm', 'steam', undefined, undefined, 'timing']);
  expect(plan.latteArt.kind).toBe('latteArt');
});

test('any cup plays a kind once, and at most three', () => {
  const handling = fc.constantFrom('base', 'milk', 'topping', 'ice', 'garnish', null);
  fc.assert(
    fc.property(fc.array(handling), fc.nat(), fc.integer(), (handlings, cup, runSeed) => {
      const kinds = kindsOf(handlings, cup, runSeed).filter(Boolean);
      const different = new Set(handlings.filter(Boolean).map((each) => (each === 'garnish' ? 'ice' : each))).size;
      expect(new Set(kinds).size).toBe(kinds.length);
      expect(kinds.length).toBeLessThanOrEqual(3);
      expect(kinds.length).toBeGreaterThanOrEqual(Math.min(3, different));
    }),
  );
});

test('ice alternates between the two puzzles, and a garnish is always matched', () => {
  expect(CUPS.map((cup) => kindsOf(['ice'], cup)).join()).toMatch(/^(tray,match,?)+$|^(match,tray,?)+$/);
  expect(new Set(CUPS.flatMap((cup) => kindsOf(['garnish'], cup)))).toEqual(new Set(['match']));
});

test('a cup with four games sits each one out equally often', () => {
  const played = CUPS.flatMap((cup) => kindsOf(['base', 'milk', 'topping', 'ice'], cup));
  const count = (kind) => played.filter((each) => each === kind).length;
  expect(['rhythm', 'steam', 'timing', 'tray', 'match'].map(count)).toEqual([12, 12, 12, 6, 6]);
});
