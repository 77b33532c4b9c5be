import { execFileSync, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, mkdirSync, mkdtempSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, test } from '@jest/globals';
import ts from 'typescript';
import { buildPackage } from '../../src/tools/build/buildPackage';

// The package as npm lays it out, away from the checkout's node_modules, with a small stand-in for the built game.
const project = mkdtempSync(join(tmpdir(), 'cafe-package-'));
const installed = join(project, 'node_modules/green-cup-cafe');
const manifest = JSON.parse(readFileSync('package.json', 'utf8'));
const command = join(installed, manifest.bin['green-cup-cafe']);
const SCENE = JSON.stringify({ meshes: Array(1000).fill('table') });
const run = (...args) => spawnSync(process.execPath, [command, ...args], { encoding: 'utf8', timeout: 30_000 });
let server, url;

beforeAll(async () => {
  await buildPackage(join(installed, 'lib'));
  cpSync('package.json', join(installed, 'package.json'));
  mkdirSync(join(installed, 'dist'));
  const files = { 'index.html': 'game', 'cafe.babylon': SCENE, 'main.0123abcd.js': '' };
  for (const [name, text] of Object.entries(files)) writeFileSync(join(installed, 'dist', name), text);
  server = spawn(process.execPath, [command, '--port', '0'], { cwd: project });
  [url] = /http:\S+/.exec(String(await once(server.stdout, 'data')));
});
afterAll(() => {
  server?.kill();
  rmSync(project, { recursive: true });
});

test('a player installs the game and nothing else', () => {
  expect(Object.keys(manifest).filter((key) => /dependencies/i.test(key))).toEqual(['devDependencies']);
  expect(readFileSync(command, 'utf8')).toMatch(/^#!\/usr\/bin\/env node\n/);
  expect(readFileSync(join(installed, 'lib/LICENSES.txt'), 'utf8')).toMatch(/^compression [^]*^pure-rand [^]*^sirv /m);
});

test('the command serves the game on loopback, compressed and fit for a sandboxed iframe', async () => {
  expect(url).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/$/);
  expect(await (await fetch(`${url}?lang=en`)).text()).toBe('game');
  const scene = await fetch(`${url}cafe.babylon`, { headers: { 'accept-encoding': 'gzip' } });
  expect(Object.fromEntries(scene.headers)).toMatchObject({
    'content-encoding': 'gzip',
    'cache-control': 'no-cache',
    'access-control-allow-origin': '*',
  });
  expect(await scene.text()).toBe(SCENE);
  expect((await fetch(`${url}main.0123abcd.js`)).headers.get('cache-control')).toContain('immutable');
});

test.each([
  ['missing.js', {}, 404],
  ['..%2fpackage.json', {}, 404],
  ['%E0%A4%A', {}, 404],
  ['', { method: 'POST' }, 405],
  ['cafe.babylon', { headers: { range: 'bytes=9-1' } }, 200],
])('it answers /%s %j with %i', async (path, options, status) => {
  expect((await fetch(url + path, options)).status).toBe(status);
});

test('--help names every option', () => {
  expect(run('--help')).toMatchObject({ status: 0, stdout: expect.stringMatching(/--port[^]*--host[^]*--help/) });
});

test.each([
  [() => ['--port', new URL(url).port], /^Port \d+ is already in use on 127.0.0.1. .* --port.\n$/],
  [() => ['--port', '80a'], /^--port must be a whole number from 0 to 65535, not "80a".\n$/],
  [() => ['--port=65536'], /^--port must be/],
  [() => ['--host='], /^--host must be a name or an address/],
  [() => ['--prot', '1'], /Unknown option '--prot'[^]*Usage: green-cup-cafe/],
])('a bad start is explained without a stack trace (%#)', (args, message) => {
  expect(run(...args())).toMatchObject({ status: 1, stdout: '', stderr: expect.stringMatching(message) });
});

test('a package without its game says so', () => {
  renameSync(join(installed, 'dist'), join(installed, 'gone'));
  const { stderr } = run('--port', '0');
  renameSync(join(installed, 'gone'), join(installed, 'dist'));
  expect(stderr).toMatch(/^There is no built game in /);
});

test('the entry plays a shift from plain Node', () => {
  const script = `import { RUSH, ShiftController } from 'green-cup-cafe';
    const shift = new ShiftController(RUSH, 1);
    shift.dispatch({ type: 'start' });
    const { recipe, price } = RUSH.menu.find(({ id }) => id === shift.state.order.drink);
    for (const ingredient of recipe) shift.dispatch({ type: 'toggle', ingredient });
    shift.dispatch({ type: 'serve' });
    console.log(shift.state.served, shift.state.sales - price);`;
  const output = execFileSync(process.execPath, ['--input-type=module', '-e', script], {
    cwd: project,
    encoding: 'utf8',
  });
  expect(output).toBe('1 0\n');
});

test('its types resolve as Node resolves modules, and catch a wrong command', () => {
  const file = join(project, 'play.mts');
  writeFileSync(
    file,
    `import { RUSH, ShiftController, type ShiftConfig, type ShiftEvent } from 'green-cup-cafe';
    const config: ShiftConfig = { ...RUSH, durationMs: 30_000 };
    export const events: readonly ShiftEvent[] = new ShiftController(config, 1).dispatch({ type: 'dance' });`,
  );
  const options = {
    module: ts.ModuleKind.NodeNext,
    strict: true,
    types: [],
    lib: ['lib.es5.d.ts'],
    skipDefaultLibCheck: true,
  };
  const faults = ts.getPreEmitDiagnostics(ts.createProgram([file], options));
  expect(faults.map(({ messageText }) => ts.flattenDiagnosticMessageText(messageText, ' '))).toEqual([
    expect.stringContaining(`Type '"dance"' is not assignable`),
  ]);
});
