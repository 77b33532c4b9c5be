import type { TransformNode } from '@babylonjs/core/Meshes/transformNode';
import type { Scene } from '@babylonjs/core/scene';
import { loadContents, refuseWhatCannotLoad } from '../loading/buildScene';
import { CafeLoadError } from '../loading/CafeLoadError';
import { registerSceneClasses } from '../loading/sceneClasses';
import { parseSceneFile } from '../schema/parseSceneFile';

/** A model for `Props.add`, from a `.babylon` file that holds one prop. It is disposed of with the scene. */
export async function loadProp(scene: Scene, contents: string | Uint8Array, rootUrl = ''): Promise<TransformNode> {
  const file = { ...parseSceneFile(contents), lights: [], cameras: [], shadowGenerators: [], environmentTexture: null };
  const roots = [...file.transformNodes, ...file.meshes].filter(({ parentId }) => !parentId);
  if (roots.length !== 1) {
    throw new CafeLoadError('sceneDamaged', `A prop's file has one node at its top, and this has ${roots.length}.`);
  }
  refuseWhatCannotLoad(file);
  await registerSceneClasses(file);
  const { transformNodes, meshes } = loadContents(scene, file, rootUrl, false);
  // A kit prop comes in the colours that this café has given the kit's materials.
  for (const mesh of meshes) {
    if (mesh.material?.id.startsWith('kit/')) mesh.material = scene.getMaterialById(mesh.material.id) ?? mesh.material;
  }
  const root = [...transformNodes, ...meshes].find(({ id }) => id === roots[0]?.id);
  if (!root) throw new CafeLoadError('sceneDamaged', `"${roots[0]?.name}" could not be loaded.`);
  return root;
}
