import type { Locator, Page } from 'playwright-core';

type TimedTwin = Element & { shownAt?: number };

/** Notes on each twin of the DOM mirror when it appeared, was uncovered or changed its words. */
export async function watchTwins(page: Page): Promise<void> {
  await page.addInitScript(() => {
    new MutationObserver((changes) => {
      for (const { target, addedNodes } of changes) {
        for (const node of [target, ...addedNodes]) (node as TimedTwin).shownAt = performance.now();
      }
    }).observe(document, { subtree: true, childList: true, attributeFilter: ['inert'] });
  });
}

/** In ms of the page's clock. */
export function timeOnShow(twin: Locator): Promise<number> {
  return twin.evaluate(({ shownAt = 0 }: TimedTwin) => performance.now() - shownAt);
}
