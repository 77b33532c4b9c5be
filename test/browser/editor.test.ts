import { Matrix, Vector3 } from '@babylonjs/core/Maths/math.vector';
import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, existsSync, mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { DESKTOP, GameDriver } from '../../src/tools/browser/GameDriver';
import { launchBrowser } from '../../src/tools/browser/launchBrowser';
import { block, bytesOf, PNG, smallCafe } from '../editor/support/smallCafe';
import { EditorDriver } from './support/EditorDriver';
import { pixelsOf } from './support/pictures';
import { useBrowser } from './support/useBrowser';

/** In the aisle behind the counter, which guests never enter, to the player's left. */
const TABLE = [-2.4, 0, -3.5];
const PLANT = [-3.6, 0, -3.75];
const CRATE = [-2.1, 1.3, -4.1];
const SIGHTS = { table: [-2.15, 0.72, -3.4], plant: [-3.6, 1, -3.75], crate: [-2.1, 1.4, -4.1] };
const [WIDTH, HEIGHT] = [800, 450];

const { open } = useBrowser();
const scenes = mkdtempSync(join(tmpdir(), 'cafe-editor-'));
const saved = (name = 'cafe.babylon') => readFileSync(join(scenes, name), 'utf8');
let server, browser, visitor, editor, unedited;

async function startServer() {
  server = spawn(process.execPath, ['--import', 'tsx', 'src/tools/edit.ts', '--port', '0', '--scenes', scenes], {
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  let url;
  for await (const line of createInterface(server.stdout)) {
    url ??= /^Editor: (\S+)/.exec(line)?.[1];
    if (line === 'Ready.') return url;
  }
  throw new Error('The development server stopped.');
}

/** The production game has no back door, so the view is read from what it hands to WebGL. */
function watchView() {
  const { getUniformLocation, uniformMatrix4fv } = WebGL2RenderingContext.prototype;
  const names = new WeakMap();
  WebGL2RenderingContext.prototype.getUniformLocation = function (program, name) {
    const location = getUniformLocation.call(this, program, name);
    if (location) names.set(location, name);
    return location;
  };
  WebGL2RenderingContext.prototype.uniformMatrix4fv = function (location, transpose, matrix) {
    const hasPerspective = Math.hypot(matrix[3], matrix[11]) > 0;
    if (names.get(location) === 'viewProjection' && hasPerspective) window.viewProjection = [...matrix];
    uniformMatrix4fv.call(this, location, transpose, matrix);
  };
}

/** Starts a shift in the production build, looks down the aisle, and then walks down it until something is in the way. */
async function walkTheAisle(folder) {
  const game = await open({
    device: { viewport: { width: WIDTH, height: HEIGHT } },
    query: 'lang=ko&quality=low&seed=1',
    save: { version: 1, settings: { look: 'drag' } },
    clock: true,
    paceMs: 0,
    async prepare(page) {
      await page.addInitScript(watchView);
      await page.route(/\/scenes\/.*(?<!\.bin)$/, (route) =>
        route.fulfill({ path: join(folder, decodeURI(route.request().url().split('/scenes/')[1])) }),
      );
    },
  });
  const { page } = game;
  const nextFrames = () =>
    page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));
  const view = async () => Matrix.FromArray(await page.evaluate(() => window.viewProjection));
  await game.press('영업 시작');
  await game.text('현재 주문').waitFor();
  await page.mouse.move(500, 200);
  await page.mouse.down();
  await page.mouse.move(126, 200, { steps: 2 });
  await page.mouse.up();
  await page.waitForFunction(() => window.viewProjection[3] < -0.9);
  await nextFrames();
  const [bytes, transform] = [await pixelsOf(game), await view()];
  const pixels = Array.from({ length: bytes.length / 4 }, (_, index) => bytes.subarray(4 * index, 4 * index + 3));
  const around = (point) => {
    const { x, y } = Vector3.TransformCoordinates(Vector3.FromArray(point), transform);
    const middle = Math.round(((1 - y) / 2) * HEIGHT) * WIDTH + Math.round(((x + 1) / 2) * WIDTH);
    return [-8, -4, 0, 4, 8].flatMap((down) => [-8, -4, 0, 4, 8].map((right) => pixels[middle + down * WIDTH + right]));
  };
  await page.keyboard.down('KeyW');
  for (let second = 0; second < 2; second++) {
    await game.skip(1000);
    await nextFrames();
  }
  const eye = Vector3.TransformCoordinates(new Vector3(0, 0, -1e6), (await view()).invert());
  await game.close();
  const share = (isMeant) => pixels.filter(isMeant).length / pixels.length;
  return { around, stoppedAt: eye.x, violet: share(([r, g, b]) => b > r + 30 && r > g + 30) };
}

