import { describe, expect, test } from '@jest/globals';
import { advanceRhythm, dealRhythm, rhythmResult, tapRhythm } from '../../../src/rules/brewing/rhythm';
import { dealSteam, releaseSteam, steamLevel } from '../../../src/rules/brewing/steam';
import { cursorAt, dealTiming, pressTiming, timingResult } from '../../../src/rules/brewing/timing';
import { NO_AIDS } from '../../../src/rules/brewing/types';

const SEEDS = Array.from({ length: 200 }, (_, seed) => String(seed));
const countDifferent = (deal) => new Set(SEEDS.map((seed) => JSON.stringify(deal(seed, NO_AIDS)))).size;

describe('rhythm', () => {
  const dealt = { beatMs: 500, notes: [1000, 1500, 2000, 2500, 3000], hits: Array(5).fill(null), strays: 0 };
  const play = (taps, from = dealt) =>
    rhythmResult(
      advanceRhythm(
        taps.reduce((state, atMs) => tapRhythm(state, atMs).state, from),
        5000,
      ).state,
    );

  test.each([
    [-141, null],
    [-140, 'good'],
    [-66, 'good'],
    [-65, 'perfect'],
    [65, 'perfect'],
    [66, 'good'],
    [140, 'good'],
    [141, 'off'],
  ])('a tap %i ms from its note makes it %s', (errorMs, grade) => {
    expect(tapRhythm(dealt, 1000 + errorMs).state.hits[0]).toBe(grade);
  });

  test.each([
    ['two notes a little late', [1000, 1500, 2000, 2600, 3100], 84, 'perfect'],
    ['one note missed', [1000, 1500, 2000, 2500], 80, 'good'],
    ['one perfect, three late, one missed', [1000, 1600, 2100, 2600], 56, 'good'],
    ['four late, one missed', [1100, 1600, 2100, 2600], 48, 'off'],
    ['a stray tap', [1000, 1250, 1500, 2000, 2500, 3000], 92, 'perfect'],
    ['tapping with the count-in', [0, 500, 1000, 1500, 2000, 2500, 3000], 100, 'perfect'],
    ['no taps', [], 0, 'off'],
  ])('%s scores as it should', (_, taps, score, grade) => {
    expect(play(taps)).toEqual({ kind: 'rhythm', score, grade });
  });

  test('mashing ten times a second is off on every deal', () => {
    const taps = Array.from({ length: 50 }, (_, tap) => tap * 100);
    expect(new Set(SEEDS.map((seed) => play(taps, dealRhythm(seed)).grade))).toEqual(new Set(['off']));
  });

  test.each([16, 100, 1000])('frames every %i ms change nothing', (frameMs) => {
    const taps = [1010, 1630, 2300, 2440, 2990];
    let state = dealt;
    for (let now = frameMs; now <= 4000; now += frameMs) {
      for (const atMs of taps.filter((tap) => tap > now - frameMs && tap <= now)) state = tapRhythm(state, atMs).state;
      state = advanceRhythm(state, now).state;
    }
    expect(rhythmResult(state)).toEqual(play(taps));
  });

  test('deals vary, can be played perfectly, and are over within 5 s', () => {
    expect(countDifferent(dealRhythm)).toBeGreaterThan(100);
    for (const state of SEEDS.map(dealRhythm)) {
      expect(play(state.notes, state).score).toBe(100);
      expect(rhythmResult(advanceRhythm(state, 5000).state)).not.toBeNull();
    }
  });
});

describe('steam', () => {
  test.each([
    [0, false, 'perfect'],
    [65, false, 'perfect'],
    [66, false, 'good'],
    [190, false, 'good'],
    [191, false, 'off'],
    [104, true, 'perfect'],
    [105, true, 'good'],
    [304, true, 'good'],
    [305, true, 'off'],
  ])('letting go %i ms early or late (perk: %s) is %s', (errorMs, steamPerk, grade) => {
    const gauge = dealSteam('a', { ...NO_AIDS, steamPerk });
    expect([-errorMs, errorMs].map((ms) => releaseSteam(gauge, gauge.sweetMs + ms).grade)).toEqual([grade, grade]);
  });

  test('a slip of the finger is not judged', () => {
    const gauge = dealSteam('a', NO_AIDS);
    expect([releaseSteam(gauge, 249), releaseSteam(gauge, 250).grade]).toEqual([null, 'off']);
  });

  test('deals vary, the needle only rises, and the milk boils over within 5 s', () => {
    expect(countDifferent(dealSteam)).toBe(SEEDS.length);
    for (const gauge of SEEDS.map((seed) => dealSteam(seed, { ...NO_AIDS, steamPerk: true }))) {
      const levels = Array.from({ length: 51 }, (_, step) => steamLevel(gauge, step * 100));
      expect(levels).toEqual(levels.toSorted((a, b) => a - b));
      expect(levels.at(-1)).toBeCloseTo(1);
      expect(releaseSteam(gauge, gauge.fullMs).grade).toBe('off');
    }
  });
});

describe('timing', () => {
  function press(state, errorMs) {
    const { at, speed } = state.targets[state.hits.length];
    return pressTiming(state, state.leavesMs + Math.abs(at - state.from) / speed + errorMs);
  }

  test.each([
    [54.9, 'perfect'],
    [55.1, 'good'],
    [134.9, 'good'],
    [135.1, 'off'],
  ])('a press %d ms early or late is %s', (errorMs, grade) => {
    expect([-errorMs, errorMs].map((ms) => press(dealTiming('a'), ms).hits)).toEqual([[grade], [grade]]);
  });

  test.each([
    [[0, 0, 100], 87, 'perfect'],
    [[0, 100, 100], 73, 'good'],
    [[0, 100, -200], 53, 'good'],
    [[100, 100, -200], 40, 'off'],
    [[0], 33, 'off'],
  ])('errors of %j ms score %i', (errors, score, grade) => {
    expect(timingResult(errors.reduce(press, dealTiming('a')), 5000)).toEqual({ kind: 'timing', score, grade });
  });

  test('a double click counts once', () => {
    const state = press(dealTiming('a'), 0);
    expect(pressTiming(state, state.leavesMs - 100)).toBe(state);
  });

  test('the cursor stays on its track until time runs out at 4.75 s', () => {
    const state = dealTiming('a');
    const places = Array.from({ length: 100 }, (_, step) => cursorAt(state, step * 50));
    expect(places.filter((place) => place < 0 || place > 1)).toEqual([]);
    expect([timingResult(state, 4749), timingResult(state, 4750).score]).toEqual([null, 0]);
    expect(pressTiming(state, 4751)).toBe(state);
  });

  test('deals vary, and each can be played perfectly in time', () => {
    expect(countDifferent(dealTiming)).toBe(SEEDS.length);
    for (const seed of SEEDS) expect(timingResult([0, 0, 0].reduce(press, dealTiming(seed)), 0).score).toBe(100);
  });
});
