import type { AssetContainer } from '@babylonjs/core/assetContainer';
import type { AbstractEngine } from '@babylonjs/core/Engines/abstractEngine';
import { LoadAssetContainer } from '@babylonjs/core/Loading/Plugins/babylonFileLoader.pure';
import { Scene } from '@babylonjs/core/scene';
import { messageOf } from '../../text/messageOf';
import { type JsonObject, objectsIn, type SceneFile } from '../schema/sceneFile';
import { applySettings } from './applySettings';
import { CafeLoadError } from './CafeLoadError';
import { registerSceneClasses, unsupportedClasses } from './sceneClasses';
import { needsDecoder, texturesOf } from './texturesOf';

/** Parts of the format that run code or fetch files of their own. The game leaves them out. */
export const IGNORED_LISTS = [
  'actions',
  'effectLayers',
  'lensFlareSystems',
  'particleSystems',
  'postProcesses',
  'reflectionProbes',
  'sounds',
  'spriteManagers',
] as const;

function damaged(message: string): CafeLoadError {
  return new CafeLoadError('sceneDamaged', message);
}

export function refuseWhatCannotLoad(file: SceneFile): void {
  const [unsupported] = unsupportedClasses(file);
  if (unsupported) throw damaged(`"${unsupported.name}" is a ${unsupported.className}, which the game cannot load.`);
  for (const { owner, addresses } of texturesOf(file)) {
    for (const address of addresses) {
      if (/:\/\/|^\s*([/\\]{2}|(https?|blob|file):)/i.test(address)) {
        throw damaged(`"${owner}" takes a texture from ${address}. Put the file beside the scene instead.`);
      }
      if (needsDecoder(address)) {
        throw damaged(`"${owner}" uses ${address}, whose decoder is on another site. Save it as PNG, JPEG or WebP.`);
      }
    }
  }
}

/** Bodies of another physics engine would ask for that engine. Colliders come from marks instead. */
function withoutBehaviour(node: JsonObject): JsonObject {
  const instances = objectsIn(node.instances).map(withoutBehaviour);
  return { ...node, instances, physicsImpostor: undefined, actions: undefined };
}

export function loadContents(scene: Scene, file: SceneFile, rootUrl: string, addToScene: boolean): AssetContainer {
  const contents = {
    ...file,
    ...Object.fromEntries(IGNORED_LISTS.map((list) => [list, undefined])),
    meshes: file.meshes.map(withoutBehaviour),
    createDefaultSkybox: false,
  };
  const fail = (_log: string, cause?: unknown): never => {
    throw damaged(`Babylon could not read the scene: ${messageOf(cause)}`);
  };
  return LoadAssetContainer(scene, contents, rootUrl, fail, addToScene);
}

function compareWithFile(scene: Scene, file: SceneFile): void {
  const instances = file.meshes.flatMap((mesh) => objectsIn(mesh.instances));
  const generators = scene.lights.flatMap((light) => [...(light.getShadowGenerators()?.values() ?? [])]);
  const counts = [
    ['meshes', scene.meshes.length, file.meshes.length + instances.length],
    ['lights', scene.lights.length, file.lights.length],
    ['cameras', scene.cameras.length, file.cameras.length],
    ['materials', scene.materials.length, file.materials.length],
    ['shadow generators', generators.length, file.shadowGenerators.length],
  ] as const;
  for (const [what, loaded, stated] of counts) {
    if (loaded < stated) throw damaged(`Only ${loaded} of the file's ${stated} ${what} could be loaded.`);
  }
  const shaped = new Set(scene.meshes.filter((mesh) => mesh.getTotalVertices() > 0).map((mesh) => mesh.id));
  const hollow = file.meshes.find((mesh) => mesh.geometryId && !mesh.delayLoadingFile && !shaped.has(String(mesh.id)));
  if (hollow) throw damaged(`The shape of "${hollow.name}" is missing from the file.`);
}

/**
 * The file's scene, as authored. It calls Babylon's parser directly, since `LoadSceneAsync` turns a parsing error
 * into an empty scene, brings three more physics engines and shows a loading screen from a CDN.
 */
export async function buildScene(engine: AbstractEngine, file: SceneFile, rootUrl: string): Promise<Scene> {
  refuseWhatCannotLoad(file);
  await registerSceneClasses(file);
  const scene = new Scene(engine);
  try {
    applySettings(scene, file, rootUrl);
    loadContents(scene, file, rootUrl, true);
    compareWithFile(scene, file);
    scene.activeCamera = scene.getCameraById(String(file.activeCameraID)) ?? scene.cameras[0] ?? null;
    return scene;
  } catch (cause) {
    scene.dispose();
    throw CafeLoadError.from('sceneDamaged', cause);
  }
}
