import { expect, test } from '@jest/globals';
import { FocusKeeper } from '../../src/gui/engine/FocusKeeper';

const [UP, DOWN] = [-1, 1].map((y) => ({ x: 0, y }));
const button = (id, y = 0, press = {}) => ({ id, rect: { x: 0, y, width: 100, height: 44 }, widget: { press } });
const DIALOG = { id: 'dialog', widget: { twin: { role: 'dialog' } } };

function keeper() {
  const scrolls = [];
  const focus = new FocusKeeper({ focus: (id) => focus.follow(id) }, (_, offset) => scrolls.push(offset));
  const show = (reachable, covered = []) => (focus.settle(reachable, [...covered, ...reachable]), focus.focused?.id);
  return { focus, scrolls, show };
}

test('a button that asks for the focus gets it as it appears, and not again', () => {
  const { focus, show } = keeper();
  const screen = [button('other'), button('main', 50, { autofocus: true })];
  expect(show(screen)).toBe('main');
  focus.follow('other');
  expect(show(screen)).toBe('other');
});

test('a dialog takes the focus, and gives it back to the button that opened it', () => {
  const { focus, show } = keeper();
  const screen = [button('main', 0, { autofocus: true }), button('settings', 50)];
  show(screen);
  focus.follow('settings');
  expect(show([DIALOG, button('close')], screen)).toBe('close');
  expect(show(screen)).toBe('settings');
});

test('when the focused button is disabled, the next one takes its place', () => {
  const { focus, show } = keeper();
  show([button('a'), button('b', 50), button('c', 100)]);
  focus.follow('b');
  expect(show([button('a'), button('b', 50, { disabled: true }), button('c', 100)])).toBe('c');
});

test('a focus that the player took out of the game is left there', () => {
  const { focus, show } = keeper();
  const screen = [button('main', 0, { autofocus: true })];
  show(screen);
  focus.follow(null);
  expect(show(screen)).toBeUndefined();
});

test('arrows scroll a button into view, and go on to the text beyond the last', () => {
  const { focus, scrolls, show } = keeper();
  const list = {
    id: 'list',
    rect: { x: 0, y: 0, width: 100, height: 100 },
    scroll: { offset: 0, max: 300 },
    widget: {},
  };
  show([list, button('list/a', 10, { autofocus: true }), button('list/b', 120)]);
  focus.move(DOWN);
  expect([focus.focused.id, scrolls]).toEqual(['list/b', [70]]);
  focus.move(DOWN);
  expect([focus.focused.id, scrolls]).toEqual(['list/b', [70, 80]]);
  focus.move(UP);
  expect(focus.focused.id).toBe('list/a');
});
