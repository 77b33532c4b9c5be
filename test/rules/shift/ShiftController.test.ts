import { describe, expect, test } from '@jest/globals';
import fc from 'fast-check';
import { RUSH, RUSH_MEDALS } from '../../../src/content/rush';
import { medalFor } from '../../../src/rules/shift/medalFor';
import { ShiftController } from '../../../src/rules/shift/ShiftController';

const onlyIcedAmericano = { ...RUSH, menu: [RUSH.menu[0]] };

function running(config = onlyIcedAmericano, seed = 1) {
  const shift = new ShiftController(config, seed);
  shift.dispatch({ type: 'start' });
  return shift;
}

function serve(shift, ...ingredients) {
  for (const ingredient of ingredients) shift.dispatch({ type: 'toggle', ingredient });
  return shift.dispatch({ type: 'serve' });
}

function serveRight(shift) {
  shift.dispatch({ type: 'empty' });
  return serve(shift, ...(shift.config.menu.find(({ id }) => id === shift.state.order?.drink)?.recipe ?? []));
}

const typesOf = (events) => events.map(({ type }) => type);

describe('serving', () => {
  test('five iced americanos in a row make ₩17,500', () => {
    const shift = running();
    const gains = [1, 2, 3, 4, 5].map(() => serveRight(shift)[0].gain);
    expect(gains).toEqual([3000, 3150, 3300, 3450, 3600]);
    expect(shift.state).toMatchObject({ sales: 17_500, combo: 5, bestCombo: 5, reputation: 70 });
  });

  test.each([
    ['icedAmericano', ['espresso', 'water', 'ice'], 3000],
    ['hotAmericano', ['espresso', 'hotWater'], 2700],
    ['icedLatte', ['milk', 'espresso', 'ice'], 4500],
    ['hotLatte', ['espresso', 'steamedMilk'], 4300],
  ])('%s is %j in any order and pays %d', (drink, cup, price) => {
    const shift = running({ ...RUSH, menu: RUSH.menu.filter(({ id }) => id === drink) });
    expect(typesOf(serve(shift, ...cup))).toEqual(['served', 'ordered']);
    expect(shift.state).toMatchObject({ sales: price, cup: [], order: { ticket: 2 } });
  });

  test.each([[['ice', 'water']], [['ice', 'water', 'espresso', 'milk']], [['ice', 'milk', 'espresso']], [[]]])(
    '%j is a miss that costs reputation and the combo, and keeps the order',
    (cup) => {
      const shift = running();
      serveRight(shift);
      shift.dispatch({ type: 'tick', ms: 1000 });
      const { order } = shift.state;
      expect(serve(shift, ...cup)).toEqual([{ type: 'missed', order }]);
      expect(shift.state).toMatchObject({ sales: 3000, reputation: 65, combo: 0, bestCombo: 1, cup: [], order });
    },
  );

  test('reputation stops at 0', () => {
    const shift = running();
    for (let miss = 0; miss < 20; miss++) serve(shift, 'milk');
    expect(shift.state).toMatchObject({ reputation: 0, phase: 'running' });
  });

  test('an empty serve is ignored for 300 ms after a serve, and not a moment longer', () => {
    const shift = running();
    serveRight(shift);
    shift.dispatch({ type: 'tick', ms: 300 });
    expect(serve(shift)).toEqual([{ type: 'refused', reason: 'doubleTap' }]);
    shift.dispatch({ type: 'tick', ms: 1 });
    expect(typesOf(serve(shift))).toEqual(['missed']);
  });

  test('the mission pays once, on the fifth success, misses or not', () => {
    const shift = running();
    const paidOn = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10].filter(() => {
      serve(shift, 'milk');
      return typesOf(serveRight(shift)).includes('missionCompleted');
    });
    expect(paidOn).toEqual([5]);
    expect([shift.state.sales, shift.missionProgress]).toEqual([31_000, 5]);
  });
});

describe('the cup', () => {
  test('a second press removes an ingredient, and emptying removes them all', () => {
    const shift = running();
    for (const ingredient of ['ice', 'milk', 'water', 'milk']) shift.dispatch({ type: 'toggle', ingredient });
    expect(shift.state.cup).toEqual(['ice', 'water']);
    shift.dispatch({ type: 'empty' });
    expect(shift.state.cup).toEqual([]);
  });

  test('an ingredient that is not on the bench is refused', () => {
    expect(running().dispatch({ type: 'toggle', ingredient: 'gravy' })).toEqual([
      { type: 'refused', reason: 'unknownIngredient' },
    ]);
  });
});

