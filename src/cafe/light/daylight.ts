import { DirectionalLight } from '@babylonjs/core/Lights/directionalLight';
import { HemisphericLight } from '@babylonjs/core/Lights/hemisphericLight';
import type { Light } from '@babylonjs/core/Lights/light';
import type { PointLight } from '@babylonjs/core/Lights/pointLight';
import { ShadowGenerator } from '@babylonjs/core/Lights/Shadows/shadowGenerator';
import type { SpotLight } from '@babylonjs/core/Lights/spotLight';
import type { Node } from '@babylonjs/core/node';
import type { Scene } from '@babylonjs/core/scene';
import { WEATHERS } from '../../rules/weather';
import { isOnIn } from '../rendering/owners';

/** Plain daylight: one sky, and at most a sun and a fill. Only the sun may cast shadows. */
export interface Daylight {
  readonly sky?: HemisphericLight;
  readonly sun?: DirectionalLight;
  readonly fill?: DirectionalLight;
  readonly shadows?: ShadowGenerator;
}

function castsShadows(light: Light | undefined): boolean {
  return Boolean(light?.shadowEnabled && light.getShadowGenerator());
}

/** As much of these lights as is daylight. */
export function daylightOf(lights: readonly Light[]): Daylight {
  const [sun, fill] = lights
    .filter((light) => light instanceof DirectionalLight)
    .sort((a, b) => Number(castsShadows(b)) - Number(castsShadows(a)));
  const generator = castsShadows(sun) && sun?.getShadowGenerator();
  const isPlain = generator instanceof ShadowGenerator && generator.getClassName() === ShadowGenerator.CLASSNAME;
  const isFiltered = isPlain && (generator.usePercentageCloserFiltering || generator.usePoissonSampling);
  const sky = lights.find((light) => light instanceof HemisphericLight);
  return { sky, sun, fill, shadows: isFiltered ? generator : undefined };
}

/** True if in every weather the scene has nothing but daylight and lamps, falling on everything. */
export function isDaylit(scene: Scene): boolean {
  return WEATHERS.every((weather) => {
    const lights = scene.lights.filter((light) => isOnIn(light, weather));
    const { sky, sun, fill, shadows } = daylightOf(lights);
    return lights.every((light) => {
      const isChoosy = light.excludedMeshes.length + light.includedOnlyMeshes.length > 0;
      const isKnown = light === sky || light === sun || light === fill || isLampLight(light);
      return isKnown && !isChoosy && (!castsShadows(light) || light === shadows?.getLight());
    });
  });
}

/** By name, as a scene without them does not download their classes. */
export function isLampLight(node: Node): node is PointLight | SpotLight {
  return ['PointLight', 'SpotLight'].includes(node.getClassName());
}
