import { expect, test } from '@jest/globals';
import { readFileSync } from 'node:fs';
import { FRAME_BUDGET } from '../../src/cafe/rendering/frameCost';
import { inflated } from '../../src/gui/engine/rects';
import { framesDuring, installProbe } from '../../src/tools/bench/installProbe';
import { makeByKeys } from '../../src/tools/browser/rushMoves';
import { changedShare, glance, pixelsOf } from './support/pictures';
import { useBrowser } from './support/useBrowser';

const { open, visit } = useBrowser();
const TINY = { viewport: { width: 640, height: 360 } };

function withScene(edit) {
  const file = JSON.parse(readFileSync('scenes/cafe.babylon', 'utf8'));
  edit(file);
  return (page) => page.route('**/cafe.babylon', (route) => route.fulfill({ json: file }));
}

/** A second sky, even a dark one, sends the room to Babylon's shaders. */
function forBabylon(file) {
  file.lights.push({ id: 'second sky', name: 'Second sky', type: 3, intensity: 0, direction: [0, 1, 0] });
}

async function spawnView(quality, prepare = undefined, options = '') {
  const game = await open({
    query: `lang=ko&seed=1&quality=${quality}${options}`,
    device: TINY,
    clock: true,
    paceMs: 0,
    prepare,
  });
  await game.freeze();
  await game.press('영업 시작');
  // The first frame only starts the shaders compiling.
  await game.draw();
  await game.skip(4000);
  const picture = await glance(game);
  await game.close();
  return picture;
}

/** A textured PBR sheet right in front of the player, as an imported prop would be saved. */
function hangPoster(file) {
  const [x, y, z] = file.cameras.find((camera) => camera.metadata?.role === 'player').position;
  file.geometries.vertexData.push({
    id: 'poster',
    positions: [-1, -1, 0, 1, -1, 0, 1, 1, 0, -1, 1, 0],
    normals: [0, 0, -1, 0, 0, -1, 0, 0, -1, 0, 0, -1],
    uvs: [0, 0, 1, 0, 1, 1, 0, 1],
    indices: [0, 1, 2, 0, 2, 3],
  });
  const surface = { albedoTexture: { name: 'textures/poster.svg' }, metallic: 0, roughness: 1 };
  file.materials.push({ id: 'poster', name: 'Poster', customType: 'BABYLON.PBRMaterial', ...surface });
  const place = { position: [x, y, z + 0.4], scaling: [1, 1, 1], isEnabled: true, isVisible: true };
  file.meshes.push({ id: 'poster', name: 'Poster', geometryId: 'poster', materialId: 'poster', ...place });
}

test('a busy shift stays within the frame budget, and the home screen neither uploads nor renders the room', async () => {
  const prepare = (page) => installProbe(page, { isBlind: true });
  const game = await open({ query: 'lang=ko&seed=1&quality=low', clock: true, paceMs: 0, prepare });
  const drawnDuring = async (action) => (await framesDuring(game.page, action)).filter((frame) => frame.drawCalls > 0);
  const seconds = async (count) => {
    for (let second = 0; second < count; second++) await game.skip(960).then(() => game.draw());
  };
  await game.freeze();
  await seconds(2);
  const idle = await drawnDuring(() => seconds(2));
  expect(idle.filter((frame) => frame.uploads > 0 || frame.triangles > 2 * frame.drawCalls)).toEqual([]);

  await game.press('영업 시작');
  await seconds(3);
  const clockOnly = await drawnDuring(() => seconds(4));
  expect(clockOnly.some((frame) => frame.uploads > 0)).toBe(true);
  expect(clockOnly.reduce((sum, frame) => sum + frame.uploads, 0)).toBeLessThanOrEqual(2 * 4);
  expect(clockOnly.filter((frame) => frame.fullScreenUploads > 0)).toEqual([]);

  const busy = await drawnDuring(async () => {
    for (let cup = 0; cup < 8; cup++) {
      await makeByKeys(game);
      await game.draw();
      await game.page.keyboard.press('Space');
      await game.draw();
      await game.skip(600);
    }
  });
  await game.text('콤보 8').waitFor();
  expect(Math.max(...busy.map((frame) => frame.drawCalls))).toBeLessThanOrEqual(FRAME_BUDGET.drawCalls);
  expect(Math.max(...busy.map((frame) => frame.triangles))).toBeLessThanOrEqual(FRAME_BUDGET.triangles);
  expect(Math.max(...busy.map((frame) => frame.triangles))).toBeGreaterThan(20_000);
});