beforeAll(async () => {
  cpSync('scenes', scenes, { recursive: true });
  let url;
  [url, browser, unedited] = await Promise.all([startServer(), launchBrowser(), walkTheAisle('scenes')]);
  visitor = await GameDriver.visit(browser, url, { device: { viewport: { width: 1100, height: 620 } }, query: '' });
  editor = new EditorDriver(visitor.page);
  await editor.opened();
});

afterAll(async () => {
  await browser?.close();
  if (server?.kill('SIGKILL')) await once(server, 'exit');
  rmSync(scenes, { recursive: true });
  expect(visitor?.problems).toEqual([]);
});

test('an artist moves a table, recolours a wall and adds props, and the game shows them and blocks the way', async () => {
  const { page } = editor;
  await editor.select('Round table 2');
  // Behind the counter it has no seats, so it can no longer be one of Table Service's.
  await page.getByLabel('Role').selectOption('none');
  await editor.type('Position', TABLE);
  await editor.select('Left wall');
  await page.getByText(/^Edit the material/).click();
  await editor.type('Diffuse Color', [150, 40, 255]);

  const props = await editor.tab('Props');
  await props.getByRole('combobox').selectOption({ label: 'Monstera' });
  await props.getByRole('button', { name: 'Add to the café' }).click();
  await props.getByText(/^Give its shape to "Monstera \d+"/).waitFor();
  await editor.type('Position', PLANT);

  const materials = [{ name: 'Slats', id: 'paint', diffuse: [0, 0.3, 1], diffuseTexture: { name: 'slats.png' } }];
  const crate = {
    materials,
    geometries: smallCafe().geometries,
    meshes: [block('Box', [0, 0, 0], [0.25, 0.25, 0.25])],
  };
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), props.getByText('Import a prop…').click()]);
  await chooser.setFiles([
    { name: '나무 상자.babylon', mimeType: '', buffer: bytesOf(crate) },
    { name: 'slats.png', mimeType: 'image/png', buffer: PNG },
  ]);
  await editor.outcome(/Imported "나무 상자" whole/);
  await editor.type('Position', CRATE);

  await editor.select('Paper lantern light');
  await page.getByLabel('Range').fill('2,5');
  await page.getByLabel('Range').press('Enter');
  const preview = await editor.tab('Preview');
  await preview.getByLabel('Weather').selectOption('rain');
  await preview.getByLabel('Time of day').selectOption('night');
  await preview.getByLabel('Zenith', { exact: true }).fill('#301040');
  await preview.getByLabel('Zenith', { exact: true }).press('Enter');
  await page.keyboard.press('Control+KeyS');
  expect(await editor.outcome(/^Saved/)).toBe('Saved cafe.babylon.');
  expect(saved('cafe.previous.babylon') === readFileSync('scenes/cafe.babylon', 'utf8')).toBe(true);
  const [file, authored] = [saved(), saved('cafe.previous.babylon')].map((text) => JSON.parse(text));
  expect(file.meshes.find(({ id }) => id === 'Paper lantern light').metadata).toMatchObject({
    role: 'lamp',
    range: 2.5,
  });
  expect([file.metadata.times.night.zenith, file.lights, file.fogColor]).toEqual([
    '#301040',
    authored.lights,
    authored.fogColor,
  ]);
  expect(readdirSync(join(scenes, 'textures'))).toContainEqual(expect.stringMatching(/^slats-\w+\.png$/));

  const edited = await walkTheAisle(scenes);
  const differs = (a, b) => a.some((channel, index) => Math.abs(channel - b[index]) > 20);
  for (const [name, point] of Object.entries(SIGHTS)) {
    const before = unedited.around(point);
    const changed = edited.around(point).filter((pixel, index) => differs(pixel, before[index]));
    expect([name, changed.length > before.length / 2]).toEqual([name, true]);
  }
  expect(unedited.violet).toBeLessThan(0.002);
  expect(edited.violet).toBeGreaterThan(0.01);
  expect(unedited.stoppedAt).toBeLessThan(TABLE[0] - 0.5);
  expect(edited.stoppedAt).toBeGreaterThan(TABLE[0]);
  expect(edited.stoppedAt).toBeLessThan(TABLE[0] + 1);
});

