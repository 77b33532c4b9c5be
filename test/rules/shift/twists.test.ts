import { describe, expect, test } from '@jest/globals';
import fc from 'fast-check';
import { RUSH } from '../../../src/content/rush';
import { ShiftController } from '../../../src/rules/shift/ShiftController';
import { running, serve, serveWanted, tick, typesOf } from './play';

const shiftWith = (twists, seed = 1) => running({ ...RUSH, ...twists }, seed);
const only = (drink) => ({ menu: RUSH.menu.filter(({ id }) => id === drink) });
const patience = { ms: 4000, shrink: 1, floorMs: 4000 };

describe('goals', () => {
  test.each([
    ['cups', 3, true],
    ['cups', 4, false],
    ['combo', 2, true],
    ['combo', 3, false],
  ])('after two serves, a miss and a serve, a goal of %s %d is won: %s', (kind, target, won) => {
    const shift = shiftWith({ goal: { kind, target } });
    serveWanted(shift);
    serveWanted(shift);
    serve(shift, 'milk');
    serveWanted(shift);
    expect(tick(shift, 60_000)).toEqual([{ type: 'ended', won }]);
  });

  test.each([
    [1, false],
    [2, true],
  ])('sudden death after %d of 2 cups ends the shift, won: %s', (cups, won) => {
    const shift = shiftWith({ suddenDeath: true, goal: { kind: 'cups', target: 2 } });
    for (let cup = 0; cup < cups; cup++) serveWanted(shift);
    expect(serve(shift, 'milk').at(-1)).toEqual({ type: 'ended', won });
  });
});

describe('impatient guests', () => {
  test('one who waits too long leaves with the combo, and the next ticket comes', () => {
    const shift = shiftWith({ patience });
    serveWanted(shift);
    shift.dispatch({ type: 'toggle', ingredient: 'ice' });
    expect([tick(shift, 3000), shift.patienceLeft]).toEqual([[], 0.25]);
    expect(typesOf(tick(shift, 1000))).toEqual(['left', 'ordered']);
    expect(shift.state).toMatchObject({ reputation: 65, combo: 0, cup: [], walkouts: 1, order: { ticket: 3 } });
  });

  test('a serve that arrives just after the walkout is not a second setback', () => {
    const shift = shiftWith({ patience });
    tick(shift, 4200);
    expect(serve(shift)).toEqual([{ type: 'refused', reason: 'doubleTap' }]);
  });

  test('however time is cut into ticks, the same guests leave', () => {
    fc.assert(
      fc.property(fc.array(fc.nat(9000), { maxLength: 20 }), (ticks) => {
        const [stepped, leapt] = [1, 2].map(() => shiftWith({ patience: { ms: 4000, shrink: 0.9, floorMs: 900 } }));
        const total = ticks.reduce((sum, ms) => sum + ms, 0);
        expect(ticks.flatMap((ms) => tick(stepped, ms))).toEqual(tick(leapt, total));
        expect(stepped.state).toEqual(leapt.state);
      }),
      { seed: 7 },
    );
  });
});

test('a clue is dealt only for a drink that has one, and every clue comes up', () => {
  const shift = shiftWith({ clues: { chance: 1, counts: { hotLatte: 2 } } });
  const seen = new Set();
  for (let cup = 0; cup < 60; cup++) {
    const { drink, clue } = shift.state.order;
    if (clue !== undefined) seen.add(`${drink} ${clue}`);
    serveWanted(shift);
  }
  expect([...seen].sort()).toEqual(['hotLatte 0', 'hotLatte 1']);
});

test('a ticket fades, and a miss shows it again', () => {
  const shift = shiftWith({ fadeMs: 1000 });
  tick(shift, 999);
  expect(shift.orderVisible).toBe(true);
  tick(shift, 1);
  expect(shift.orderVisible).toBe(false);
  serve(shift, 'milk');
  expect(shift.orderVisible).toBe(true);
});

test('layers must be poured in order', () => {
  const shift = shiftWith({ layered: true, ...only('icedLatte') });
  expect(typesOf(serve(shift, 'milk', 'ice', 'espresso'))).toEqual(['missed']);
  expect(typesOf(serve(shift, 'ice', 'milk', 'espresso'))).toEqual(['served', 'ordered']);
});

