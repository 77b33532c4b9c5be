import { beforeEach, expect, test } from '@jest/globals';
import { Gamepads } from '../../src/platform/input/Gamepads';
import { listenToKeys } from '../../src/platform/input/listenToKeys';

let pads, keys;
const pad = (change = {}) => ({
  id: 'pad',
  index: 0,
  mapping: 'standard',
  axes: [0, 0, 0, 0],
  buttons: [],
  timestamp: 0,
  ...change,
});
const ODD = pad({ id: 'wheel', mapping: '', axes: [0, 0, -1, 3.286] });

beforeEach(() => {
  [pads, keys] = [[], []];
  Object.assign(globalThis, {
    window: new EventTarget(),
    navigator: { getGamepads: () => pads },
    Element: class extends EventTarget {},
  });
});

function polled(...connected) {
  pads = connected;
  const gamepads = new Gamepads((key) => keys.push(key));
  gamepads.poll(1000);
  return gamepads;
}

test('a pad with no standard mapping does not turn the camera', () => {
  expect(polled(ODD)).toMatchObject({ left: { x: 0, y: 0 }, right: { x: 0, y: 0 } });
  expect(polled(pad({ mapping: '', axes: [-1, -1] })).left).toEqual({ x: 0, y: 0 });
  expect(keys).toEqual([]);
});

test('a good pad beside it is the one that counts', () => {
  const good = pad({ index: 1, axes: [0, -0.5, 0.4, 0] });
  expect(polled(ODD, null, good)).toMatchObject({ left: { x: 0, y: -0.5 }, right: { x: 0.4, y: 0 } });
});

test.each([
  ['between two polls is believed', 1120, 1120],
  ["far ahead, on WebKit's clock, is not", 86_400_000, 1200],
  ['far behind is not', 1.2, 1200],
])('a stamp %s', (_, timestamp, judgedAt) => {
  const gamepads = polled(pad());
  pads = [pad({ timestamp, buttons: [{ pressed: true }] })];
  gamepads.poll(1200);
  expect(keys).toMatchObject([{ down: true, timeStamp: judgedAt }]);
});

test("the browser's context menu lifts the keys that are held", () => {
  listenToKeys((key) => keys.push(key));
  window.dispatchEvent(Object.assign(new Event('keydown'), { code: 'KeyW' }));
  window.dispatchEvent(new Event('contextmenu'));
  expect(keys).toMatchObject([
    { code: 'KeyW', down: true },
    { code: 'KeyW', down: false },
  ]);
});
