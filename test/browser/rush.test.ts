import { expect, test } from '@jest/globals';
import { RUSH_INGREDIENTS } from '../../src/content/rush';
import { DRINK_NAMES, INGREDIENT_NAMES } from '../../src/text/rush';
import { PHONE } from '../../src/tools/browser/GameDriver';
import { makeByKeys, orderedRecipe, serveByKeys } from '../../src/tools/browser/rushMoves';
import { plugInPad, pressPad, tiltSticks } from './support/fakePad';
import { changedShare, glance } from './support/pictures';
import { useBrowser } from './support/useBrowser';

const { open } = useBrowser();
const LOW = 'lang=ko&quality=low';
const LOCK_CHIP = 'Esc 또는 우클릭으로 커서 풀기';
const NAMES = RUSH_INGREDIENTS.map((id) => INGREDIENT_NAMES[id].ko);

const isLocked = ({ page }) => page.evaluate(() => document.pointerLockElement !== null);
const chosen = ({ page }) => page.getByRole('button', { pressed: true }).allTextContents();
const clockOf = async (game) => (await game.texts()).find((words) => /^\d\d:\d\d$/.test(words));

async function serveByPressing(game) {
  for (const id of await orderedRecipe(game)) await game.press(INGREDIENT_NAMES[id].ko);
  await game.press('서빙하기 ▶');
}

test('locked: a won shift by keys and crosshair, hammering that dismisses nothing, then a lost one', async () => {
  const game = await open({ query: LOW, clock: true });
  await game.freeze();
  const { keyboard, mouse } = game.page;
  await game.press('영업 시작');
  await game.text(LOCK_CHIP).waitFor();
  expect(await game.texts()).toEqual(
    expect.arrayContaining(['매출 ₩0', '평판 70', '콤보 0', '미션 0/5', '현재 주문', '#1']),
  );

  // Look down at the bar and along it, until a station names itself.
  const aimedAt = () =>
    game.page
      .locator('main div')
      .evaluateAll(
        (twins, names) => twins.map((twin) => twin.textContent).find((words) => names.includes(words)),
        NAMES,
      );
  const from = await game.centreOf(game.text(LOCK_CHIP).or(game.button('비우기')).first());
  await mouse.move(from.x, from.y);
  for (let step = 1; step < 60 && !(await aimedAt()); step++) {
    await mouse.move(from.x + step * 6, from.y + step * 6);
    await game.skip(20);
  }
  await mouse.down();
  await mouse.up();
  expect(await chosen(game)).toEqual([await aimedAt()]);
  await keyboard.press('Backspace');

  await serveByKeys(game, 5);
  expect(await game.page.getByRole('status').allTextContents()).toEqual([
    expect.stringMatching(/^정답! ₩[\d,]+ 획득 · 콤보 5$/),
    '일일 미션 달성! 보너스 ₩1,000',
  ]);
  await serveByKeys(game, 2);
  expect(await game.texts()).toEqual(expect.arrayContaining(['콤보 7', '미션 5/5', '#8']));

  await game.skip(60_000);
  for (const key of ['Space', 'Digit1', 'Space', 'Backspace', 'Space']) await keyboard.press(key);
  await game.dialog('영업 종료').waitFor();
  await game.page.waitForFunction(() => document.pointerLockElement === null);
  const best = (await game.saved())!.rush.best;
  expect(best).toBeGreaterThanOrEqual(20_000);
  expect(await game.texts()).toEqual(
    expect.arrayContaining([
      `₩${best.toLocaleString('en-US')}`,
      '목표 매출 달성! 오늘의 카페는 성공적이었습니다.',
      'NEW BEST!',
    ]),
  );

  await game.skip(1000);
  await keyboard.press('Enter');
  expect(await game.texts()).toEqual(expect.arrayContaining(['매출 ₩0', '평판 70', '콤보 0', '미션 0/5', '#1']));
  await keyboard.press('Space');
  expect(await game.texts()).toEqual(
    expect.arrayContaining(['평판 65', '#1', '주문과 재료가 다릅니다. 다시 만들어 주세요.']),
  );
  await game.skip(61_000);
  await game.text('목표 ₩20,000까지 ₩20,000 부족해요. 내일 다시 도전해 보세요!').waitFor();
  expect((await game.saved())!.rush.best).toBe(best);
});

test('cursor free: Esc, the bench, dragging, a Korean IME, a held key, pausing and a hidden tab', async () => {
  const game = await open({ query: `${LOW}&seed=3`, clock: true });
  await game.freeze();
  const { page } = game;
  await page.keyboard.press('Enter');
  await game.text(LOCK_CHIP).waitFor();
  await page.keyboard.press('Escape');
  await game.text(LOCK_CHIP).waitFor({ state: 'detached' });
  await serveByPressing(game);
  await game.text('콤보 1').waitFor();

  await game.press('얼음');
  await game.press('우유 175ml');
  await game.text('얼음 + 우유 175ml').waitFor();
  await game.press('비우기');
  for (let repeat = 0; repeat < 4; repeat++) await page.keyboard.down('Digit6');
  await page.keyboard.up('Digit6');
  expect(await chosen(game)).toEqual(['에스프레소 2샷']);

  const atSpawn = await glance(game);
  await page.mouse.move(400, 200);
  await page.mouse.down();
  await page.mouse.move(600, 200);
  await page.mouse.up();
  await game.skip(500);
  const turned = await glance(game);
  expect([changedShare(atSpawn, turned) > 0.25, await isLocked(game)]).toEqual([true, false]);

  const devtools = await page.context().newCDPSession(page);
  const imeKey = (type) =>
    devtools.send('Input.dispatchKeyEvent', { type, code: 'KeyD', key: 'Process', windowsVirtualKeyCode: 229 });
  await imeKey('rawKeyDown');
  await game.skip(1000);
  await imeKey('keyUp');
  expect(changedShare(turned, await glance(game))).toBeGreaterThan(0.25);

  await page.mouse.click(400, 200);
  await game.text(LOCK_CHIP).waitFor();
  await page.mouse.click(400, 200, { button: 'right' });
  await game.text(LOCK_CHIP).waitFor({ state: 'detached' });

  const before = await clockOf(game);
  await page.evaluate(() => {
    Object.defineProperty(document, 'hidden', { value: true });
    document.dispatchEvent(new Event('visibilitychange'));
  });
  await game.dialog('일시정지').waitFor();
  for (const name of Object.values(DRINK_NAMES)) expect(await game.text(name.ko).count()).toBe(0);
  await game.skip(70_000);
  await page.keyboard.press('KeyP');
  expect(Number(before.slice(3)) - Number((await clockOf(game)).slice(3))).toBeLessThan(10);

  await game.skip(61_000);
  await game.text('시드를 지정한 영업은 기록에 남지 않아요.').waitFor();
  expect(await game.saved()).toBeNull();
});

