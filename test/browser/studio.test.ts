import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { zipSync } from 'fflate';
import { execSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { readCafeArchive } from '../../src/cafe/archive/cafeArchive';
import { Layout, sizeOf } from '../../src/editor/layout/Layout';
import { roomOf } from '../../src/editor/layout/resizeRoom';
import { GameDriver, SMALL } from '../../src/tools/browser/GameDriver';
import { launchBrowser } from '../../src/tools/browser/launchBrowser';
import { serveFolder } from '../../src/tools/browser/serveFolder';
import { ballModel, extension, gltfFiles, modelIo } from '../editor/support/models';
import { EditorDriver } from './support/EditorDriver';
import { pixelsOf } from './support/pictures';

const NAME = '달빛 <b>Evening</b>';
let browser, studio, site, visitor, editor, exported;

beforeAll(async () => {
  if (!process.env.SKIP_BUILD || !existsSync('dist-studio')) execSync('npm run studio');
  [browser, studio, site] = await Promise.all([launchBrowser(), serveFolder('dist-studio'), serveFolder('dist')]);
  visitor = await GameDriver.visit(browser, studio.url, { device: { viewport: { width: 1100, height: 620 } } });
  editor = new EditorDriver(visitor.page);
  await editor.opened();
});

afterAll(async () => {
  await Promise.all([browser?.close(), studio?.close(), site?.close()]);
  expect(visitor?.problems).toEqual([]);
});

/** Stripes of two colours. */
async function picture(name, type, colours) {
  const url = await editor.page.evaluate(
    ([mimeType, [ground, stripe]]) => {
      const canvas = Object.assign(document.createElement('canvas'), { width: 600, height: 400 });
      const context = Object.assign(canvas.getContext('2d'), { fillStyle: ground });
      context.fillRect(0, 0, 600, 400);
      context.fillStyle = stripe;
      for (let x = 0; x < 600; x += 100) context.fillRect(x, 0, 20, 400);
      return canvas.toDataURL(mimeType, 0.7);
    },
    [type, colours],
  );
  return { name, mimeType: type, buffer: Buffer.from(url.split(',')[1], 'base64') };
}

const fileOf = (name, bytes) => ({ name, mimeType: '', buffer: Buffer.from(bytes) });

async function choose(page, press, files) {
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), press()]);
  await chooser.setFiles(files);
}

const give = (label, ...files) =>
  choose(editor.page, () => editor.page.getByRole('button', { name: label }).click(), files);

async function exportCafe() {
  const cafes = await editor.tab('Cafés');
  const [download] = await Promise.all([editor.page.waitForEvent('download'), cafes.getByText('Export .cafe').click()]);
  expect(await editor.outcome(/^Exported/)).toMatch(/A friend opens it/);
  return readFileSync(await download.path());
}

