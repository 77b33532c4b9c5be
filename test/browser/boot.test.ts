import { readdirSync, readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { expect, test } from '@jest/globals';
import { weighDownloads } from '../../src/tools/browser/weighDownloads';
import { useBrowser } from './support/useBrowser';

const { open, visit } = useBrowser();
const SCENE = '**/cafe.babylon';

async function faultShown(game) {
  await game.button(/다시 시도/).waitFor();
  // The browser itself logs each request that the test made fail.
  game.problems.splice(
    0,
    Infinity,
    ...game.problems.filter((problem) => !problem.startsWith('Failed to load resource')),
  );
  return game.page.getByRole('alert').innerText();
}

test.each([
  [
    'no WebGL',
    (page) => page.addInitScript(() => (HTMLCanvasElement.prototype.getContext = () => null)),
    'WebGL을 쓸 수 없어요',
  ],
  [
    'a wasm that does not arrive',
    (page) => page.route('**/*.wasm', (route) => route.abort()),
    '물리 엔진(WebAssembly)',
  ],
  [
    'a wasm that does not compile',
    (page) => page.route('**/*.wasm', (route) => route.fulfill({ body: 'no' })),
    '물리 엔진(WebAssembly)',
  ],
  [
    'a truncated scene',
    (page) => page.route(SCENE, (route) => route.fulfill({ body: '{"meshes":[{' })),
    '장면 파일이 손상되었어요',
  ],
  [
    'an engine that does not arrive',
    (page) => page.route('**/game.*.js', (route) => route.abort()),
    '게임을 불러오지 못했어요',
  ],
  [
    'a first script that does not arrive',
    (page) => page.route('**/main.*.js', (route) => route.abort()),
    '게임을 내려받지 못했어요',
  ],
])('%s is named on the page', async (_, prepare, cause) => {
  expect(await faultShown(await visit({ prepare }))).toContain(cause);
});

test('a missing scene is named, and the retry opens the game once it is back', async () => {
  const game = await visit({
    prepare: (page) => page.route(SCENE, (route) => route.fulfill({ status: 404 }), { times: 1 }),
  });
  expect(await faultShown(game)).toMatch(/장면 파일을 찾지 못했어요[^]*404/);
  await game.button('다시 시도').click();
  await game.dialog('초록잔 카페').waitFor({ timeout: 60_000 });
});

test.each(['**/main.*.js', '**/*.wasm', SCENE])(
  'a stalled %s is owned up to, and the retry opens the game',
  async (file) => {
    const game = await visit({
      clock: true,
      waitUntil: 'commit',
      prepare: (page) => page.route(file, () => undefined, { times: 1 }),
    });
    const retry = game.button(/다시 시도/);
    // Each download that does arrive starts the wait again.
    while (!(await retry.isVisible())) await game.page.waitForTimeout(300).then(() => game.page.clock.runFor(5000));
    expect(await game.page.getByRole('alert').innerText()).toContain('멈췄어요');
    await retry.click();
    await game.dialog('초록잔 카페').waitFor({ timeout: 60_000 });
  },
);

test.each([
  ['fails', (route) => route.fulfill({ body: 'no' })],
  ['hangs', () => undefined],
])('a font that %s falls back, and the game opens', async (_, answer) => {
  const game = await visit({ waitUntil: 'commit', prepare: (page) => page.route('**/*.woff2', answer) });
  await game.button('영업 시작').waitFor({ timeout: 60_000 });
  expect(await game.layoutFaults()).toEqual([]);
});

test('the loading bar shows its progress with forced colours', async () => {
  const game = await visit({
    device: { viewport: { width: 400, height: 400 }, forcedColors: 'active' },
    waitUntil: 'commit',
    prepare: (page) => page.route('**/main.*.js', () => undefined),
  });
  const bar = game.page.getByRole('progressbar');
  const pictureAt = async (value) => {
    await bar.evaluate((element, now) => element.setAttribute('value', now), value);
    return bar.screenshot({ animations: 'disabled' });
  };
  expect((await pictureAt('0.2')).equals(await pictureAt('0.8'))).toBe(false);
});

test('the season card shows while the café is still loading, and the key that skips it starts nothing', async () => {
  let letThrough;
  const held = new Promise((resolve) => (letThrough = resolve));
  const game = await visit({ prepare: (page) => page.route(SCENE, (route) => held.then(() => route.continue())) });
  await game.text('첫 개화').waitFor();
  expect(await game.page.getByRole('progressbar').isVisible()).toBe(true);
  await game.page.keyboard.press('Enter');
  letThrough();
  await game.button('영업 시작').waitFor();
  expect(await game.page.getByRole('progressbar').isVisible()).toBe(false);
});

test('Rush is playable after 2.5 MB of gzip or less, and the build holds no inspector', async () => {
  let weigh;
  const game = await open({ prepare: async (page) => (weigh = weighDownloads(page)) });
  await game.press('영업 시작');
  await game.text('현재 주문').waitFor();
  expect(weigh()).toBeGreaterThan(gzipSync(readFileSync('dist/scenes/cafe.babylon')).length);
  expect(weigh()).toBeLessThanOrEqual(2_500_000);

  const scripts = readdirSync('dist').filter((file) => file.endsWith('.js'));
  expect(
    scripts.filter((file) =>
      /ShowInspector|fluentui|react-dom|editor\.html/.test(readFileSync(`dist/${file}`, 'utf8')),
    ),
  ).toEqual([]);
});
