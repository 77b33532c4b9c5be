import { expect, test } from '@jest/globals';
import { PaintRation } from '../../src/gui/engine/PaintRation';

/** How many panels each frame may paint. A frame is its length in ms, and whether it laid a screen out. */
function rationsOf(...frames) {
  const ration = new PaintRation();
  return frames.map(([ms, isBusy = false]) => {
    ration.advance(ms);
    ration.renew(isBusy);
    return Array.from({ length: 20 }, () => ration.take()).filter(Boolean).length;
  });
}

test('the frame of a layout paints nothing that can wait, and the next ones a panel each', () => {
  expect(rationsOf([16, true], [16], [16])).toEqual([0, 1, 1]);
});

test('a screen that changes on every frame still gets painted', () => {
  expect(rationsOf([16, true], [16, true], [16, true], [16, true])).toEqual([0, 1, 0, 1]);
});

test('a slow device paints more in a frame, but a single stall does not', () => {
  expect(rationsOf([16], [200, true], [16], [200], [200, true])).toEqual([1, 0, 1, 1, 8]);
});
