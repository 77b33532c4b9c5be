import { afterAll, expect, test } from '@jest/globals';
import { spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

const folder = mkdtempSync(join(tmpdir(), 'cafe-commands-'));
afterAll(() => rmSync(folder, { recursive: true }));

/** As npm runs it when called from `folder`. */
const run = (tool, ...args) =>
  spawnSync(process.execPath, ['--import', 'tsx', `src/tools/${tool}.ts`, ...args], {
    encoding: 'utf8',
    env: { ...process.env, INIT_CWD: folder },
  });

test('season:check reads every file from where npm was run, and refuses a café that the build would', () => {
  const winter = readFileSync('public/seasons/first-snow/pack.json', 'utf8');
  writeFileSync(join(folder, 'good.json'), winter);
  writeFileSync(join(folder, 'stray.json'), winter.replace('"lodge"', '"igloo"'));
  expect(run('seasonCheck', 'good.json', 'stray.json')).toMatchObject({
    status: 1,
    stdout: expect.stringMatching(/^.*: 20 stages.*\n$/),
    stderr: expect.stringMatching(/^stray\.json: stages\[\d+\]\.cafe: "igloo" is none of the cafés.*\n$/),
  });
});

test('season:tune refuses an option that it does not have', () => {
  expect(run('seasonTune', 'no-such-season', '--dry-run')).toMatchObject({
    status: 1,
    stderr: "Unknown option '--dry-run'.\nUsage: npm run season:tune -- ID\n",
  });
});