test('the bench is rearranged on every second cup, and keeps its ingredients', () => {
  const shift = shiftWith({ shuffleEvery: 2 });
  serveWanted(shift);
  expect(shift.state.bench).toEqual(RUSH.ingredients);
  expect(typesOf(serveWanted(shift))).toEqual(['served', 'shuffled', 'ordered']);
  expect(shift.state.bench).not.toEqual(RUSH.ingredients);
  expect(shift.state.bench.toSorted()).toEqual(RUSH.ingredients.toSorted());
});

test('a fickle guest changes drink at the first ingredient, once, and waits afresh', () => {
  const shift = shiftWith({ fickleChance: 1, patience });
  const first = shift.state.order;
  tick(shift, 3000);
  expect(typesOf(shift.dispatch({ type: 'toggle', ingredient: 'espresso' }))).toEqual(['added', 'changed']);
  expect(shift.state.order).toMatchObject({ ticket: 1, guest: first.guest, changed: true });
  expect(shift.state.order.drink).not.toBe(first.drink);
  expect(shift.patienceLeft).toBe(1);
  expect(typesOf(serveWanted(shift))).toEqual(['served', 'ordered']);
});

test.each([
  [{ kind: 'without', ingredient: 'ice' }, ['milk', 'espresso']],
  [{ kind: 'extra', ingredient: 'water' }, ['ice', 'milk', 'espresso', 'water']],
])('with the request %j, the plain recipe is a miss', (request, cup) => {
  const shift = shiftWith({ requests: { chance: 1, options: [request] }, ...only('icedLatte') });
  expect(typesOf(serve(shift, 'ice', 'milk', 'espresso'))).toEqual(['missed']);
  expect(typesOf(serve(shift, ...cup))).toEqual(['served', 'ordered']);
});

test('nobody asks for a hot latte without ice', () => {
  const requests = { chance: 1, options: [{ kind: 'without', ingredient: 'ice' }] };
  expect(shiftWith({ requests, ...only('hotLatte') }).state.order.request).toBeUndefined();
});

test('overtime adds to the clock, up to twice the shift', () => {
  const shift = shiftWith({ durationMs: 2000, overtimeMs: 1500 });
  const added = [1, 2, 3, 4].map(() => serveWanted(shift).find(({ type }) => type === 'overtime')?.ms);
  expect(added).toEqual([1500, 1500, 1000, undefined]);
  expect([tick(shift, 5999), shift.remainingMs]).toEqual([[], 1]);
  expect(typesOf(tick(shift, 1))).toEqual(['ended']);
});

test('a copycat wants the last cup served, request and all, and never follows a copycat or a walkout', () => {
  const requests = { chance: 1, options: [{ kind: 'extra', ingredient: 'water' }] };
  const shift = shiftWith({ echoChance: 1, requests, patience, ...only('hotLatte') });
  serveWanted(shift);
  expect([shift.state.order.echo, shift.wanted]).toEqual([true, ['steamedMilk', 'espresso', 'water']]);
  serveWanted(shift);
  expect(shift.state.order.echo).toBeUndefined();
  tick(shift, 4000);
  expect(shift.state.order.echo).toBeUndefined();
});

test('a contrary guest is served the opposite of what the ticket says', () => {
  const menu = RUSH.menu.filter(({ id }) => id.endsWith('Latte'));
  const shift = shiftWith({ menu, opposites: { chance: 1, pairs: [['icedLatte', 'hotLatte']] } });
  const said = menu.find(({ id }) => id === shift.state.order.says);
  expect(typesOf(serve(shift, ...said.recipe))).toEqual(['missed']);
  expect(typesOf(serve(shift, ...menu.find((drink) => drink !== said).recipe))).toEqual(['served', 'ordered']);
});

test('only an endless shift can be rescued', () => {
  const shift = shiftWith({});
  tick(shift, 60_000);
  expect(shift.dispatch({ type: 'rescue' })).toEqual([{ type: 'refused', reason: 'noRescue' }]);
});

test.each([
  [{ patience: { ms: 0, shrink: 1, floorMs: 0 } }, 'Guests must wait'],
  [{ requests: { chance: 1, options: [{ kind: 'extra', ingredient: 'gravy' }] } }, '"gravy"'],
  [{ opposites: { chance: 1, pairs: [['icedLatte', 'soup']] } }, '"soup"'],
])('the twist %j is refused', (twist, cause) => {
  expect(() => new ShiftController({ ...RUSH, ...twist }, 1)).toThrow(cause);
});
