import { describe, expect, test } from '@jest/globals';
import { describeProblem } from '../../../src/content/seasons/packFile';
import { readPack } from '../../../src/content/seasons/readPack';
import { DEFAULT_THEME } from '../../../src/content/seasons/theme';

const shift = { kind: 'shift', name: 'One', menu: ['hotLatte'], seconds: 30, goal: { kind: 'cups', target: 4 } };
const tray = { kind: 'tray', name: 'Two', moves: 20, goal: { kind: 'lines', target: 3 } };
const small = { name: { ko: '가을', en: 'Autumn' }, stages: [shift, tray] };
const maple = { id: 'maple', name: 'Maple', color: '#c60', form: 'syrup' };
const drink = (id, ...recipe) => ({ id, name: id, recipe, price: 5000 });

const read = (change) => readPack('autumn', Buffer.from(JSON.stringify({ ...small, ...change })));
const withShift = (change) => ({ stages: [tray, { ...shift, ...change }] });

describe('themes', () => {
  test.each([[undefined], [null], [{}]])("a theme of %j is season 1's", (theme) => {
    expect(read({ theme }).season.theme).toEqual(DEFAULT_THEME);
    expect(DEFAULT_THEME).toMatchObject({
      backgroundGradient: ['#0E1430', '#16204A', '#2A2E5E'],
      particleType: 'petals',
    });
  });

  test('a theme survives being written and read again', () => {
    const theme = {
      backgroundGradient: ['#110000', '#220000', '#330000'],
      accentColor: '#FFAA00',
      boardTint: '#201005',
      particleType: 'leaves',
      tilePalette: [1, 2, 3, 4, 5, 6, 7, 8].map((digit) => `#${digit}0A0B0`),
      backgroundImage: 'sky.webp',
    };
    expect(read({ theme: read({ theme }).season.theme }).season.theme).toEqual(theme);
  });

  test('fields left out keep their defaults, and short colours are spelled out', () => {
    expect(read({ theme: { accentColor: '#fa0' } }).season.theme).toEqual({ ...DEFAULT_THEME, accentColor: '#FFAA00' });
  });
});

test('a name and stages are enough, and untuned stages get stars that rise', () => {
  expect(read({}).season.stages).toMatchObject([
    { name: { ko: 'One', en: 'One' }, stars: [21_500, 25_801], config: { durationMs: 30_000 } },
    { stars: [3, 6], config: { size: 8, moveLimit: 20 } },
  ]);
});

test("a stage's bench is Rush's six and what its menu needs, and a drink is new only once", () => {
  const stages = [shift, { ...shift, menu: ['hotLatte', 'mapleMilk'] }];
  const { season } = read({ ingredients: [maple], drinks: [drink('mapleMilk', 'maple', 'milk')], stages });
  expect(season.stages.map(({ config, newDrinks }) => [config.ingredients.slice(5), newDrinks])).toEqual([
    [['espresso'], ['hotLatte']],
    [['espresso', 'maple'], ['mapleMilk']],
  ]);
  expect(season.ingredients[0].pour).toMatchObject({ form: 'syrup', colour: '#CC6600' });
});

test('line breaks and no-break spaces in text become plain spaces', () => {
  expect(read({ name: ' Late\u00A0\r\nAutumn' }).season.name.en).toBe('Late Autumn');
});

const pretty = JSON.stringify(small, null, 2);
test.each([
  ['a byte-order mark and CRLF', Buffer.from(`\uFEFF${pretty.replaceAll('\n', '\r\n')}`)],
  ['UTF-16', Buffer.from(`\uFEFF${pretty}`, 'utf16le')],
  ['big-endian UTF-16', Buffer.from(`\uFEFF${pretty}`, 'utf16le').swap16()],
  ['decomposed Korean', Buffer.from(pretty.normalize('NFD'))],
])('a file with %s reads the same', (_, bytes) => {
  expect(readPack('autumn', bytes)).toEqual(read({}));
});