test("the low tier shows the picture that Babylon's own shaders draw on the high one, and an artist's prop shows too", async () => {
  const low = await spawnView('low');
  const byBabylon = await spawnView('high', withScene(forBabylon));
  expect(changedShare(low, byBabylon)).toBeLessThan(0.1);

  const body = '<svg xmlns="http://www.w3.org/2000/svg" width="4" height="4"><rect width="4" height="4"/></svg>';
  const blackPoster = await spawnView('low', async (page) => {
    await withScene(hangPoster)(page);
    await page.route('**/scenes/textures/poster.svg', (route) => route.fulfill({ body, contentType: 'image/svg+xml' }));
  });
  const darkShare = (picture) => picture.filter((brightness) => brightness < 70).length / picture.length;
  expect(darkShare(blackPoster) - darkShare(low)).toBeGreaterThan(0.15);
});

test("colour, cut-out and glow maps and tone mapping look on the room's shader as they do on Babylon's", async () => {
  const body =
    '<svg xmlns="http://www.w3.org/2000/svg" width="64" height="64"><rect width="64" height="14" y="32" fill="#203060"/><circle cx="32" cy="26" r="8" fill="#C04030"/></svg>';
  const withPoster = (change) =>
    spawnView('low', async (page) => {
      await withScene((file) => {
        hangPoster(file);
        const map = { name: 'textures/poster.svg' };
        const maps = { diffuseTexture: { ...map, hasAlpha: true }, emissiveTexture: { ...map, level: 0.5 } };
        file.materials.splice(-1, 1, {
          id: 'poster',
          name: 'Poster',
          specular: [0, 0, 0],
          transparencyMode: 1,
          ...maps,
        });
        file.metadata.imageProcessing = { toneMappingEnabled: true, exposure: 0.6 };
        change?.(file);
      })(page);
      await page.route('**/scenes/textures/poster.svg', (route) =>
        route.fulfill({ body, contentType: 'image/svg+xml' }),
      );
    });
  const [ours, babylons] = [await withPoster(), await withPoster(forBabylon)];
  expect(changedShare(ours, babylons)).toBeLessThan(0.1);
});

test('?cafe= downloads that café alone, and ?time= brings the night', async () => {
  const scenes = [];
  const note = (page) => page.on('request', (request) => scenes.push(...(request.url().match(/\w+\.babylon$/) ?? [])));
  const [noon, night] = [
    await spawnView('low', note, '&cafe=Lodge'),
    await spawnView('low', note, '&cafe=lodge&time=night'),
  ];
  expect(scenes).toEqual(['lodge.babylon', 'lodge.babylon']);
  const darkShare = (picture) => picture.filter((brightness) => brightness < 80).length / picture.length;
  expect(darkShare(night) - darkShare(noon)).toBeGreaterThan(0.03);
});

test('panels that were repainted in parts look as if they were painted anew', async () => {
  const game = await open({ query: 'lang=ko&seed=1&quality=low', clock: true });
  const { page } = game;
  const picture = async () => {
    await game.skip(900);
    await game.draw();
    // The café behind the dialog has moved on.
    return pixelsOf(game, { clip: inflated(await page.getByRole('dialog').last().boundingBox(), -12) });
  };
  await game.freeze();
  await game.press('설정');
  await game.draw();
  for (const name of ['English', '한국어', 'English']) {
    await game.press(name);
    for (const key of ['Tab', 'Tab']) await page.keyboard.press(key).then(() => game.draw());
  }
  const patched = await picture();
  const size = page.viewportSize();
  for (const viewport of [TINY.viewport, size]) {
    await page.setViewportSize(viewport);
    await page.waitForFunction((width) => document.querySelector('canvas').width === width, viewport.width);
    await game.draw();
  }
  const whole = await picture();
  // A curve that the repainted part cuts through is smoothed a little differently.
  expect(patched.filter((value, index) => Math.abs(value - whole[index]) > 32).length).toBe(0);
});

test('a missing texture is named instead of being drawn as a chequerboard', async () => {
  const game = await visit({ prepare: withScene(hangPoster) });
  await game.page.getByText('textures/poster.svg is missing').waitFor();
  expect(game.problems.splice(0).filter((problem) => problem.startsWith('Asked for'))).toEqual([]);
});
