import { type Browser, chromium } from 'playwright-core';
import { findBrowser } from './findBrowser';

/** Headless Chromium with WebGL in software, so that results do not depend on a GPU. */
export function launchBrowser(extraArguments: readonly string[] = []): Promise<Browser> {
  return chromium.launch({
    executablePath: findBrowser(),
    args: [
      '--use-angle=swiftshader',
      '--enable-unsafe-swiftshader',
      '--disable-background-networking',
      // Emulating a GPU for 2D canvases and page compositing is far slower than drawing them directly.
      '--disable-accelerated-2d-canvas',
      '--disable-gpu-compositing',
      ...extraArguments,
    ],
  });
}
