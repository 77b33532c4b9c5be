import { setTimeout as sleep } from 'node:timers/promises';
import { loadYoga } from 'yoga-layout/load';
import { AdBreaks } from '../../../src/app/ads/AdBreaks';
import { Cafes } from '../../../src/app/Cafes';
import { applySettings } from '../../../src/app/settings/applySettings';
import { Preferences } from '../../../src/app/settings/Preferences';
import { Effects } from '../../../src/gui/effects/Effects';
import { flatten, LayoutEngine } from '../../../src/gui/engine/LayoutEngine';
import { REACTION_MS } from '../../../src/gui/engine/PressGuard';
import { centreOf } from '../../../src/gui/engine/rects';
import { TextSetter } from '../../../src/gui/engine/TextSetter';
import { Gui } from '../../../src/gui/Gui';
import { WebAds } from '../../../src/platform/ads/WebAds';
import { FrameClock } from '../../../src/platform/FrameClock';
import { SAVE_KEY, SaveStore } from '../../../src/save/SaveStore';
import { homeText } from '../../../src/text/home';
import { anything, fakePage, mostlyAnything } from './fakePage';
import { measureText } from './measureText';
import { memoryStorage } from './memoryStorage';

// It reads the build's constants as it loads.
const { Flow } = await import('../../../src/app/Flow');
const yoga = await loadYoga();
const setter = new TextSetter(measureText);
const NO_INSETS = { top: 0, right: 0, bottom: 0, left: 0 };
const matches = (words, wanted) => (typeof wanted === 'string' ? words === wanted : wanted.test(words));

/** The whole game without a browser, and without a café unless it is given one, and someone who reads its screens and presses them. */
export class Player {
  page;
  services;
  /** What the crosshair or a tap finds in the room. */
  station = null;
  /** Parents first, in drawing order: all that no modal covers. */
  private reachable = [];
  private mirror;
  readonly storage;

  constructor(private readonly options: Record<string, never> = {}) {
    this.storage = options.storage ?? memoryStorage(options.save ? { [SAVE_KEY]: JSON.stringify(options.save) } : {});
    this.boot();
  }

  private boot() {
    const { language = 'en', size = [400, 711], device = 'touch', seed } = this.options;
    this.page = fakePage(this.options);
    const save = new SaveStore(this.storage);
    const frames = new FrameClock();
    const gui = new Gui(
      new LayoutEngine(yoga, setter),
      { width: size[0], height: size[1], pixelRatio: 1, insets: NO_INSETS },
      {
        compositor: anything,
        onClick: anything,
        createMirror: (listener) => {
          this.mirror = listener;
          const sync = (roots, ids) => {
            // A page that has been reloaded may still have a layout to finish.
            if (this.mirror === listener)
              this.reachable = roots.flatMap((root) => flatten(root)).filter(({ id }) => ids.has(id));
          };
          return { sync, focus: listener.onFocus };
        },
      },
    );
    const stations = { at: () => this.station, use: anything, highlight: anything };
    const lock = {
      isLocked: false,
      listen: (listener) => (lock.listener = listener),
      request: anything,
      release: anything,
    };
    const cafe = () => mostlyAnything({ stations });
    const load = async (id) => {
      await this.options.loadCafe?.(id);
      return cafe();
    };
    const services = {
      ...{ gui, save, frames, seed, synth: anything, haptics: this.options.haptics ?? anything },
      cafes: new Cafes({ house: this.options.cafe ?? cafe(), houseId: 'cafe', load, show: anything }),
      effects: new Effects(
        { emit: () => (this.hasParticles = true), clear: () => (this.hasParticles = false), advance: anything },
        gui,
        anything,
      ),
      input: { timeStamp: 0, device, lock, pads: { left: { x: 0, y: 0 }, right: { x: 0, y: 0 } } },
      preferences: new Preferences(save, { language }, 'en'),
    };
    this.services = { ...services, ads: new AdBreaks(services, (host) => this.options.ads ?? new WebAds(host)) };
    gui.prefer({ device });
    applySettings(this.services);
    frames.each((ms) => services.effects.advance(ms));
    frames.each((ms) => this.options.cafe?.update(ms / 1000));
    frames.start();
    new Flow(this.services, this.options.late).open();
  }

  get gui(): Gui {
    return this.services.gui;
  }

  get saved() {
    return JSON.parse(this.storage.items[SAVE_KEY] ?? 'null');
  }

  get seen() {
    this.gui.flush();
    return this.reachable;
  }

  get dialog() {
    return this.seen.find(({ widget }) => widget.twin?.role === 'dialog')?.widget.twin.label;
  }

  get texts() {
    return this.seen.flatMap(({ widget: { text, press } }) => press?.label ?? (text && !text.silent ? text.value : []));
  }

  /** The labels of the toggles that are on. */
  get chosen() {
    return this.seen.flatMap(({ widget: { press } }) => (press?.selected ? press.label : []));
  }

  sees(words) {
    return this.texts.some((text) => matches(text, words));
  }

  find(label) {
    const found = this.seen.find(({ widget }) => widget.press && matches(widget.press.label, label));
    if (!found) throw new Error(`There is no "${label}" among: ${this.texts.join(' | ')}`);
    return found;
  }

  /** Scrolls it into view first. */
  placeOf(label) {
    if (!this.find(label).widget.press.instant) this.mirror.onFocus(this.find(label).id);
    return centreOf(this.find(label).rect);
  }

  resize(width, height, insets = NO_INSETS) {
    this.gui.resize({ width, height, pixelRatio: 1, insets });
  }

  /** Lets game time pass, and whatever was waiting on a promise. */
  async wait(ms = 0, frameMs = 250) {
    for (let left = ms; left >= 0; left -= frameMs) {
      this.page.frame(Math.min(frameMs, left));
      for (let turn = 0; turn < 4; turn++) await Promise.resolve();
    }
  }

  /** For what comes of a download. */
  async until(isThere: () => unknown) {
    for (let tries = 0; !isThere(); tries++) {
      if (tries > 6000) throw new Error(`It never came. On show: ${this.texts.join(' | ')}`);
      await sleep(5);
    }
  }

  pointer(phase, { x, y }, id = 1) {
    const { scale } = this.gui.metrics;
    const timeStamp = (this.services.input.timeStamp = performance.now());
    this.gui.pointer({
      phase,
      id,
      isFinger: this.gui.viewport.device === 'touch',
      x: x * scale,
      y: y * scale,
      timeStamp,
    });
  }

  /** This and the next two come at once, without a look at the screen. */
  tap(at) {
    for (const phase of ['down', 'up']) this.pointer(phase, at);
  }

  key(code, down = true, repeat = false) {
    const timeStamp = (this.services.input.timeStamp = performance.now());
    this.gui.key({ code, down, repeat, timeStamp, source: 'keyboard' });
  }

  hit(...codes) {
    for (const code of codes) for (const down of [true, false]) this.key(code, down);
  }

  /** Looks, then presses each button, and waits for any download that it starts. */
  async press(...labels) {
    for (const label of labels) {
      if (!this.find(label).widget.press.instant) await this.wait(REACTION_MS);
      this.tap(this.placeOf(label));
      await this.wait();
      await this.until(() => this.dialog !== homeText[this.gui.viewport.language].loadingMode);
    }
  }

  async back() {
    await this.wait(REACTION_MS);
    this.gui.back(performance.now());
  }

  reload() {
    window.dispatchEvent(new Event('pagehide'));
    this.boot();
  }
}
