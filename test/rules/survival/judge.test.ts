import { describe, expect, test } from '@jest/globals';
import { MENU } from '../../../src/content/survival/menu';
import { bucketOf, judge } from '../../../src/rules/survival/judge';
import { EVERYTHING } from './support';

function judged(want, cup: string, more = {}) {
  return judge(MENU, { want, pickiness: 1, equipment: EVERYTHING, served: [], ...more }, cup.split(' '));
}
const exact = (recipe, more = {}) => ({ policy: 'exact', recipe, ...more });
const kinds = ({ faults }) => faults.map(({ kind }) => kind);

test.each([
  [92, 'perfect'],
  [91, 'great'],
  [78, 'great'],
  [77, 'good'],
  [62, 'good'],
  [61, 'not_bad'],
  [42, 'not_bad'],
  [41, 'bad'],
])('%i points are %s', (score, bucket) => expect(bucketOf(score)).toBe(bucket));

describe('exact', () => {
  test('is 70% ingredients and 30% taste', () => {
    // Half of the ingredients, and a taste that is 2 of 8 away.
    expect(judged(exact('espresso'), 'espresso sugar')).toMatchObject({
      score: 57,
      faults: [
        { kind: 'extra', points: 35, about: ['sugar'] },
        { kind: 'taste', points: 8 },
      ],
    });
  });

  test('counts repeats', () => {
    expect(judged(exact('cappuccino'), 'espresso steamedMilk foam')).toMatchObject({
      bucket: 'great',
      made: { recipe: 'latte' },
      faults: [{ kind: 'missing', about: ['foam'] }, { kind: 'taste' }],
    });
  });

  test.each([
    ['steamed milk as milk', exact('cafeAuLait'), 'drip steamedMilk'],
    ['milk as steamed milk', exact('latte'), 'espresso milk foam'],
    ['an iced latte without foam', exact('latte', { iced: true }), 'espresso milk ice'],
    ['an iced latte with foam', exact('latte', { iced: true }), 'espresso milk foam ice'],
    ['the ice of an ade', exact('lemonade'), 'citrus sugar ice'],
    ['ice in a cold brew', exact('coldBrew'), 'coldBrew ice'],
  ])('accepts %s', (_, want, cup) => expect(judged(want, cup).score).toBe(100));

  test.each([
    ['a hot latte without foam', exact('latte'), 'espresso milk', 'missing'],
    ['an iced macchiato without foam', exact('macchiato', { iced: true }), 'espresso ice', 'missing'],
    ['a frappé without ice', exact('coffeeFrappe'), 'espresso milk sugar', 'missing'],
    ['ice on an affogato', exact('affogato'), 'espresso iceCream ice', 'extra'],
    ['an iced order without ice', exact('americano', { iced: true }), 'americano', 'noIce'],
  ])('faults %s', (_, want, cup, kind) => expect(kinds(judged(want, cup))).toContain(kind));

  test('ice in a hot order costs a lot, and an avoided ingredient costs extra', () => {
    expect(judged(exact('latte'), 'espresso steamedMilk foam ice').bucket).toBe('bad');
    const plain = judged(exact('latte'), 'espresso milk foam sugar').score;
    expect(judged(exact('latte', { avoid: ['sugar'] }), 'espresso milk foam sugar').score).toBe(plain - 20);
  });

  test('a picky customer takes more points for the same fault', () => {
    const scores = [0.8, 1, 1.25].map((pickiness) => judged(exact('espresso'), 'espresso sugar', { pickiness }).score);
    expect(scores).toEqual([66, 57, 47]);
  });
});

describe('vibe', () => {
  const want = { policy: 'vibe', tags: ['cold', 'sweet'], not: ['creamy'] };

  test('any recipe with the tags is perfect, and ice makes a hot one cold', () => {
    expect(['citrus sugar ice', 'americano honey ice'].map((cup) => judged(want, cup).score)).toEqual([100, 100]);
  });

  test('names the tags that are missing or unwanted', () => {
    expect(judged(want, 'americano whippedCream').faults).toEqual([
      { kind: 'missingTags', points: 45, about: ['cold'] },
      { kind: 'unwantedTags', points: 35, about: ['creamy'] },
    ]);
  });

  test('an invention brings its own tags, but is not perfect', () => {
    expect(judged(want, 'coldBrew sugar')).toMatchObject({ bucket: 'great', byTheBook: false });
  });
});

describe('profile', () => {
  const want = { policy: 'profile', taste: { aroma: 3, bold: 2, temp: 4.5 } };

  test('wants the nearest open recipe, and says which way a miss went', () => {
    expect(judged(want, 'drip', { equipment: [] })).toMatchObject({ score: 100, wanted: { recipe: 'drip' } });
    expect(judged(want, 'espresso', { equipment: [] }).faults).toEqual([
      { kind: 'tooLow', points: 24, about: ['aroma'] },
      { kind: 'tooHigh', points: 24, about: ['bold'] },
    ]);
  });
});

describe('surprise', () => {
  const want = { policy: 'surprise' };

  test('likes character, and holds a repeat against it less as time passes', () => {
    const score = (served) => judged(want, 'drip sugar cinnamon', { served }).score;
    expect([score([]), score(['cafeDeOlla']), score(['cafeDeOlla', ...Array(6).fill('drip')])]).toEqual([100, 45, 78]);
    expect(kinds(judged(want, 'drip'))).toEqual(['dull']);
  });

  test('can be perfect when every open recipe was served lately', () => {
    const served = ['drip', 'espresso', 'americano', 'coldBrew'];
    expect(judged(want, 'drip', { equipment: [], served }).score).toBe(100);
    expect(kinds(judged(want, 'coldBrew', { equipment: [], served }))).toEqual(['repeat']);
  });
});

test('a recipe that is not open is never the one made', () => {
  const equipment = ['milkShelf', 'spiceRack'];
  const { made, byTheBook } = judged({ policy: 'surprise' }, 'espresso milk cocoa whippedCream', { equipment });
  expect([made.recipe, byTheBook]).toEqual(['conPanna', false]);
});
