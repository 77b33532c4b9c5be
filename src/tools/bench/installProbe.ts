import type { Page } from 'playwright-core';
import { cpuTimesDuring } from './cpuTimes';
import { busyFrames } from './statistics';

export interface Tally {
  drawCalls: number;
  triangles: number;
  /** Pictures sent from a 2D canvas to a texture. */
  uploads: number;
  /** Those of them that cover most of the screen. */
  fullScreenUploads: number;
}

export interface ProbedFrame extends Tally {
  /** When the frame began, and how long its callbacks and the script before it ran, in milliseconds. */
  readonly at: number;
  scriptMs: number;
  /** Names its script in the trace. */
  readonly id: number;
}

export interface TimedFrame extends ProbedFrame {
  /** The part of `scriptMs` for which the main thread had a core. */
  readonly cpuMs: number;
}

export interface Probe {
  /** Since the page loaded. */
  readonly total: Tally;
  /** Every animation frame since the list was last emptied. */
  readonly frames: ProbedFrame[];
  /**
   * While true, draw calls are counted and then sent with no vertices, and nothing is cleared. The game then runs near the pace it would on
   * a GPU, and the software renderer does not compete with the main thread for the processor.
   */
  isBlind: boolean;
}

type Screen = Pick<HTMLCanvasElement, 'width' | 'height'>;

declare global {
  interface Window {
    probe: Probe;
  }
}

/** Runs in the page, so it may use nothing from outside itself. */
function watchPage(isBlind: boolean): void {
  const noughts = (): Tally => ({ drawCalls: 0, triangles: 0, uploads: 0, fullScreenUploads: 0 });
  const probe: Probe = (window.probe = { total: noughts(), frames: [], isBlind });
  const count = (what: keyof Tally, amount: number): void => {
    probe.total[what] += amount;
    const frame = probe.frames.at(-1);
    if (frame) frame[what] += amount;
  };

  const gl = WebGL2RenderingContext.prototype;
  const watch = (name: keyof typeof gl, note: (args: unknown[], screen: Screen) => void): void => {
    const original = gl[name] as (...args: unknown[]) => unknown;
    Reflect.set(gl, name, function (this: WebGL2RenderingContext, ...args: unknown[]) {
      note(args, this.canvas);
      return original.apply(this, args);
    });
  };
  const watchDraws = (name: keyof typeof gl, verticesAt: number, copiesAt = -1): void =>
    watch(name, (args) => {
      const [mode, vertices] = [args[0], Number(args[verticesAt])];
      const isStrip = mode === gl.TRIANGLE_STRIP || mode === gl.TRIANGLE_FAN;
      const triangles = mode === gl.TRIANGLES ? vertices / 3 : isStrip ? vertices - 2 : 0;
      count('drawCalls', 1);
      count('triangles', triangles * Number(args[copiesAt] ?? 1));
      if (probe.isBlind) args[verticesAt] = 0;
    });
  watchDraws('drawElements', 1);
  watchDraws('drawArrays', 2);
  watchDraws('drawElementsInstanced', 1, 4);
  watchDraws('drawArraysInstanced', 2, 3);
  watch('clear', (args) => probe.isBlind && (args[0] = 0));
  watch('blitFramebuffer', (args) => probe.isBlind && (args[8] = 0));
  for (const name of ['texImage2D', 'texSubImage2D'] as const) {
    watch(name, (args, screen) => {
      const picture = args.find((arg) => arg instanceof HTMLCanvasElement || arg instanceof OffscreenCanvas);
      if (!picture) return;
      count('uploads', 1);
      count('fullScreenUploads', Number(picture.width >= screen.width * 0.9 && picture.height >= screen.height * 0.9));
    });
  }

  // Input, the layout that it queues and timers run between frames, and are charged to the next one.
  let betweenMs = 0;
  let frameCount = 0;
  const time = (id: number, work: () => void): number => {
    console.timeStamp(`begin ${id}`);
    const start = performance.now();
    work();
    const ms = performance.now() - start;
    console.timeStamp(`end ${id}`);
    return ms;
  };
  const charge = (work: () => void): void => {
    const ms = time(frameCount, work);
    betweenMs += ms;
  };
  const [queue, delay] = [window.queueMicrotask.bind(window), window.setTimeout.bind(window)];
  window.queueMicrotask = (task) => queue(() => charge(task));
  Reflect.set(window, 'setTimeout', (task: (...args: unknown[]) => void, ms?: number, ...args: unknown[]) =>
    delay(() => charge(() => task(...args)), ms),
  );
  const timed = new WeakMap<object, EventListener>();
  const { addEventListener, removeEventListener } = EventTarget.prototype;
  EventTarget.prototype.addEventListener = function (type, listener, options) {
    if (typeof listener === 'function' && /^(key|pointer|mouse|click)/.test(type) && !timed.has(listener)) {
      timed.set(listener, (event) => charge(() => listener.call(event.currentTarget, event)));
    }
    addEventListener.call(this, type, (listener && timed.get(listener)) ?? listener, options);
  };
  EventTarget.prototype.removeEventListener = function (type, listener, options) {
    removeEventListener.call(this, type, (listener && timed.get(listener)) ?? listener, options);
  };
  const request = window.requestAnimationFrame.bind(window);
  window.requestAnimationFrame = (callback) =>
    request((at) => {
      if (probe.frames.at(-1)?.at !== at)
        probe.frames.push({ at, id: frameCount++, scriptMs: betweenMs, ...noughts() });
      betweenMs = 0;
      const frame = probe.frames.at(-1);
      const ms = time(frameCount - 1, () => callback(at));
      if (frame) frame.scriptMs += ms;
    });
}

/** Counts what a page asks of WebGL, from outside the game. Call it before the page loads. */
export async function installProbe(page: Page, { isBlind = false } = {}): Promise<void> {
  // tsx wraps named functions in a helper of its own, which the page lacks.
  await page.addInitScript(`globalThis.__name = (named) => named; (${watchPage})(${isBlind});`);
}

/** The animation frames that pass while `action` runs. */
export async function framesDuring(page: Page, action: () => Promise<unknown>): Promise<ProbedFrame[]> {
  await page.evaluate(() => void window.probe.frames.splice(0));
  await action();
  return page.evaluate(() => window.probe.frames);
}

/** Those of them that count, with their CPU time. */
export async function timedFramesDuring(page: Page, action: () => Promise<unknown>): Promise<TimedFrame[]> {
  const [frames, cpuMs] = await cpuTimesDuring(page, () => framesDuring(page, action));
  return busyFrames(frames.map((frame) => ({ ...frame, cpuMs: cpuMs(frame.id) })));
}
