import { expect, test } from '@jest/globals';
import { PaintRation } from '../../src/gui/engine/PaintRation';

/** How many of five panels each frame paints. A frame is its length in ms, and whether it laid a screen out. */
function paintedIn(...frames) {
  const ration = new PaintRation();
  let unpainted = 5;
  return frames.map(([ms, isBusy = false]) => {
    ration.advance(ms, unpainted > 0);
    const painted = ration.spend(isBusy, () => Array.from({ length: unpainted }, () => ration.take()).filter(Boolean));
    unpainted -= painted.length;
    expect(ration.isBehind).toBe(unpainted > 0);
    return painted.length;
  });
}

test('the frame of a layout paints nothing that can wait, and the next ones a panel each', () => {
  expect(paintedIn([16, true], [16], [16], [16], [16], [16], [16])).toEqual([0, 1, 1, 1, 1, 1, 0]);
});

test('a screen that changes on every frame still gets painted', () => {
  expect(paintedIn(...Array(13).fill([16, true]))).toEqual([...Array(12).fill(0), 5]);
});

test('on a slow device nothing waits for longer than a fifth of a second', () => {
  expect(paintedIn([70, true], [70], [70])).toEqual([0, 1, 4]);
  expect(paintedIn([300, true])).toEqual([5]);
});
