import { Matrix, Vector3 } from '@babylonjs/core/Maths/math.vector';
import { Viewport } from '@babylonjs/core/Maths/math.viewport';
import { beforeEach, describe, expect, jest, test } from '@jest/globals';
import { nodesWithRole } from '../../src/cafe/loading/nodesWithRole';
import { whenDrawable } from '../../src/cafe/loading/whenDrawable';
import { RUSH_INGREDIENTS } from '../../src/content/rush';
import { CAFE_TEXT, headlessCafe, nullEngine } from './support/headless';

const engine = nullEngine();
const cafe = await headlessCafe(CAFE_TEXT, engine);
const { scene } = cafe;
const renders = jest.spyOn(scene, 'render');
const stationNode = (id) => nodesWithRole(scene, 'station').find(({ role }) => role.ingredient === id).node;

function resize(renderWidth, renderHeight) {
  Object.assign(engine._options, { renderWidth, renderHeight });
  cafe.resize();
}

async function settle() {
  for (let frame = 0; frame < 3; frame++) {
    cafe.update(1);
    cafe.draw();
    await whenDrawable(scene);
  }
  renders.mockClear();
}

/** As fractions of the canvas. */
function onScreen(id) {
  const camera = scene.activeCamera;
  const toScreen = camera.getViewMatrix().multiply(camera.getProjectionMatrix());
  const middle = stationNode(id).getBoundingInfo().boundingBox.centerWorld;
  return Vector3.Project(middle, Matrix.Identity(), toScreen, new Viewport(0, 0, 1, 1));
}

beforeEach(async () => {
  resize(1280, 720);
  cafe.setBlurred(false);
  cafe.setFieldOfView(1);
  cafe.stations.highlight(null);
  cafe.enterAsPlayer();
  await settle();
});

describe('stations', () => {
  test.each([
    [1280, 720, 1],
    [800, 450, 0.7],
    [768, 1024, 1],
    [400, 711, 1],
    [360, 800, 0.7],
  ])('all six are in view and can be picked at %i×%i, with the field of view at %f', (width, height, scale) => {
    resize(width, height);
    cafe.setFieldOfView(scale);
    for (const id of RUSH_INGREDIENTS) {
      const { x, y } = onScreen(id);
      expect(Math.max(Math.abs(x - 0.5), Math.abs(y - 0.5))).toBeLessThan(0.47);
      expect(cafe.stations.at(x, y)).toBe(id);
    }
  });

  test('aiming at the ceiling or away from the bar picks nothing', () => {
    expect(cafe.stations.at(0.5, 0.01)).toBeNull();
    const { x, y } = onScreen('ice');
    cafe.player.look(Math.PI, 0);
    expect(cafe.stations.at(x, y)).toBeNull();
  });

  test('only the highlighted one glows, and it goes back into the batches afterwards', async () => {
    const glowing = () => RUSH_INGREDIENTS.filter((id) => stationNode(id).isVisible && stationNode(id).renderOverlay);
    cafe.stations.highlight('milk');
    await settle();
    expect(glowing()).toEqual(['milk']);
    cafe.stations.highlight('ice');
    await settle();
    expect(glowing()).toEqual(['ice']);
    cafe.stations.highlight(null);
    await settle();
    expect(RUSH_INGREDIENTS.filter((id) => stationNode(id).isVisible)).toEqual([]);
  });

  test('a used one squashes, overshoots and returns to its exact size', () => {
    const node = stationNode('espresso');
    const rest = node.scaling.asArray();
    cafe.stations.use('espresso');
    const heights = Array.from({ length: 60 }, () => (cafe.update(1 / 60), node.scaling.y / rest[1]));
    expect(Math.min(...heights)).toBeLessThan(0.92);
    expect(Math.max(...heights)).toBeGreaterThan(1.02);
    expect(node.scaling.asArray()).toEqual(rest);
  });
});

describe('drawing', () => {
  test('a room in which nothing moves is not rendered again', () => {
    cafe.update(1 / 60);
    expect(cafe.isStill).toBe(true);
    cafe.draw();
    expect(renders).not.toHaveBeenCalled();
  });

  test.each([
    ['a look', () => cafe.player.look(0.1, 0)],
    ['a step', () => cafe.player.walk(1, 0)],
    ['a used station', () => cafe.stations.use('ice')],
    ['another view', () => cafe.showView('counter')],
    ['a resize', () => resize(640, 360)],
    ['a restored context', () => engine.onContextRestoredObservable.notifyObservers(engine)],
  ])('%s is rendered, even in a frame a second long', (_what, change) => {
    change();
    cafe.update(1);
    expect(cafe.isStill).toBe(false);
    cafe.draw();
    expect(renders).toHaveBeenCalledTimes(1);
  });

  test('a blurred room is rendered once, whatever moves in it, and again when it clears', () => {
    cafe.setBlurred(true);
    cafe.player.walk(1, 0);
    for (let frame = 0; frame < 5; frame++) {
      cafe.update(0.1);
      cafe.draw();
    }
    expect([renders.mock.calls.length, cafe.isStill]).toEqual([1, true]);
    cafe.setBlurred(false);
    expect(cafe.isStill).toBe(false);
  });

  test('the low tier draws fewer pixels than the canvas, and the high tier as many', () => {
    const width = (quality) => (cafe.setQuality(quality), scene.activeCamera.outputRenderTarget.getRenderWidth());
    expect(width('high')).toBe(1280);
    expect(width('low')).toBeLessThan(900);
  });
});