test('touch: the stick walks while another finger works the bench', async () => {
  const game = await open({ query: LOW, device: PHONE, clock: true });
  await game.freeze();
  await game.text(/^왼쪽 스틱으로 이동/).waitFor();
  // A tap after a key press is still a tap, and takes no cursor.
  await game.page.keyboard.press('ShiftLeft');
  await game.press('영업 시작');
  await serveByPressing(game);
  await game.text('콤보 1').waitFor();
  expect(await game.layoutFaults()).toEqual([]);
  await game.skip(3000);

  const atSpawn = await glance(game);
  const devtools = await game.page.context().newCDPSession(game.page);
  const fingers = (type, ...touchPoints) => devtools.send('Input.dispatchTouchEvent', { type, touchPoints });
  const thumb = { id: 1, x: 130, y: 460 };
  await fingers('touchStart', { ...thumb, x: 70 });
  await fingers('touchMove', thumb);
  await fingers('touchStart', thumb, { id: 2, ...(await game.centreOf(game.button('얼음'))) });
  await game.skip(1000);
  await fingers('touchCancel');
  expect(await chosen(game)).toEqual(['얼음']);
  await game.skip(1000);
  const walked = await glance(game);
  expect(changedShare(atSpawn, walked)).toBeGreaterThan(0.2);

  await fingers('touchStart', { id: 1, x: 380, y: 300 });
  await fingers('touchMove', { id: 1, x: 220, y: 300 });
  await fingers('touchEnd');
  await game.skip(500);
  expect([changedShare(walked, await glance(game)) > 0.2, await isLocked(game)]).toEqual([true, false]);
});

test('with the lock refused and audio that never unlocks, a shift is won through the DOM mirror alone', async () => {
  const prepare = (page) =>
    page.addInitScript(() => {
      Element.prototype.requestPointerLock = () => Promise.reject(new DOMException('Refused', 'SecurityError'));
      Object.defineProperty(AudioContext.prototype, 'state', { get: () => 'suspended' });
      AudioContext.prototype.resume = () => new Promise(() => undefined);
    });
  const game = await open({ query: 'lang=en&quality=low', clock: true, prepare });
  await game.freeze();
  const activate = (name) => game.button(name).evaluate((twin) => twin.click());
  await game.press('Open the café');
  expect(await game.page.locator('[aria-live]').getByText('Current order').count()).toBe(1);
  for (let cup = 0; cup < 7; cup++) {
    for (const id of await orderedRecipe(game)) await activate(INGREDIENT_NAMES[id].en);
    await activate('Serve ▶');
  }

  // Space serves whatever has the focus.
  await game.button('Empty').focus();
  await makeByKeys(game);
  await game.page.keyboard.press('Space');
  await game.text('Combo 8').waitFor();
  expect(await isLocked(game)).toBe(false);
  await game.skip(61_000);
  await game.text('Sales target reached! The café had a great day.').waitFor();
  await activate('Home');
  await game.text(/^Personal best ₩/).waitFor();
});

test('gamepad: the menu, the bench, the sticks and the pause', async () => {
  const device = { viewport: { width: 800, height: 520 } };
  const game = await open({ query: LOW, device, clock: true, prepare: plugInPad });
  await game.freeze();
  await pressPad(game, 'Enter');
  await game.hesitate();
  let at = 0;
  for (const id of await orderedRecipe(game)) {
    const to = RUSH_INGREDIENTS.indexOf(id);
    const across = (to % 3) - (at % 3);
    const steps = [
      ...(to > 2 && at < 3 ? ['ArrowDown'] : []),
      ...Array(Math.abs(across)).fill(across > 0 ? 'ArrowRight' : 'ArrowLeft'),
    ];
    await pressPad(game, ...steps, 'Enter');
    at = to;
  }
  await pressPad(game, 'PadRT');
  await game.text('콤보 1').waitFor();

  const atSpawn = await glance(game);
  await tiltSticks(game, [1, 0, 0.5, 0]);
  await game.skip(1000);
  await tiltSticks(game, [0, 0, 0, 0]);
  expect(changedShare(atSpawn, await glance(game))).toBeGreaterThan(0.25);
  await pressPad(game, 'PadStart', 'ArrowDown', 'ArrowLeft', 'ArrowRight', 'Escape');
  await game.text('현재 주문').waitFor();
});
