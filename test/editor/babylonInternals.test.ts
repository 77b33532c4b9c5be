import { NullEngine } from '@babylonjs/core/Engines/nullEngine';
import { DirectionalLight } from '@babylonjs/core/Lights/directionalLight';
import { CascadedShadowGenerator } from '@babylonjs/core/Lights/Shadows/cascadedShadowGenerator';
import { ShadowGenerator } from '@babylonjs/core/Lights/Shadows/shadowGenerator';
import '@babylonjs/core/Lights/Shadows/shadowGeneratorSceneComponent';
import { Vector3 } from '@babylonjs/core/Maths/math.vector';
import { Scene } from '@babylonjs/core/scene';
import { expect, test } from '@jest/globals';
import { scratchEngine } from '../../src/editor/format/scratchEngine';

function shadowSupport(engine) {
  const shadows = new ShadowGenerator(64, new DirectionalLight('sun', Vector3.Down(), new Scene(engine)));
  shadows.usePercentageCloserFiltering = true;
  const support = { cascaded: CascadedShadowGenerator.IsSupported, soft: shadows.usePercentageCloserFiltering };
  engine.dispose();
  return support;
}

test('the private flags that let an engine without a GPU keep shadows still work, and are still needed', () => {
  expect(shadowSupport(scratchEngine())).toEqual({ cascaded: true, soft: true });
  expect(shadowSupport(new NullEngine())).toEqual({ cascaded: false, soft: false });
});
