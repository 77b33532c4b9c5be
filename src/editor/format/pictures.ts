import { isJsonObject, type JsonObject, type SceneFile } from '../../cafe/schema/sceneFile';
import { textOf } from './json';

const SIGNATURES = { png: /^\x89PNG/, jpg: /^\xff\xd8\xff/, webp: /^RIFF.{4}WEBP/s };

/** The file extension for a picture that every browser can show, by its contents. */
export function pictureType(bytes: Uint8Array): string | undefined {
  const start = String.fromCharCode(...bytes.subarray(0, 12));
  return Object.entries(SIGNATURES).find(([, signature]) => signature.test(start))?.[0];
}

/** The textures of a serialized material or light, by the property that holds each. Those of its plugins too. */
export function texturesOf(owner: JsonObject): JsonObject[] {
  return Object.entries(owner).flatMap(([key, value]) => {
    if (!isJsonObject(value) || key === 'metadata') return [];
    return /texture$/i.test(key) ? [value] : texturesOf(value);
  });
}

/** The picture that a texture holds in itself, as Babylon saves one that was uploaded in the inspector. */
export function embeddedPicture(texture: JsonObject): Uint8Array | undefined {
  const texts = [texture.url, texture.base64String, texture.name].map(textOf);
  const base64 = texts.map((text) => /^data:[^,]*;base64,([\w+/=]+)$/.exec(text)?.[1]).find(Boolean);
  return base64 ? Uint8Array.from(atob(base64), (character) => character.charCodeAt(0)) : undefined;
}

/** Puts a picture into the scenes folder and gives its path there. */
export type StorePicture = (name: string, bytes: Uint8Array) => Promise<string>;

/** The same file with its embedded pictures stored beside it. One of a type that browsers cannot show stays embedded. */
export async function storeEmbeddedPictures(file: SceneFile, store: StorePicture): Promise<SceneFile> {
  const materials = structuredClone(file.materials);
  for (const material of materials) {
    for (const texture of texturesOf(material)) {
      const bytes = embeddedPicture(texture);
      if (!bytes || !pictureType(bytes)) continue;
      texture.name = await store(textOf(material.name), bytes);
      delete texture.url;
      delete texture.base64String;
    }
  }
  return { ...file, materials };
}
