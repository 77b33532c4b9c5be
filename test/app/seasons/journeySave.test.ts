import { expect, test } from '@jest/globals';
import { keepStars, starsOf } from '../../../src/app/seasons/journeySave';
import { parseSave } from '../../../src/save/parseSave';
import { SAVE_KEY, SaveStore } from '../../../src/save/SaveStore';

function storageWith(save) {
  const items = new Map([[SAVE_KEY, JSON.stringify(save)]]);
  return { getItem: (key) => items.get(key) ?? null, setItem: (key, value) => void items.set(key, value) };
}

test('a save from before the journey opens with its records, and then keeps stars by season', () => {
  const storage = storageWith({ version: 1, settings: {}, rush: { best: 31_000 } });
  const save = new SaveStore(storage);
  expect(save.data.journey).toMatchObject({ tutorialDone: false, played: [], classicBests: { shift: 0, tray: 0 } });
  keepStars(save, 'spring', 0, 2);
  keepStars(save, 'constructor', 0, 3);
  keepStars(save, 'spring', 0, 1);
  keepStars(save, 'spring', 1, 0);
  const reloaded = new SaveStore(storage);
  expect(['spring', 'constructor', 'winter'].map((season) => starsOf(reloaded, season))).toEqual([[2], [3], []]);
  expect(reloaded.data.rush.best).toBe(31_000);
});

test('a stage with four stars is reset by name, and the other stages keep theirs', () => {
  const journey = { played: [{ season: 'spring', stars: [4, 2] }] };
  const { save, repaired } = parseSave(JSON.stringify({ version: 1, settings: {}, journey }));
  expect([repaired, save.journey.played[0].stars]).toEqual([['journey.played.0.stars.0'], [0, 2]]);
});
