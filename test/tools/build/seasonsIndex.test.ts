import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterEach, beforeEach, expect, test } from '@jest/globals';
import { indexSeasons } from '../../../src/tools/build/seasonsIndex';

const stages = [{ kind: 'tray', name: 'Ice', moves: 20, goal: { kind: 'lines', target: 3 } }];
let site;
beforeEach(() => void (site = mkdtempSync(join(tmpdir(), 'seasons-'))));
afterEach(() => rmSync(site, { recursive: true }));

function addPack(id, pack) {
  mkdirSync(join(site, 'seasons', id), { recursive: true });
  if (pack) writeFileSync(join(site, 'seasons', id, 'pack.json'), JSON.stringify({ name: id, stages, ...pack }));
}

test('a folder is all that a season needs; numbered ones come first', () => {
  addPack('autumn', {});
  addPack('spring', { number: 3 });
  writeFileSync(join(site, 'seasons', 'notes.txt'), '');
  expect(indexSeasons(site)).toMatchObject({
    seasons: [
      { id: 'spring', number: 3, stageCount: 1 },
      { id: 'autumn', number: 4, name: { ko: 'autumn' } },
    ],
    problems: [],
  });
});

test('bad packs are left out with a warning each, and the good one stays', () => {
  addPack('good', {});
  addPack('hollow');
  addPack('pictured', { theme: { backgroundImage: 'sky.png' } });
  addPack('typo', { theme: { boardTint: 'navy' } });
  const warnings = [];
  const { seasons, problems } = indexSeasons(site, (line) => warnings.push(line));
  expect([seasons.map(({ id }) => id), problems.length]).toEqual([['good'], 3]);
  expect(warnings).toEqual([
    'Season left out. public/seasons/hollow/pack.json: is missing',
    `Season left out. public/seasons/pictured/pack.json: theme.backgroundImage: "sky.png" is not in the pack's folder`,
    'Season left out. public/seasons/typo/pack.json: theme.boardTint: must be a colour such as "#FF8FB8"',
  ]);
});

test('a site without seasons has an empty index', () => {
  expect(indexSeasons(site)).toEqual({ seasons: [], problems: [] });
});