test('a broken scene is only drafted, leaving asks first, and Play returns with the edits intact', async () => {
  const { page } = editor;
  const good = saved();
  await editor.select('Kettle');
  await page.getByLabel('Ingredient').selectOption('ice');
  const problems = await editor.tab('Problems');
  await editor.select('Floor');
  await problems.getByText(/^"Kettle" has the role station \(ice\), a duplicate/).click();
  expect(await page.getByLabel('Ingredient').inputValue()).toBe('ice');
  await editor.command('Save').click();
  await editor.outcome(/^Saved as a draft/);
  expect([saved() === good, existsSync(join(scenes, 'cafe.draft.babylon'))]).toEqual([true, true]);

  await editor.command('Undo').click();
  await problems.getByText('No problems.').waitFor();
  await (await editor.tab('Versions')).getByText('Open the draft').click();
  await editor.outcome(/^Opened the draft/);
  expect(await page.getByLabel('Ingredient').inputValue()).toBe('ice');
  const asked = page.waitForEvent('dialog');
  await page.evaluate(() => void setTimeout(() => location.reload()));
  expect((await asked).type()).toBe('beforeunload');
  await (await asked).dismiss();

  await editor.command('Undo').click();
  await page.getByLabel('Collider').selectOption('box');
  await editor.command('Play').click();
  const started = page.getByText(/^WASD walks|^The game cannot open/);
  expect(await started.innerText({ timeout: 60_000 })).toMatch(/^WASD walks/);
  await page.keyboard.press('Escape');
  expect(await page.getByLabel('Collider').inputValue()).toBe('box');
});

test('five cycles of loading and saving leave the file byte-identical', async () => {
  const before = saved();
  editor.page.on('dialog', (dialog) => dialog.accept());
  for (let cycle = 0; cycle < 5; cycle++) {
    await editor.page.reload();
    await editor.opened();
    await editor.page.keyboard.press('Control+KeyS');
    expect(await editor.outcome(/^Saved/)).toBe('Saved cafe.babylon.');
    expect(saved() === before).toBe(true);
  }
});

test("F4 in the development build shows the live HUD's controls in the inspector, and an edit reaches the screen", async () => {
  const gameUrl = new URL('.', visitor.page.url()).href;
  const game = await GameDriver.open(browser, gameUrl, { query: 'lang=en&quality=low', device: DESKTOP, paceMs: 1000 });
  const { page } = game;
  await game.press('Open the café');
  await game.text('Current order').waitFor();
  await page.keyboard.press('F4');
  await page.getByRole('searchbox').first().fill('Serve');
  await page.getByText('Serve ▶ [Button]').first().waitFor();

  const { x, y, height } = await game.button('Empty').boundingBox();
  const clip = { x: x + 8, y: y + height / 2, width: 2, height: 2 };
  const before = await page.screenshot({ clip });
  await page.evaluate(() => {
    const [button] = window.guiScene.textures.flatMap((texture) => texture.getControlByName?.('Empty') ?? []);
    Object.assign(button, { backgroundGradient: null, background: 'blue' });
  });
  await page.waitForTimeout(2500);
  expect((await page.screenshot({ clip })).equals(before)).toBe(false);
  expect(game.problems).toEqual([]);
  await game.close();
});
