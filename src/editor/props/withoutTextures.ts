import { isJsonObject, type JsonObject } from '../../cafe/schema/sceneFile';

/** A serialized material or light without the textures that `isLost` picks, however deeply it holds them. */
export function withoutTextures(holder: JsonObject, isLost: (texture: JsonObject) => boolean): JsonObject {
  const entries = Object.entries(holder).map(([key, value]) => {
    if (!isJsonObject(value) || key === 'metadata') return [key, value];
    if (!/texture$/i.test(key)) return [key, withoutTextures(value, isLost)];
    return [key, isLost(value) ? undefined : value];
  });
  return Object.fromEntries(entries) as JsonObject;
}
