import { type Browser, chromium } from 'playwright-core';
import { findBrowser } from './findBrowser';

/** The switch replaces Playwright's own list, so the first group repeats what it needs turned off. */
const UNWANTED_FEATURES = [
  'AvoidUnnecessaryBeforeUnloadCheckSync,DestroyProfileOnBrowserClose,HttpsUpgrades,PaintHolding',
  'MediaRouter,OptimizationHints,NetworkTimeServiceQuerying,LensOverlay,AimEnabled',
  // Even a headless window starts a renderer for its address bar.
  'InitialWebUI,PreloadTopChromeWebUI,WebUIOmniboxPopup,WebUIOmniboxAimPopup,WebUIOmniboxFullPopup,WebUIReloadButton',
];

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
      `--disable-features=${UNWANTED_FEATURES.join()}`,
      ...extraArguments,
    ],
  });
}
