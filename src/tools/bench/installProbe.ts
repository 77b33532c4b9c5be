import type { Page } from 'playwright-core';

export interface Tally {
  drawCalls: number;
  triangles: number;
  /** Pictures sent from a 2D canvas to a texture. */
  uploads: number;
  /** Those of them that cover most of the screen. */
  fullScreenUploads: number;
  uploadedPixels: number;
}

export interface ProbedFrame extends Tally {
  /** When the frame began, and how long its animation callbacks ran, in milliseconds. */
  readonly at: number;
  scriptMs: number;
}

export interface Probe {
  /** Since the page loaded. */
  readonly total: Tally;
  /** Every animation frame since the list was last emptied. */
  readonly frames: ProbedFrame[];
}

type Screen = Pick<HTMLCanvasElement, 'width' | 'height'>;

declare global {
  interface Window {
    probe: Probe;
  }
}

/** Runs in the page, so it may use nothing from outside itself. */
function watchWebGl(): void {
  const noughts = (): Tally => ({ drawCalls: 0, triangles: 0, uploads: 0, fullScreenUploads: 0, uploadedPixels: 0 });
  const { total, frames } = (window.probe = { total: noughts(), frames: [] as ProbedFrame[] });
  const count = (what: keyof Tally, amount: number): void => {
    total[what] += amount;
    const frame = frames.at(-1);
    if (frame) frame[what] += amount;
  };

  const gl = WebGL2RenderingContext.prototype;
  const watch = (name: keyof typeof gl, note: (args: unknown[], canvas: Screen) => void): void => {
    const original = gl[name] as (...args: unknown[]) => unknown;
    Reflect.set(gl, name, function (this: WebGL2RenderingContext, ...args: unknown[]) {
      note(args, this.canvas);
      return original.apply(this, args);
    });
  };
  const draw = (mode: unknown, vertices: unknown, copies: unknown = 1): void => {
    const isStrip = mode === gl.TRIANGLE_STRIP || mode === gl.TRIANGLE_FAN;
    const triangles = mode === gl.TRIANGLES ? Number(vertices) / 3 : isStrip ? Number(vertices) - 2 : 0;
    count('drawCalls', 1);
    count('triangles', triangles * Number(copies));
  };
  watch('drawElements', ([mode, vertices]) => draw(mode, vertices));
  watch('drawArrays', ([mode, , vertices]) => draw(mode, vertices));
  watch('drawElementsInstanced', ([mode, vertices, , , copies]) => draw(mode, vertices, copies));
  watch('drawArraysInstanced', ([mode, , vertices, copies]) => draw(mode, vertices, copies));
  for (const name of ['texImage2D', 'texSubImage2D'] as const) {
    watch(name, (args, screen) => {
      const picture = args.find((arg) => arg instanceof HTMLCanvasElement || arg instanceof OffscreenCanvas);
      if (!picture) return;
      count('uploads', 1);
      count('uploadedPixels', picture.width * picture.height);
      count('fullScreenUploads', Number(picture.width >= screen.width * 0.9 && picture.height >= screen.height * 0.9));
    });
  }

  const request = window.requestAnimationFrame.bind(window);
  window.requestAnimationFrame = (callback) =>
    request((at) => {
      if (frames.at(-1)?.at !== at) frames.push({ at, scriptMs: 0, ...noughts() });
      const frame = frames.at(-1);
      const start = performance.now();
      callback(at);
      if (frame) frame.scriptMs += performance.now() - start;
    });
}

/** Counts what a page asks of WebGL, from outside the game. Call it before the page loads. */
export async function installProbe(page: Page): Promise<void> {
  // tsx wraps named functions in a helper of its own, which the page lacks.
  await page.addInitScript(`globalThis.__name = (named) => named; (${watchWebGl})();`);
}

/** The animation frames that pass while `action` runs. */
export async function framesDuring(page: Page, action: () => Promise<unknown>): Promise<ProbedFrame[]> {
  await page.evaluate(() => void window.probe.frames.splice(0));
  await action();
  return page.evaluate(() => window.probe.frames);
}
