import { expect, test } from '@jest/globals';
import { loadYoga } from 'yoga-layout/load';
import { LayoutEngine } from '../../src/gui/engine/LayoutEngine';
import { planSheets } from '../../src/gui/engine/planSheets';
import { ScreenStack } from '../../src/gui/engine/ScreenStack';
import { TextSetter } from '../../src/gui/engine/TextSetter';
import { column, panel } from '../../src/gui/kit/boxes';
import { button } from '../../src/gui/kit/button';
import { picture } from '../../src/gui/kit/picture';
import { text } from '../../src/gui/kit/text';

const yoga = await loadYoga();
const CANVAS = { x: 0, y: 0, width: 400, height: 700 };
const nothing = () => undefined;
const plain = (label, more = {}) => ({
  label,
  view: () => column({}, [button(label, nothing, { key: 'button' })]),
  ...more,
});
const modal = (label) => ({ label, view: () => column({ twin: { role: 'dialog', label } }, [button(label, nothing)]) });

function stackOf(...screens) {
  const stack = new ScreenStack(new LayoutEngine(yoga, new TextSetter((words) => words.length * 8)));
  const opened = screens.map((screen) => stack.open(screen));
  function inReach() {
    stack.place(CANVAS, { canvas: CANVAS, safeArea: CANVAS, scrollOffsets: new Map() });
    return stack.reachable.flatMap(({ widget }) => widget.press?.label ?? []);
  }
  inReach();
  return { stack, opened, inReach };
}

test('screens lie by layer, and within one in the order of their opening', () => {
  const { stack, inReach } = stackOf(
    plain('toast', { layer: 'effects' }),
    plain('a'),
    plain('sky', { layer: 'backdrop' }),
    plain('b'),
  );
  expect(inReach()).toEqual(['sky', 'a', 'b', 'toast']);
  expect(stack.find('button').widget.press.label).toBe('toast');
});

test('a modal takes presses and keys from what it covers, until it closes', () => {
  const { stack, opened, inReach } = stackOf(plain('hud'), modal('pause'), modal('settings'), plain('skip'));
  const listeners = () => stack.keyListeners.map(({ label }) => label);
  expect([inReach(), listeners()]).toEqual([
    ['settings', 'skip'],
    ['skip', 'settings'],
  ]);
  stack.close(opened[2]);
  stack.close(opened[1]);
  expect([inReach(), listeners()]).toEqual([
    ['hud', 'skip'],
    ['skip', 'hud'],
  ]);
});

test('a modal blurs the café, unless a backdrop hides it', () => {
  const stacks = [[plain('hud')], [plain('hud'), modal('pause')], [plain('map', { cafe: 'hidden' }), modal('intro')]];
  expect(stacks.map((screens) => stackOf(...screens).stack.cafe)).toEqual(['clear', 'blurred', 'hidden']);
});

test('only a stale screen is built again', () => {
  const built = [];
  const counted = (name) => ({ view: () => (built.push(name), column({})) });
  const { opened, inReach } = stackOf(counted('a'), counted('b'));
  opened[1].stale = true;
  inReach();
  expect(built).toEqual(['a', 'b', 'b']);
});

test("a panel becomes a named texture of Babylon's controls, nested as its widgets are", () => {
  const cup = picture(1, { width: 20, height: 20 }, nothing);
  const view = () => column({}, [panel({ key: 'orderCard' }, [text('Latte'), cup, button('Serve', nothing)])]);
  const [sheet] = planSheets(stackOf({ view }).stack.roots[0], { hovered: null, pressed: new Set(), focused: null });
  const nameOf = (wanted) => sheet.controls.find(({ id }) => id === wanted)?.name;
  expect(sheet.name).toBe('orderCard');
  expect(sheet.controls.map(({ style, name, parent }) => [style.type, name, nameOf(parent)])).toEqual([
    ['Rectangle', 'orderCard', undefined],
    ['TextBlock', 'Latte', 'orderCard'],
    ['Image', 'orderCard picture', 'orderCard'],
    ['Button', 'Serve', 'orderCard'],
    ['TextBlock', 'Serve', 'Serve'],
  ]);
});
