import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { loadYoga } from 'yoga-layout/load';
import { flatten, LayoutEngine } from '../../src/gui/engine/LayoutEngine';
import { planSheets } from '../../src/gui/engine/planSheets';
import { TextSetter } from '../../src/gui/engine/TextSetter';
import { column, row } from '../../src/gui/kit/boxes';
import { text } from '../../src/gui/kit/text';

const yoga = await loadYoga();
const setter = new TextSetter((words, font) => (words.length * parseFloat(font)) / 2);

function place(engine, id, widget, width = 400) {
  const area = { x: 0, y: 0, width, height: 700 };
  const root = engine.place(id, widget, { canvas: area, safeArea: area, scrollOffsets: new Map() });
  return flatten(root).map(({ id: name, rect, text: set, scroll }) => [name, rect, set?.lines, scroll]);
}

const anySettings = fc.record(
  {
    row: fc.boolean(),
    gap: fc.constantFrom(0, 7),
    padding: fc.constantFrom(3, [2, 9]),
    align: fc.constantFrom('center', 'start'),
    flex: fc.constantFrom(undefined, 1),
    width: fc.constantFrom(undefined, undefined, 90, '33%'),
    pin: fc.constantFrom(undefined, undefined, undefined, { right: 4, top: '50%' }),
  },
  { requiredKeys: [] },
);
const anyWords = fc.constantFrom('one', 'one two three', 'a much longer line that has to be wrapped somewhere');
const { anyScreen } = fc.letrec((tie) => ({
  anyScreen: fc.tuple(anySettings, fc.array(tie('child'), { maxLength: 4 })).map((parts) => column(...parts)),
  child: fc.oneof(
    { maxDepth: 3 },
    fc.tuple(anyWords, anySettings).map((parts) => text(...parts)),
    tie('anyScreen'),
    fc
      .tuple(tie('anyScreen'), fc.constantFrom('a', 'b'))
      .map(([part, key]) => ({ ...part, key, apart: true, width: 120, flex: undefined })),
  ),
}));

/** The same screen with one widget changed. */
function edited(root, pick, change) {
  const all = (widget) => [widget, ...(widget.children ?? []).flatMap(all)];
  const target = all(root)[pick % all(root).length];
  const visit = (widget) =>
    widget === target
      ? change(widget)
      : { ...widget, ...(widget.children && { children: widget.children.map(visit) }) };
  return visit(root);
}

const anyChange = fc.oneof(
  anyWords.map((value) => (widget) => (widget.text ? { ...widget, text: { value } } : widget)),
  anySettings.map((settings) => (widget) => ({ ...widget, ...settings })),
  fc.constant((widget) => ({ ...widget, ...(widget.children && { children: widget.children.slice(0, -1) }) })),
  anyScreen.map((other) => () => other),
);

test('a screen that has been changed lies exactly as it would if it were new', () => {
  const engine = new LayoutEngine(yoga, setter);
  const anyEdits = fc.array(fc.tuple(fc.nat(), anyChange, fc.constantFrom(400, 400, 333)));
  fc.assert(
    fc.property(anyScreen, anyEdits, (first, edits) => {
      const fresh = new LayoutEngine(yoga, setter);
      let screen = first;
      engine.forget('screen');
      place(engine, 'screen', screen);
      for (const [pick, change, width] of edits) {
        screen = edited(screen, pick, change);
        expect(place(engine, 'screen', screen, width)).toEqual(place(fresh, 'screen', screen, width));
        fresh.forget('screen');
      }
    }),
    { numRuns: 200 },
  );
});

test('a screen is solved again only when something in it takes other room', () => {
  let solved = 0;
  const create = (config) => (solved++, yoga.Node.create(config));
  const engine = new LayoutEngine({ ...yoga, Node: { create } }, setter);
  const solves = (clock, sales, color) => {
    solved = 0;
    const lines = place(engine, 'hud', row({}, [text(clock, { width: 80 }), text(sales, { color })]));
    expect(lines.flatMap(([, , shown = []]) => shown)).toEqual([clock, sales]);
    return solved > 0;
  };
  expect(solves('1:00', '900', 'red')).toBe(true);
  expect(solves('59', '900', 'green')).toBe(false);
  expect(solves('59', '1,800', 'green')).toBe(true);
});

test('a part that is laid out apart lies as it would in the whole, and pushes on what follows as it grows', () => {
  const engine = new LayoutEngine(yoga, setter);
  const screen = (words, apart) =>
    column({ padding: 5, align: 'center' }, [
      column({ key: 'card', apart, width: 120, padding: 8, margin: 3 }, [text(words)]),
      text('below'),
    ]);
  const placings = ['one', 'a much longer line that has to be wrapped'].map((words) => {
    const placed = place(engine, 'screen', screen(words, true));
    expect(placed).toEqual(place(new LayoutEngine(yoga, setter), 'screen', screen(words, false)));
    return placed.at(-1)[1].y;
  });
  expect(placings).toEqual([47, 87]);
});

test('the next widget on a kept sheet takes over its texture and its controls', () => {
  const area = { x: 0, y: 0, width: 400, height: 700 };
  const sheetOf = (ticket) => {
    const card = column({ key: `ticket${ticket}`, keptSheet: 'ticket', skin: { fill: 'white' } }, [text(`#${ticket}`)]);
    const frame = { canvas: area, safeArea: area, scrollOffsets: new Map() };
    const root = new LayoutEngine(yoga, setter).place('screen', column({}, [card]), frame);
    const [{ id, kept, controls }] = planSheets(root, { hovered: null, pressed: new Set(), focused: null });
    return { id, kept, controls: controls.map((control) => [control.id, control.parent]) };
  };
  const [first, second] = [sheetOf(1), sheetOf(2)];
  expect(first.id).not.toBe(second.id);
  expect([second.kept, second.controls]).toEqual(['screen/ticket', first.controls]);
  expect(first.controls).toHaveLength(2);
});
