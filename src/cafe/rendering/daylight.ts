import { DirectionalLight } from '@babylonjs/core/Lights/directionalLight';
import { HemisphericLight } from '@babylonjs/core/Lights/hemisphericLight';
import type { Light } from '@babylonjs/core/Lights/light';
import { ShadowGenerator } from '@babylonjs/core/Lights/Shadows/shadowGenerator';
import type { Material } from '@babylonjs/core/Materials/material';
import { StandardMaterial } from '@babylonjs/core/Materials/standardMaterial';
import { Color3 } from '@babylonjs/core/Maths/math.color';
import type { Scene } from '@babylonjs/core/scene';
import { WEATHERS } from '../../rules/weather';
import { isOnIn } from './owners';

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

/** True if in every weather the scene has nothing but daylight, falling on everything, and no colour grading. */
export function isDaylit(scene: Scene): boolean {
  const grade = scene.imageProcessingConfiguration;
  if (grade.toneMappingEnabled || grade.vignetteEnabled || grade.colorCurvesEnabled || grade.contrast !== 1)
    return false;
  return WEATHERS.every((weather) => {
    const lights = scene.lights.filter((light) => isOnIn(light, weather));
    const { sky, sun, fill, shadows } = daylightOf(lights);
    return lights.every((light) => {
      const isChoosy = light.excludedMeshes.length + light.includedOnlyMeshes.length > 0;
      const isKnown = light === sky || light === sun || light === fill;
      return isKnown && !isChoosy && (!castsShadows(light) || light === shadows?.getLight());
    });
  });
}

/** True for a material that is colour only, with no texture or shine. */
export function isMatte(material: Material | null): material is StandardMaterial {
  if (!(material instanceof StandardMaterial) || material.getActiveTextures().length > 0) return false;
  const { diffuseFresnelParameters, emissiveFresnelParameters, opacityFresnelParameters } = material;
  const unusual = [
    ...[diffuseFresnelParameters, emissiveFresnelParameters, opacityFresnelParameters].map((edge) => edge?.isEnabled),
    ...[material.twoSidedLighting, material.useEmissiveAsIllumination, material.linkEmissiveWithDiffuse],
    ...[material.fillMode, material.needDepthPrePass, material.separateCullingPass, material.transparencyMode],
  ];
  return !unusual.some(Boolean) && (material.disableLighting || material.specularColor.equals(Color3.BlackReadOnly));
}
