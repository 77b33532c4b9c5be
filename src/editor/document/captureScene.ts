import type { Scene } from '@babylonjs/core/scene';
import { IGNORED_LISTS } from '../../cafe/loading/buildScene';
import type { SceneFile } from '../../cafe/schema/sceneFile';
import { canonicalForm } from '../format/canonicalForm';
import { claimName, toJson } from '../format/json';
import { serializeScene } from './serializeScene';

/** The inspector's own tools make things that share an id. The newer of two gives way. */
function separateIds(things: readonly { id: string; name: string; uniqueId: number }[]): void {
  const taken = new Set(things.map(({ id }) => id));
  const seen = new Set(['']);
  for (const thing of things.toSorted((a, b) => a.uniqueId - b.uniqueId)) {
    if (seen.has(thing.id)) thing.id = claimName(thing.id || thing.name || 'node', taken);
    seen.add(thing.id);
  }
}

/** The live scene in canonical form. */
export function captureScene(scene: Scene): SceneFile {
  separateIds([...scene.transformNodes, ...scene.meshes, ...scene.lights, ...scene.cameras]);
  separateIds([...scene.materials, ...scene.multiMaterials]);
  const file = serializeScene(scene);
  const own = {
    ...file,
    ...Object.fromEntries(IGNORED_LISTS.map((list) => [list, undefined])),
    materials: file.materials.map((material) => ({ ...material, _imageProcessingConfiguration: undefined })),
    metadata: {
      ...(scene.metadata as object),
      imageProcessing: toJson(scene.imageProcessingConfiguration.serialize()),
    },
  };
  return canonicalForm(own, false);
}
