import { describe, expect, test } from '@jest/globals';
import { loadYoga } from 'yoga-layout/load';
import { comboTier } from '../../src/gui/effects/comboLabel';
import { flatten, LayoutEngine } from '../../src/gui/engine/LayoutEngine';
import { metricsFor } from '../../src/gui/engine/metricsFor';
import { ARROW_DIRECTIONS, nextFocus } from '../../src/gui/engine/nextFocus';
import { areaOf, planSheets } from '../../src/gui/engine/planSheets';
import { PointerRouter } from '../../src/gui/engine/PointerRouter';
import { centreOf } from '../../src/gui/engine/rects';
import { TextSetter } from '../../src/gui/engine/TextSetter';
import { column, grid, meter, panel, row, scroll, spacer } from '../../src/gui/kit/boxes';
import { button } from '../../src/gui/kit/button';
import { text } from '../../src/gui/kit/text';

/** Every letter is half as wide as the font is high. */
const setter = new TextSetter((words, font) => (words.length * parseFloat(font)) / 2);
const layout = new LayoutEngine(await loadYoga(), setter);
const metrics = metricsFor({
  width: 400,
  height: 700,
  pixelRatio: 1,
  insets: { top: 40, right: 0, bottom: 20, left: 0 },
});
const place = (widget) => layout.place('screen', widget, { ...metrics, scrollOffsets: new Map() });
const find = (root, key) => flatten(root).find(({ widget }) => widget.key === key)!;

describe('text', () => {
  test('wraps at spaces, and inside a word only when it must', () => {
    expect(setter.set({ value: 'one two three', size: 20 }, 80).lines).toEqual(['one two', 'three']);
    expect(setter.set({ value: 'an Americano', size: 20 }, 72)).toMatchObject({ size: 16, lines: ['an', 'Americano'] });
    expect(setter.set({ value: 'abcdefghij', size: 20 }, 24).lines).toEqual(['abcd', 'efgh', 'ij']);
  });

  test('when centred, breaks between phrases', () => {
    const spec = { value: 'walk on · look all about', size: 20, textAlign: 'center' } as const;
    expect(setter.set(spec, 190).lines).toEqual(['walk on ·', 'look all about']);
  });

  test('shrinks to fit, but never below 12 px', () => {
    expect(setter.set({ value: 'ten letter', size: 20, fit: true }, 75)).toMatchObject({
      size: 15,
      lines: ['ten letter'],
    });
    expect(setter.set({ value: 'ten letter', size: 20, fit: true }, 40)).toMatchObject({
      size: 12,
      lines: ['ten', 'letter'],
    });
  });
});

test('a screen stays inside the safe area, and a bleed covers the canvas', () => {
  const root = place(column({ key: 'screen' }, [{ key: 'scrim', bleed: true }]));
  expect(find(root, 'screen').rect).toEqual({ x: 0, y: 40, width: 400, height: 640 });
  expect(find(root, 'scrim').rect).toEqual({ x: 0, y: 0, width: 400, height: 700 });
});

test('a meter is as wide as its place, however full it is', () => {
  const root = place(row({}, [column({ key: 'stat' }, [text('four', { size: 20 }), meter(1)]), spacer()]));
  expect(find(root, 'stat').rect.width).toBe(40);
});

test('each panel gets a texture of its own size, never a full-screen one', () => {
  const root = place(column({ padding: 20 }, [panel({}, [text('top')]), spacer(), panel({}, [text('bottom')])]));
  const sheets = planSheets(root, { hovered: null, pressed: new Set(), focused: null });
  expect(sheets.map((sheet) => areaOf(sheet).height)).toEqual([84, 84]);
});

test('arrows move the focus across a grid, and go on in reading order at its edge', () => {
  const root = place(
    grid(
      { columns: 2, gap: 8 },
      [...'abcd'].map((key) => button(key, () => undefined, { key })),
    ),
  );
  const buttons = [...'abcd'].map((key) => find(root, key));
  const from = (key, arrow) => nextFocus(buttons, find(root, key), ARROW_DIRECTIONS[arrow])?.widget.key;
  expect([from('a', 'ArrowRight'), from('b', 'ArrowDown'), from('b', 'ArrowRight'), from('d', 'ArrowDown')]).toEqual([
    ...'bdca',
  ]);
});

describe('pointers', () => {
  function list() {
    const log: string[] = [];
    const rows = Array.from({ length: 30 }, (_, at) =>
      button(`${at}`, () => undefined, { key: `row${at}`, disabled: at === 2 }),
    );
    const root = place(column({}, [scroll({ height: 300 }, rows)]));
    const router = new PointerRouter({
      reachable: () => flatten(root),
      admits: () => true,
      activate: ({ widget }) => log.push(widget.key!),
      scrollTo: (_, offset) => log.push(`scroll ${offset}`),
      highlightsChanged: () => undefined,
    });
    const touch = (phase, key, dy = 0, id = 1) => {
      const { x, y } = centreOf(find(root, key).rect);
      router.handle({ phase, id, isFinger: true, x, y: y + dy, timeStamp: 0 });
    };
    return { log, touch };
  }

  test('two fingers press two buttons, and a cancelled or disabled press does nothing', () => {
    const { log, touch } = list();
    for (const phase of ['down', 'up']) ['row0', 'row1', 'row2'].forEach((key, id) => touch(phase, key, 0, id));
    touch('down', 'row3');
    touch('cancel', 'row3');
    expect(log).toEqual(['row0', 'row1']);
  });

  test('a drag scrolls instead of pressing, and what is scrolled away cannot be pressed', () => {
    const { log, touch } = list();
    touch('down', 'row4');
    touch('move', 'row4', -15);
    touch('up', 'row4', -15);
    touch('down', 'row10');
    touch('up', 'row10');
    expect(log).toEqual(['scroll 15']);
  });
});

test('the combo tiers start at 2, 4 and 6', () => {
  expect([1, 2, 3, 4, 5, 6, 20].map(comboTier)).toEqual([
    null,
    'gold',
    'gold',
    'orange',
    'orange',
    'rainbow',
    'rainbow',
  ]);
});
