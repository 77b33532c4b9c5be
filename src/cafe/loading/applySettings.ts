import { Color3, Color4 } from '@babylonjs/core/Maths/math.color';
import { SerializationHelper } from '@babylonjs/core/Misc/decorators.serialization';
import type { Scene } from '@babylonjs/core/scene';
import { isJsonObject, type Json, type SceneFile } from '../schema/sceneFile';

function numbers(value: Json | undefined): number[] | undefined {
  return Array.isArray(value) && value.length >= 3 ? value.map(Number) : undefined;
}

/** What the file says of the scene as a whole: background, fog and exposure. */
export function applySettings(scene: Scene, file: SceneFile, rootUrl: string): void {
  const [clear, ambient, fog] = [file.clearColor, file.ambientColor, file.fogColor].map(numbers);
  if (clear) scene.clearColor = Color4.FromArray([...clear, 1]);
  if (ambient) scene.ambientColor = Color3.FromArray(ambient);
  if (fog) scene.fogColor = Color3.FromArray(fog);
  for (const key of ['fogMode', 'fogStart', 'fogEnd', 'fogDensity'] as const) {
    const value = file[key];
    if (typeof value === 'number') scene[key] = value;
  }
  scene.useRightHandedSystem = file.useRightHandedSystem === true;
  scene.metadata = file.metadata ?? null;
  // The format has no place for exposure and tone mapping.
  const imageProcessing = isJsonObject(file.metadata) ? file.metadata.imageProcessing : undefined;
  if (isJsonObject(imageProcessing)) {
    // Babylon stores most of these under a private name, with an underscore.
    const stated = Object.entries(imageProcessing).flatMap(([key, value]) => [
      [key, value],
      [`_${key}`, value],
    ]);
    const settings = { ...Object.fromEntries(stated), colorGradingTexture: null, _applyByPostProcess: false };
    SerializationHelper.ParseProperties(settings, scene.imageProcessingConfiguration, scene, rootUrl);
  }
}
