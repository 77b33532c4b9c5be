import type { Browser, Page } from 'playwright-core';
import type { Quality } from '../../cafe/rendering/QualityChooser';
import { emptySave } from '../../save/schema';
import { DESKTOP, GameDriver } from '../browser/GameDriver';
import { serveByKeys } from '../browser/rushMoves';
import { weighDownloads } from '../browser/weighDownloads';
import { closeGame } from './closeGame';
import { framesDuring, installProbe, type TimedFrame, timedFramesDuring } from './installProbe';
import { type ScriptTimes, scriptTimesOf, type Spread, spreadOf } from './statistics';

export interface RushFigures extends ScriptTimes {
  /** Of everything requested until the first order is up. */
  readonly gzipBytes: number;
  /** From opening the page until the start button can be pressed. */
  readonly playableMs: number;
  /** Between drawn frames of a busy shift. */
  readonly frameMs: Spread;
  readonly drawCalls: number;
  readonly triangles: number;
  /** Each a second. */
  readonly uploads: Record<'idle' | 'clockOnly', { readonly all: number; readonly fullScreen: number }>;
}

const SECONDS = { quiet: 3, rasterised: 6, blind: 8 };
/** A cup a second, which is twice the pace of the gold medal. */
const CUP_MS = 1000;

async function uploadsWhileWaiting(page: Page): Promise<RushFigures['uploads']['idle']> {
  await page.waitForTimeout(1500);
  const frames = await framesDuring(page, () => page.waitForTimeout(SECONDS.quiet * 1000));
  const rate = (what: 'uploads' | 'fullScreenUploads'): number =>
    frames.reduce((sum, frame) => sum + frame[what], 0) / SECONDS.quiet;
  return { all: rate('uploads'), fullScreen: rate('fullScreenUploads') };
}

/** A station lights up under the crosshair, which costs draw calls. */
async function lookAtTheBar(page: Page): Promise<void> {
  const { width, height } = DESKTOP.viewport;
  const station = page.locator('main div').filter({ hasText: /^(얼음|.+ml|.+샷)$/ });
  for (let step = 0; (await station.count()) === 0; step++) {
    if (step > 40) throw new Error('No station came under the crosshair.');
    await page.mouse.move(width / 2 + step * 6, height * 0.6 + step * 4);
    await page.waitForTimeout(50);
  }
}

/** Serves cup after cup while stepping from side to side. */
function playBusily(game: GameDriver, seconds: number): Promise<TimedFrame[]> {
  const { page } = game;
  return timedFramesDuring(page, async () => {
    const end = performance.now() + seconds * 1000;
    for (let cup = 0; performance.now() < end; cup++) {
      const sideways = cup % 4 === 0 || cup % 4 === 3 ? 'KeyA' : 'KeyD';
      await page.keyboard.down(sideways);
      await page.waitForTimeout(CUP_MS / 4);
      await page.keyboard.up(sideways);
      await serveByKeys(game);
      await page.waitForTimeout((CUP_MS * 3) / 4);
    }
  });
}

/** Plays a shift of the built game by keyboard, and watches it from outside. */
export async function measureRush(
  browser: Browser,
  siteUrl: string,
  quality: Quality,
  myCafe = emptySave().myCafe,
): Promise<RushFigures> {
  let weigh = (): number => NaN;
  const game = await GameDriver.open(browser, siteUrl, {
    device: DESKTOP,
    query: `lang=ko&seed=1&quality=${quality}`,
    // The two-minute clock, so that the shift outlasts the measuring on a slow machine.
    save: { ...emptySave(), myCafe, settings: { ...emptySave().settings, relaxedClock: true } },
    async prepare(page) {
      weigh = weighDownloads(page);
      await installProbe(page);
    },
  });
  const { page } = game;
  await game.button('영업 시작').waitFor();
  const playableMs = await page.evaluate(() => performance.now());
  await page.evaluate(() => (window.probe.isBlind = true));
  const idle = await uploadsWhileWaiting(page);
  await game.press('영업 시작');
  await game.text('현재 주문').waitFor();
  const gzipBytes = weigh();
  const clockOnly = await uploadsWhileWaiting(page);

  await lookAtTheBar(page);
  const blind = await playBusily(game, SECONDS.blind);
  await page.evaluate(() => (window.probe.isBlind = false));
  // The software renderer compiles each shader when it is first drawn with.
  await playBusily(game, 2);
  const rasterised = (await playBusily(game, SECONDS.rasterised)).filter(({ drawCalls }) => drawCalls > 0);
  await closeGame(game);

  const drawn = [...blind, ...rasterised];
  return {
    gzipBytes,
    playableMs,
    frameMs: spreadOf(rasterised.slice(1).map((frame, index) => frame.at - (rasterised[index]?.at ?? NaN))),
    ...scriptTimesOf(blind),
    drawCalls: Math.max(...drawn.map((frame) => frame.drawCalls)),
    triangles: Math.max(...drawn.map((frame) => frame.triangles)),
    uploads: { idle, clockOnly },
  };
}
