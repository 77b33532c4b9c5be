import type { Browser, Page } from 'playwright-core';
import type { ComparedFrame, ComparedView, Contender } from './comparisonPage';
import { installProbe } from './installProbe';
import { type Spread, spreadOf } from './statistics';

export interface Showing {
  readonly frameMs: Spread;
  /** Of the median frame time to the stock renderer's. */
  readonly ratio: number;
  readonly scriptMs: Spread;
  readonly drawCalls: number;
  readonly triangles: number;
}

export interface Race {
  readonly renderer: string;
  readonly framesEach: number;
  /** From the request to the first frame. */
  readonly loadMs: Record<Contender, number>;
  readonly views: readonly ({ readonly view: ComparedView } & Record<Contender, Showing>)[];
}

export interface Course {
  readonly siteUrl: string;
  readonly sceneUrl: string;
  readonly viewport: { readonly width: number; readonly height: number };
}

function showingOf(frames: readonly ComparedFrame[], stock: readonly ComparedFrame[]): Showing {
  const frameMs = spreadOf(frames.map((frame) => frame.frameMs));
  return {
    frameMs,
    ratio: frameMs.median / spreadOf(stock.map((frame) => frame.frameMs)).median,
    scriptMs: spreadOf(frames.map((frame) => frame.scriptMs)),
    drawCalls: Math.max(...frames.map((frame) => frame.drawCalls)),
    triangles: Math.max(...frames.map((frame) => frame.triangles)),
  };
}

async function openComparison(browser: Browser, { siteUrl, viewport }: Course): Promise<Page> {
  const page = await browser.newPage({ viewport });
  await installProbe(page);
  await page.goto(siteUrl);
  return page;
}

/** Draws one scene file with Babylon's stock loader and settings and with both tiers, from the same views. */
export async function raceStock(
  browser: Browser,
  course: Course,
  views: readonly ComparedView[],
  framesEach: number,
): Promise<Race> {
  const page = await openComparison(browser, course);
  const loadMs = await page.evaluate((url) => window.comparison.load(url), course.sceneUrl);
  const results: Race['views'][number][] = [];
  for (const view of views) {
    const { stock, low, high } = await page.evaluate((race) => window.comparison.race(race.view, race.framesEach), {
      view,
      framesEach,
    });
    results.push({ view, stock: showingOf(stock, stock), low: showingOf(low, stock), high: showingOf(high, stock) });
  }
  const renderer = await page.evaluate(() => window.comparison.renderer());
  await page.close();
  return { renderer, framesEach, loadMs, views: results };
}
