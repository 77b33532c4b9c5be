import { readFileSync } from 'node:fs';
import { expect, test } from '@jest/globals';
import { migrate, MIGRATIONS } from '../../src/save/migrations';
import { parseSave } from '../../src/save/parseSave';
import { emptySave, SAVE_VERSION } from '../../src/save/schema';

const RELEASED = readFileSync('test/save/fixtures/format-1.json', 'utf8');
const DEFAULT_KEYS = emptySave().settings.keys;

function parseChanged(change) {
  const save = JSON.parse(RELEASED);
  change(save);
  return parseSave(JSON.stringify(save));
}

function leafPaths(value, path = []) {
  if (value === null || typeof value !== 'object') return [path];
  return [path, ...Object.entries(value).flatMap(([key, inner]) => leafPaths(inner, [...path, key]))];
}

test.each(['storage', 'file'] as const)('a full save of format 1 opens whole from %s', (source) => {
  const { save, repaired } = parseSave(RELEASED, source);
  expect(repaired).toBeUndefined();
  expect(save).toMatchObject({ ...JSON.parse(RELEASED), version: SAVE_VERSION });
});

test('a save passes through each later migration once, in order', () => {
  const chain = ['two', 'three', 'four'].map((name) => (save) => ({ ...save, steps: [...save.steps, name] }));
  expect(migrate({ steps: [] }, 1, chain)).toEqual({ version: 4, steps: ['two', 'three', 'four'] });
  expect(migrate({ steps: [] }, 3, chain)).toEqual({ version: 4, steps: ['four'] });
  expect(SAVE_VERSION).toBe(MIGRATIONS.length + 1);
});

test.each([
  ['settings', 'volume', 110],
  ['settings', 'language', 'tlh'],
  ['rush', 'best', 'a lot'],
])('a bad %s.%s takes its default, and the rest is kept', (section, field, value) => {
  const expected = parseSave(RELEASED).save;
  expected[section][field] = emptySave()[section][field];
  expect(parseChanged((save) => (save[section][field] = value))).toEqual({
    save: expected,
    repaired: [`${section}.${field}`],
  });
});

test.each([
  ['missing', undefined],
  ['reserved', 'Tab'],
  ['not a key', 8],
  ['no key’s code', 'constructor'],
])('a binding that is %s takes its default, and the others stay', (_, slot8) => {
  const keys = { ...DEFAULT_KEYS, serve: 'KeyF' };
  const { save, repaired } = parseChanged(({ settings }) => (settings.keys = { ...keys, slot8 }));
  expect([save.settings.keys, repaired]).toEqual([keys, ['settings.keys.slot8']]);
});

test("a new binding never takes a key that is the player's own", () => {
  const own = { ...DEFAULT_KEYS, serve: DEFAULT_KEYS.slot8, slot8: undefined };
  const { keys } = parseChanged(({ settings }) => (settings.keys = own)).save.settings;
  expect(keys).toEqual({ ...own, slot8: expect.any(String) });
  expect(new Set(Object.values(keys)).size).toBe(Object.keys(DEFAULT_KEYS).length);
});

test('two actions on one key are parted', () => {
  const { save, repaired } = parseChanged(({ settings }) => (settings.keys = { ...DEFAULT_KEYS, serve: 'KeyW' }));
  expect(new Set(Object.values(save.settings.keys)).size).toBe(Object.keys(DEFAULT_KEYS).length);
  expect(repaired).toHaveLength(1);
});

test('fields that the game does not know are kept', () => {
  const { save, repaired } = parseChanged((json) => {
    json.garden = { ferns: 3 };
    json.settings.theme = 'dark';
    json.campaign.run.mood = 'calm';
  });
  expect([save.garden, save.settings.theme, save.campaign.run.mood]).toEqual([{ ferns: 3 }, 'dark', 'calm']);
  expect(repaired).toBeUndefined();
});

test('whichever field is spoilt, the other sections are kept and the repaired save is sound', () => {
  const clean = parseSave(RELEASED).save;
  const paths = leafPaths(JSON.parse(RELEASED)).filter(([section]) => section && section !== 'version');
  const values = [undefined, null, -1, 1e99, 'x', [], {}, [null], true];
  for (const [path, value] of paths.flatMap((each) => values.map((bad) => [each, bad]))) {
    const { save } = parseChanged(
      (json) => (path.slice(0, -1).reduce((at, key) => at[key], json)[path.at(-1)] = value),
    );
    expect(JSON.stringify({ ...save, [path[0]]: null })).toBe(JSON.stringify({ ...clean, [path[0]]: null }));
    expect(parseSave(JSON.stringify(save)).repaired).toBeUndefined();
  }
});
