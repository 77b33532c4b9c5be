import { isJsonObject, type Json, type JsonObject, type SceneFile } from '../schema/sceneFile';

export interface TextureUse {
  /** The name of the material or light that shows it. */
  readonly owner: string;
  readonly className: string;
  /** What loading it requests. Empty for a picture embedded in the file. */
  readonly addresses: readonly string[];
}

function classOf(texture: JsonObject): string {
  if (typeof texture.customType === 'string') return texture.customType;
  if (texture.isVideo) return 'VideoTexture';
  if (texture.isRenderTarget && !texture.base64String) return 'RenderTargetTexture';
  return texture.isCube ? 'CubeTexture' : 'Texture';
}

function addressesOf(texture: JsonObject): string[] {
  if (texture.base64String || String(texture.url).startsWith('data:')) return [];
  const faces = Array.isArray(texture.files) ? texture.files : [];
  const named = [texture.name, texture.isCube ? texture.url : null, ...faces];
  return named.filter((name): name is string => typeof name === 'string' && !/^(data:|$)/.test(name));
}

/** A material's plug-ins nest their own textures, so the search goes all the way down. */
function texturesIn(holder: Json | undefined, owner: string): TextureUse[] {
  if (!isJsonObject(holder)) return [];
  return Object.entries(holder).flatMap(([key, value]) => {
    if (key === 'metadata' || !isJsonObject(value)) return [];
    const isTexture = /texture/i.test(key) && typeof value.name === 'string';
    return isTexture ? [{ owner, className: classOf(value), addresses: addressesOf(value) }] : texturesIn(value, owner);
  });
}

/** Babylon would fetch it from a CDN. */
export function needsDecoder(address: string): boolean {
  return /\.(ktx2|basis)(\?|$)/i.test(address);
}

export function texturesOf(file: SceneFile): TextureUse[] {
  const { environmentTexture } = file;
  const environment =
    typeof environmentTexture === 'string' ? { name: environmentTexture, isCube: true } : environmentTexture;
  return [
    ...[...file.materials, ...file.lights].flatMap((holder) => texturesIn(holder, String(holder.name))),
    ...texturesIn({ texture: environment }, 'environment'),
  ];
}