test('an artist furnishes a second, larger café with shop-bought models and pictures, and exports it', async () => {
  const { page } = editor;
  const cafes = await editor.tab('Cafés');
  await cafes.getByLabel('Name').fill(NAME);
  await cafes.getByLabel('Start from').selectOption('cafe');
  await cafes.getByText('New café').click();
  await page.waitForURL((url) => url.searchParams.get('cafe') !== 'my-cafe');
  await editor.opened();

  const room = await editor.tab('Room');
  await room.getByLabel('Wall').selectOption('left');
  await room.getByLabel('Metres outwards').fill('2');
  await room.getByText('Resize').click();
  await room.getByText('The floor is 14.5 × 10.5 m.').waitFor();

  const wood = await picture('oak.jpg', 'image/jpeg', ['#2050f0', '#1838c0']);
  await editor.select('Floor');
  await give('Put a picture on it…', wood);
  await editor.outcome(/^The picture is on/);
  await page.getByLabel('Tile size, m').fill('1,5');
  await page.getByLabel('Tile size, m').press('Enter');

  const props = await editor.tab('Props');
  const cloth = await picture('cloth.png', 'image/png', ['#f02080', '#ffffff']);
  const pouffe = ballModel(110, (document, material) => {
    material.setBaseColorTexture(document.createTexture('cloth').setImage(cloth.buffer).setMimeType('image/png'));
    extension(document, 'KHR_draco_mesh_compression').setRequired(true);
  });
  await give('Import a prop…', fileOf('pouffe.zip', zipSync(await gltfFiles(pouffe, 'Pouffe'))));
  const fitting = page.getByRole('alertdialog');
  await fitting.getByText(/^Before: 24,\d+ triangles/).waitFor();
  await fitting.getByRole('slider').fill('1');
  await fitting.getByText(/^After: 1,[45]\d\d triangles/).waitFor();
  await fitting.getByText('Add it').click();
  await editor.outcome(/^Imported "Pouffe" whole/);
  expect(await props.getByRole('combobox').locator('option:checked').innerText()).toBe('Pouffe');

  const lamp = ballModel(8, (document) => {
    const bulb = extension(document, 'KHR_lights_punctual').createLight('Bulb').setType('point');
    document.getRoot().listNodes()[0].setExtension('KHR_lights_punctual', bulb);
    extension(document, 'EXT_meshopt_compression').setRequired(true);
  });
  await give('Import a prop…', fileOf('Globe.glb', await (await modelIo()).writeBinary(lamp)));
  await editor.outcome(/^Imported "Globe"/);
  await give('Import a prop…', fileOf('Broken.glb', 'glTF and no more'));
  expect(await editor.outcome(/Broken/)).toMatch(/damaged|cut/);

  await props.getByRole('combobox').selectOption({ label: 'Picture frame' });
  await props.getByText('Add to the café').click();
  await props.getByText('Give its shape to "Picture frame"').waitFor();
  await give('Put a picture on it…', await picture('print.png', 'image/png', ['#ffffff', '#f0a020']));
  await editor.outcome(/^The picture is on/);

  await editor.tab('Room');
  await room.getByText('Try with bots').click();
  await editor.outcome(/^Of \d+ weeks/);

  // The tab is closed without saving.
  await page.getByText('Kept as a draft').waitFor();
  await page.reload();
  await editor.opened();
  await editor.command('Save').click();
  await editor.outcome(/^Saved (?!as)/);

  exported = await exportCafe();
  const { file, pictures } = readCafeArchive(exported);
  const layout = new Layout(file);
  expect(sizeOf(roomOf(layout)).x).toBeCloseTo(14.5);
  expect(file.metadata).toMatchObject({ name: { ko: NAME }, service: { starTakings: expect.any(Number) } });
  expect(layout.marksOf(layout.find('Globe light')).role).toBe('lamp');
  expect(layout.shapeOf(layout.find('Pouffe')).indices.length).toBeLessThanOrEqual(3 * 1500);
  expect(file.materials.find(({ id }) => id === 'Floor picture').diffuseTexture.uScale).toBeCloseTo(1 / 1.5);
  const stored = (name) => [...pictures].filter(([path]) => path.includes(name)).map(([, bytes]) => bytes.length);
  expect([stored('cloth').length, stored('print').length]).toEqual([1, 1]);
  expect(stored('oak')[0]).toBeLessThanOrEqual(wood.buffer.length);
});

test('Play runs the game in the unsaved café', async () => {
  await editor.command('Play').click();
  await editor.page.getByRole('button', { name: 'Table Service' }).click();
  const game = editor.page.frameLocator('iframe');
  await game.getByRole('dialog', { name: 'Day 1' }).waitFor({ timeout: 60_000 });
  await editor.page.getByText('Back to editing').click();
});

test('when storage is full the artist is told, and leaving asks first', async () => {
  const { page } = editor;
  await page.evaluate(() => {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException('Full', 'QuotaExceededError');
    };
  });
  await editor.select('Pouffe');
  await editor.command('Delete').click();
  await editor.outcome(/storage is full/);
  expect(new Layout(readCafeArchive(await exportCafe()).file).find('Pouffe')).toBeUndefined();
  const asked = page.waitForEvent('dialog');
  await page.evaluate(() => void setTimeout(() => location.reload()));
  expect((await asked).type()).toBe('beforeunload');
  await (await asked).dismiss();
  await visitor.close();
});

test('a friend opens the file offline in a fresh profile, plays in it, finds it again, and removes it', async () => {
  const device = { ...SMALL, serviceWorkers: 'allow' };
  const game = await GameDriver.open(browser, site.url, { device, query: 'lang=ko&quality=low', paceMs: 1000 });
  const { page } = game;
  await page.waitForFunction(() => navigator.serviceWorker.controller !== null, null, { timeout: 60_000 });
  await site.close();
  await game.reload();
  const open = (file) => choose(page, () => game.press('카페 열기'), [file]);

  await open(fileOf('cut.cafe', exported.subarray(0, 5000)));
  await game.text(/^파일이 손상되었어요/).waitFor();
  await game.press('확인');
  await open(fileOf('evening.cafe', exported));
  await game.text(/^카페를 열었어요/).waitFor();

  await game.reload();
  await game.press('영업 시작');
  await game.text('현재 주문').waitFor();
  await page.waitForTimeout(2500);
  const pixels = await pixelsOf(game, { resizeWidth: 200, resizeHeight: 112 });
  const blue = Array.from({ length: pixels.length / 4 }, (_, at) => pixels[4 * at + 2] > pixels[4 * at + 1] + 100);
  expect(blue.filter(Boolean).length / blue.length).toBeGreaterThan(0.003);

  await game.reload();
  await game.press('카페 고르기');
  await game.press(`${NAME} 지우기`);
  await game.press('지우기');
  await game.text(/^달빛/).first().waitFor({ state: 'detached' });
  expect((await game.saved()).settings.cafe).toBe('cafe');
  expect(game.problems.filter((problem) => !/ERR_CONNECTION_REFUSED|fetching the script/.test(problem))).toEqual([]);
});
