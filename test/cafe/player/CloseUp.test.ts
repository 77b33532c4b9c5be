import { TargetCamera } from '@babylonjs/core/Cameras/targetCamera';
import { NullEngine } from '@babylonjs/core/Engines/nullEngine';
import { Vector3 } from '@babylonjs/core/Maths/math.vector';
import { Scene } from '@babylonjs/core/scene';
import { expect, test } from '@jest/globals';
import { CloseUp } from '../../../src/cafe/player/CloseUp';

test.each([
  [400, 711, { x: 0.5, y: 0.3, height: 0.25, elevation: 0.72 }],
  [1280, 720, { x: 0.28, y: 0.6, height: 0.4, elevation: 0.3 }],
])(
  'at %i × %i the cup comes to where it is asked for, and the camera goes back',
  (renderWidth, renderHeight, framing) => {
    const engine = new NullEngine({ renderWidth, renderHeight } as never);
    const view = new TargetCamera('counter', new Vector3(0, 1.6, -1.2), new Scene(engine));
    const closeUp = new CloseUp(view, new Vector3(0.2, 0.95, 0));
    closeUp.frame(framing);
    closeUp.update(0.1);
    expect(closeUp.isStill).toBe(false);
    closeUp.update(1);
    expect(closeUp.isStill).toBe(true);

    const { camera } = closeUp;
    const onScreen = (point) =>
      Vector3.TransformCoordinates(point, camera.getViewMatrix().multiply(camera.getProjectionMatrix()));
    const seen = onScreen(new Vector3(0.2, 1.08, 0));
    expect((seen.x + 1) / 2).toBeCloseTo(framing.x, 1);
    expect((1 - seen.y) / 2).toBeCloseTo(framing.y, 1);

    closeUp.frame(null, true);
    closeUp.update(0.001);
    expect([closeUp.isLeaning, closeUp.isStill]).toEqual([false, true]);
    engine.dispose();
  },
);