test.each([
  ['', 'is empty'],
  ['{\n"name": "A",\n}', 'is not valid JSON on line 3'],
  ['null', 'must be an object'],
  [Buffer.from([0x22, 0xb0, 0xa1, 0x22]), 'save it as UTF-8'],
])('the file %j is reported as a whole', (content, message) => {
  expect(readPack('autumn', Buffer.from(content)).problems).toEqual([
    { file: 'seasons/autumn/pack.json', field: '', message: expect.stringContaining(message) },
  ]);
});

test.each([
  [{ name: undefined }, 'name: is missing'],
  [{ name: { ko: '가을' } }, 'name.en: is missing'],
  [{ name: ' ' }, 'name: must not be empty'],
  [{ stages: [] }, 'stages: must list a stage'],
  [{ theme: { acentColor: '#FFF' } }, 'theme.acentColor: is not a known field'],
  [{ theme: { accentColor: 'pink' } }, 'theme.accentColor: must be a colour'],
  [{ theme: { backgroundGradient: ['#000', '#111'] } }, 'theme.backgroundGradient: must list three colours'],
  [{ theme: { tilePalette: ['#000'] } }, 'theme.tilePalette: must list eight colours'],
  [{ theme: { particleType: 'rain' } }, 'theme.particleType: must be one of ("petals" | "snow"'],
  [{ theme: { backgroundImage: '../sky.png' } }, "theme.backgroundImage: must name a picture in the pack's folder"],
  [{ ingredients: [{ ...maple, id: 'ice' }] }, 'ingredients[0].id: "ice" is already taken'],
  [{ drinks: [drink('a', 'milk', 'maple')] }, 'drinks[0].recipe[1]: "maple" is none of ice,'],
  [{ drinks: [drink('a', 'milk', 'milk')] }, 'drinks[0].recipe[1]: lists "milk" twice'],
  [{ clues: { soup: ['Hot'] } }, 'clues.soup: is not a drink'],
  [withShift({ kind: 'boss' }), 'stages[1].kind: must be one of ("shift" | "tray")'],
  [withShift({ seconds: '30' }), 'stages[1].seconds: must be a number from 10 to 600'],
  [withShift({ menu: ['soup'] }), 'stages[1].menu[0]: "soup" is not a drink'],
  [withShift({ stars: [9, 9] }), 'stages[1].stars: must ask more for three'],
  [withShift({ stars: [3, 5] }), 'stages[1].stars: counts sales, so must start above the 17200'],
  [
    { stages: [{ ...tray, layout: Array(4).fill(['#.#.#.#.', '.#.#.#.#']).flat(), firstHand: ['##', '##', '##'] }] },
    'stages[0].firstHand: fits nowhere',
  ],
  [withShift({ twists: { clues: 1 } }), 'stages[1].twists.clues: needs a clue'],
  [withShift({ twists: { contrary: 1 } }), 'stages[1].twists.contrary: needs the hot and the iced kind'],
  [withShift({ twists: { fickle: 1 } }), 'stages[1].twists.fickle: needs two drinks'],
  [withShift({ twists: { requests: 1 } }), 'stages[1].twists.requests: needs a drink'],
  [{ stages: [{ ...tray, layout: ['...'] }] }, 'stages[0].layout: must be 8 rows'],
  [{ stages: [{ ...tray, goal: { kind: 'gems', target: 2 } }] }, 'stages[0].goal.target: asks for 2 gems'],
  [{ stages: [{ ...tray, stars: [5, 20] }] }, 'stages[0].stars: counts moves to spare'],
  [
    {
      ingredients: ['a', 'b', 'c'].map((id) => ({ ...maple, id })),
      drinks: [drink('d', 'a', 'b', 'c')],
      ...withShift({ menu: ['d'] }),
    },
    'stages[1].menu: needs a, b, c, but the bench has room for 2',
  ],
])('%j is reported with its file and field', (change, report) => {
  expect(read(change).problems.map(describeProblem)).toEqual([
    expect.stringContaining(`seasons/autumn/pack.json: ${report}`),
  ]);
});
