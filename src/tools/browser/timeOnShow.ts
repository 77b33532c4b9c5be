import type { Locator, Page } from 'playwright-core';

type TimedTwin = Element & { shownAt?: number };

/** Notes on each twin of the DOM mirror when it appeared, was uncovered or changed its words. */
export async function watchTwins(page: Page): Promise<void> {
  await page.addInitScript(() => {
    new MutationObserver((changes) => {
      for (const { target, addedNodes } of changes) {
        const within = [...addedNodes].flatMap((node) =>
          node instanceof Element ? [...node.querySelectorAll('*')] : [],
        );
        for (const node of [target, ...addedNodes, ...within]) (node as TimedTwin).shownAt = performance.now();
      }
    }).observe(document, { subtree: true, childList: true, attributeFilter: ['inert'] });
  });
}

/** In ms of the page's clock. */
export function timeOnShow(twin: Locator): Promise<number> {
  return twin.evaluate(({ shownAt = performance.now() }: TimedTwin) => performance.now() - shownAt);
}