describe('the clock', () => {
  test.each([
    [3000, true],
    [3001, false],
  ])('with ₩3,000 sold and a goal of %d, won is %s', (salesGoal, won) => {
    const shift = running({ ...onlyIcedAmericano, salesGoal });
    serveRight(shift);
    expect(shift.dispatch({ type: 'tick', ms: 59_999 })).toEqual([]);
    expect(shift.dispatch({ type: 'tick', ms: 500 })).toEqual([{ type: 'ended', won }]);
    expect(shift.remainingMs).toBe(0);
  });

  test('nothing is served before the start, in a pause or after the end', () => {
    const refused = [{ type: 'refused', reason: 'notRunning' }];
    const shift = new ShiftController(RUSH, 1);
    expect(serve(shift, 'ice')).toEqual(refused);
    shift.dispatch({ type: 'start' });
    shift.dispatch({ type: 'pause' });
    shift.dispatch({ type: 'tick', ms: 90_000 });
    expect([serve(shift, 'ice'), shift.remainingMs]).toEqual([refused, 60_000]);
    shift.dispatch({ type: 'resume' });
    shift.dispatch({ type: 'tick', ms: 60_000 });
    expect(serve(shift, 'ice')).toEqual(refused);
  });

  test('starting again resets everything', () => {
    const shift = running();
    const fresh = shift.state;
    serveRight(shift);
    serve(shift, 'milk');
    shift.dispatch({ type: 'tick', ms: 60_000 });
    shift.dispatch({ type: 'start' });
    expect(shift.state).toEqual({ ...fresh, order: expect.objectContaining({ ticket: 1 }), random: expect.anything() });
  });

  test.each([-1, NaN, Infinity])('a tick of %d ms is an error', (ms) => {
    expect(() => running().dispatch({ type: 'tick', ms })).toThrow('A tick needs a finite time');
  });
});

test('every guest orders every drink sooner or later', () => {
  const shift = running(RUSH);
  const pairs = new Set();
  for (let cup = 0; cup < 400; cup++) {
    pairs.add(`${shift.state.order.guest} ${shift.state.order.drink}`);
    serveRight(shift);
  }
  expect(pairs.size).toBe(24);
});

test('the best medal also needs reputation', () => {
  expect(medalFor(RUSH_MEDALS, { sales: 44_999, reputation: 70 })).toBeNull();
  expect(medalFor(RUSH_MEDALS, { sales: 45_000, reputation: 0 })?.id).toBe('bronze');
  expect(medalFor(RUSH_MEDALS, { sales: 150_000, reputation: 65 })?.id).toBe('silver');
  expect(medalFor(RUSH_MEDALS, { sales: 150_000, reputation: 70 })?.id).toBe('gold');
});

test.each([
  [{ menu: [] }, 'at least one drink'],
  [{ guests: [] }, 'at least one kind of guest'],
  [{ durationMs: 0 }, 'longer than 0 ms'],
  [{ ingredients: ['ice'] }, '"icedAmericano" needs "water"'],
])('the config %j is refused', (change, cause) => {
  expect(() => new ShiftController({ ...RUSH, ...change }, 1)).toThrow(cause);
});

describe('over random command sequences', () => {
  const moves = fc.array(
    fc.oneof(
      { weight: 3, arbitrary: fc.constant('serveRight') },
      {
        weight: 3,
        arbitrary: fc.constantFrom(...RUSH.ingredients).map((ingredient) => ({ type: 'toggle', ingredient })),
      },
      { weight: 3, arbitrary: fc.nat(6000).map((ms) => ({ type: 'tick', ms })) },
      { weight: 3, arbitrary: fc.constantFrom('serve', 'empty', 'start', 'resume').map((type) => ({ type })) },
      { weight: 1, arbitrary: fc.constant({ type: 'pause' }) },
    ),
    { maxLength: 200, size: 'max' },
  );
  const play = (shift, move) => (move === 'serveRight' ? serveRight(shift) : shift.dispatch(move));
  const always = (check) => fc.assert(fc.property(fc.integer(), moves, check), { seed: 60, numRuns: 150 });

  test('the events account for every won and every point of reputation', () => {
    always((seed, sequence) => {
      const shift = running(RUSH, seed);
      let [sales, misses] = [0, 0];
      for (const event of sequence.flatMap((move) => play(shift, move))) {
        if (event.type === 'started') [sales, misses] = [0, 0];
        if (event.type === 'missed') misses++;
        sales += event.gain ?? event.bonus ?? 0;
      }
      expect(shift.state).toMatchObject({ sales, reputation: Math.max(0, 70 - 5 * misses) });
      expect(shift.state.combo).toBeLessThanOrEqual(shift.state.bestCombo);
      expect(shift.remainingMs).toBeGreaterThanOrEqual(0);
    });
  });

  test('going through JSON at every step changes no outcome', () => {
    always((seed, sequence) => {
      const steady = running(RUSH, seed);
      let reloaded = running(RUSH, seed);
      for (const move of sequence) {
        reloaded = new ShiftController(RUSH, JSON.parse(JSON.stringify(reloaded.state)));
        expect(play(reloaded, move)).toEqual(play(steady, move));
      }
      expect(reloaded.state).toEqual(steady.state);
    });
  });
});
