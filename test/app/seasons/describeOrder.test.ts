import { expect, test } from '@jest/globals';
import { describeOrder } from '../../../src/app/seasons/describeOrder';
import { RUSH } from '../../../src/content/rush';
import { running, tick } from '../../rules/shift/play';

const menu = {
  ingredients: [],
  drinks: [],
  clues: new Map([['icedLatte', [{ ko: '빙하의 젖소', en: 'A cow on ice' }]]]),
};
const icedLatte = { ...RUSH, menu: RUSH.menu.filter(({ id }) => id === 'icedLatte') };
const ticketOf = (shift, wording = {}, missed = false) =>
  describeOrder(menu, shift, { ...shift.state.order, ...wording }, { language: 'ko', missed });

test.each([
  [{}, '아이스 카페라떼'],
  [{ clue: 0 }, '빙하의 젖소'],
  [{ says: 'hotLatte' }, '따뜻한 카페라떼'],
  [{ echo: true, request: { kind: 'without', ingredient: 'ice' } }, '앞 손님이랑 같은 걸로요!'],
  [{ request: { kind: 'without', ingredient: 'ice' } }, '아이스 카페라떼\n얼음 빼고!'],
])('an iced latte worded %j reads %j, and gives no recipe away', (wording, title) => {
  const ticket = ticketOf(running(icedLatte), wording);
  expect(ticket.title).toBe(title);
  expect(ticket.note).not.toContain('우유');
});

test('a faded ticket hides the drink', () => {
  const shift = running({ ...icedLatte, fadeMs: 1000 });
  tick(shift, 1000);
  expect(ticketOf(shift).title).toBe('? ? ?');
});

test('a miss spells out the recipe, in order where that counts', () => {
  expect(ticketOf(running({ ...icedLatte, layered: true }), { clue: 0 }, true).note).toBe(
    '힌트: 얼음 → 우유 175ml → 에스프레소 2샷',
  );
});
