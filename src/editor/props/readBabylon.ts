import { IGNORED_LISTS } from '../../cafe/loading/buildScene';
import { parseSceneFile } from '../../cafe/schema/parseSceneFile';
import { isJsonObject, type JsonObject, nodesOf, objectsIn, type SceneFile } from '../../cafe/schema/sceneFile';
import { canonicalForm } from '../format/canonicalForm';
import { claimName, listOf, textOf, without } from '../format/json';
import { embeddedPicture, type Pictured, pictureType, texturesOf } from '../format/pictures';
import { type ChosenFile, findCompanion } from './findCompanion';
import { named } from './named';
import { plainMaterial } from './plainMaterial';
import { readDelayedShapes } from './readDelayedShapes';
import { withoutTextures } from './withoutTextures';

const NOT_PROPS = [...IGNORED_LISTS, 'cameras', 'skeletons', 'morphTargetManagers', 'animationGroups'];

function describeLeftOut(file: SceneFile): string[] {
  const nodes = nodesOf(file);
  const words = (list: string): string => list.replace(/[A-Z]/g, (capital) => ` ${capital.toLowerCase()}`);
  const hasData = ({ metadata }: JsonObject): boolean =>
    isJsonObject(metadata) && Object.keys(metadata).some((key) => key !== 'gltf');
  return [
    ...NOT_PROPS.flatMap((list) => named(words(list), objectsIn(file[list]))),
    ...named("shadow generators, as the prop casts the café's own shadows", file.shadowGenerators),
    ...named(
      'animations',
      nodes.filter((node) => listOf(node.animations).length > 0),
    ),
    ...named(
      'thin instances',
      file.meshes.filter((mesh) => mesh.thinInstances),
    ),
    ...named('roles and other metadata', nodesOf({ ...file, lights: [], cameras: [] }).filter(hasData)),
    ...(file.environmentTexture ? ['the environment texture'] : []),
  ];
}

function takeMaterial(
  source: JsonObject,
  files: readonly ChosenFile[],
  pictures: Map<string, Uint8Array>,
  notes: string[],
): JsonObject {
  const material = structuredClone(without(plainMaterial(source, notes), ['metadata']));
  const lost = new Set<JsonObject>();
  for (const texture of texturesOf(material)) {
    const companion = findCompanion(files, textOf(texture.name));
    const bytes = embeddedPicture(texture) ?? companion?.bytes;
    if (bytes && pictureType(bytes) && !texture.isCube) {
      const name =
        bytes === companion?.bytes ? companion.name : claimName(textOf(material.name), new Set(pictures.keys()));
      pictures.set(name, bytes);
      Object.assign(texture, { name, url: undefined, base64String: undefined, metadata: undefined });
    } else {
      const cure = bytes ? 'it is not a flat PNG, JPEG or WebP picture' : 'choose it together with the model';
      notes.push(`the texture "${textOf(texture.name).slice(0, 80)}" of "${material.name}": ${cure}`);
      lost.add(texture);
    }
  }
  return withoutTextures(material, (texture) => lost.has(texture));
}

/**
 * A `.babylon` file from any tool, with plain materials. What is lost is added to `notes`.
 * @param propNotes Gets what only a prop will lack, and a café keeps.
 */
export function readBabylon(
  model: ChosenFile,
  files: readonly ChosenFile[],
  notes: string[],
  propNotes = notes,
): Pictured {
  const read = parseSceneFile(model.bytes);
  propNotes.push(...describeLeftOut(read));
  const [file, pictures] = [canonicalForm(readDelayedShapes(read, files, notes)), new Map<string, Uint8Array>()];
  return {
    file: { ...file, materials: file.materials.map((material) => takeMaterial(material, files, pictures, notes)) },
    pictures,
  };
}
