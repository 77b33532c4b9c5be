import { unsupportedClasses } from '../../cafe/loading/sceneClasses';
import { needsDecoder } from '../../cafe/loading/texturesOf';
import type { JsonObject, SceneFile } from '../../cafe/schema/sceneFile';
import { deleteNodes } from '../edits/deleteNodes';
import { textOf } from '../format/json';
import { embeddedPicture } from '../format/pictures';
import { plainMaterial } from '../props/plainMaterial';
import { withoutTextures } from '../props/withoutTextures';

export function isExternal(address: string): boolean {
  return /^\s*([a-z][a-z\d+.-]+:|[/\\]{2})/i.test(address);
}

function isRefused(texture: JsonObject): boolean {
  if (texture.customType || texture.isVideo || texture.isRenderTarget) return true;
  const addresses = [texture.name, texture.url].map(textOf);
  return !embeddedPicture(texture) && addresses.some((address) => isExternal(address) || needsDecoder(address));
}

/** The file without what makes the game refuse it, so that the rest can still be checked, or opened and mended. */
export function loadablePart(file: SceneFile): SceneFile {
  const none = { meshes: [], lights: [], cameras: [], materials: [], shadowGenerators: [] };
  const isUnsupported = (list: keyof typeof none, entry: JsonObject): boolean =>
    unsupportedClasses({ ...none, transformNodes: [], multiMaterials: [], [list]: [entry] }).length > 0;
  const lights = file.lights.map((light) => withoutTextures(light, isRefused));
  const materials = file.materials
    .map((material) => withoutTextures(material, isRefused))
    .map((material) => (isUnsupported('materials', material) ? plainMaterial(material, []) : material));
  const shadowGenerators = file.shadowGenerators.filter(
    (shadows) => !isUnsupported('shadowGenerators', shadows) && lights.some(({ id }) => id === shadows.lightId),
  );
  const rest = { ...file, lights, materials, shadowGenerators };
  const nodes = (['meshes', 'lights', 'cameras'] as const).flatMap((list) =>
    rest[list].filter((node) => isUnsupported(list, node)),
  );
  const { environmentTexture: environment } = file;
  const { texture } = withoutTextures(
    { texture: typeof environment === 'string' ? { name: environment } : environment },
    isRefused,
  );
  return { ...deleteNodes(rest, nodes), environmentTexture: texture && environment };
}
