import { EncodeArrayBufferToBase64 } from '@babylonjs/core/Misc/stringTools';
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

/** A scene with the pictures that its textures name. */
export interface Pictured {
  readonly file: SceneFile;
  readonly pictures: ReadonlyMap<string, Uint8Array>;
}

export function pictureNames(file: SceneFile): string[] {
  const named = [...file.materials, ...file.lights].flatMap(texturesOf).filter((texture) => !embeddedPicture(texture));
  return [...new Set(named.map(({ name }) => textOf(name)))];
}

function withTextures(file: SceneFile, change: (name: string) => JsonObject): SceneFile {
  const { materials, lights } = structuredClone({ materials: file.materials, lights: file.lights });
  for (const texture of [...materials, ...lights].flatMap(texturesOf))
    Object.assign(texture, change(textOf(texture.name)));
  return { ...file, materials, lights };
}

/** Stores each picture that is used, once, and names the textures by their new paths. */
export async function storePictures({ file, pictures }: Pictured, store: StorePicture): Promise<SceneFile> {
  const paths = new Map<string, string>();
  for (const name of pictureNames(file)) {
    const [bytes, label] = [pictures.get(name), name.replace(/^.*\/|(-[\da-z]{10,14})?\.\w+$/g, '')];
    if (bytes) paths.set(name, await store(label, bytes));
  }
  return withTextures(file, (name) => ({ name: paths.get(name) ?? name }));
}

/** For a scene that is only looked at, and whose pictures are stored nowhere. */
export function embedPictures({ file, pictures }: Pictured): SceneFile {
  return withTextures(file, (name) => ({
    url: `data:image/png;base64,${EncodeArrayBufferToBase64(pictures.get(name) ?? new Uint8Array())}`,
  }));
}

/** The path under which a picture is stored. It holds a hash, so no other picture is overwritten. */
export function picturePath(name: string, hash: string, type: string): string {
  const words = name.normalize().match(/[\p{L}\p{N}]+/gu) ?? ['picture'];
  return `textures/${[...words.join('-').toLowerCase()].slice(0, 40).join('')}-${hash}.${type}`;
}
