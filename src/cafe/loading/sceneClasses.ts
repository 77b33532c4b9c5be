import '@babylonjs/core/Cameras/camera';
import '@babylonjs/core/Cameras/freeCamera';
import '@babylonjs/core/Cameras/universalCamera';
import '@babylonjs/core/Lights/directionalLight';
import '@babylonjs/core/Lights/hemisphericLight';
import { ShadowGenerator } from '@babylonjs/core/Lights/Shadows/shadowGenerator';
import { RegisterShadowGeneratorSceneComponent } from '@babylonjs/core/Lights/Shadows/shadowGeneratorSceneComponent';
import '@babylonjs/core/Meshes/mesh';
import '@babylonjs/core/Meshes/transformNode';
// Materials carry colour curves and Fresnel settings even when unused, and cannot be parsed without these.
import '@babylonjs/core/Materials/colorCurves';
import '@babylonjs/core/Materials/fresnelParameters';
import '@babylonjs/core/Materials/imageProcessingConfiguration';
import '@babylonjs/core/Materials/multiMaterial';
import '@babylonjs/core/Materials/standardMaterial';
import '@babylonjs/core/Materials/Textures/texture';
import '@babylonjs/core/Meshes/instancedMesh';
import { type Json, nodesOf, objectsIn, type SceneFile } from '../schema/sceneFile';
import { CafeLoadError } from './CafeLoadError';
import { texturesOf } from './texturesOf';

const BUNDLED = [
  'Mesh',
  'UniversalCamera',
  'FreeCamera',
  'HemisphericLight',
  'DirectionalLight',
  'ShadowGenerator',
  'StandardMaterial',
  'Texture',
];

/** Downloaded only by a scene that uses them. Importing a class registers it with Babylon's parser. */
const ON_DEMAND = new Map<string, () => Promise<unknown>>([
  ['PointLight', () => import('@babylonjs/core/Lights/pointLight')],
  ['SpotLight', () => import('@babylonjs/core/Lights/spotLight')],
  ['ArcRotateCamera', () => import('@babylonjs/core/Cameras/arcRotateCamera')],
  ['CascadedShadowGenerator', () => import('@babylonjs/core/Lights/Shadows/cascadedShadowGenerator')],
  ['PBRMaterial', () => import('@babylonjs/core/Materials/PBR/pbrMaterial')],
  ['PBRMetallicRoughnessMaterial', () => import('@babylonjs/core/Materials/PBR/pbrMetallicRoughnessMaterial')],
  ['PBRSpecularGlossinessMaterial', () => import('@babylonjs/core/Materials/PBR/pbrSpecularGlossinessMaterial')],
  ['BackgroundMaterial', () => import('@babylonjs/core/Materials/Background/backgroundMaterial')],
  ['CubeTexture', () => import('@babylonjs/core/Materials/Textures/cubeTexture')],
  ['GroundMesh', () => import('@babylonjs/core/Meshes/groundMesh')],
  ['LinesMesh', () => import('@babylonjs/core/Meshes/linesMesh')],
  ['ThinInstances', () => import('@babylonjs/core/Meshes/thinInstanceMesh')],
  ['Animation', () => import('@babylonjs/core/Animations/animatable')],
]);

/** By a light's `type`. An area light is not supported, as Babylon fetches its tables from a CDN. */
const LIGHTS = ['PointLight', 'DirectionalLight', 'SpotLight', 'HemisphericLight', 'RectAreaLight'];

export interface ClassUse {
  /** The node or material that needs the class. */
  readonly name: string;
  readonly className: string;
}

function classesUsed(file: SceneFile): ClassUse[] {
  const use = (name: Json | undefined, className: Json | undefined): ClassUse => ({
    name: String(name),
    className: String(className).replace(/^BABYLON\./, ''),
  });
  const animated = [file, ...nodesOf(file)].filter(
    (node) => objectsIn(node.animations).length + objectsIn(node.animationGroups).length > 0,
  );
  return [
    ...file.meshes.map((mesh) => use(mesh.name, mesh.type || 'Mesh')),
    ...file.meshes.filter((mesh) => mesh.thinInstances).map((mesh) => use(mesh.name, 'ThinInstances')),
    ...file.cameras.map((camera) => use(camera.name, camera.type || 'UniversalCamera')),
    ...file.lights.map((light) => use(light.name, LIGHTS[Number(light.type)] ?? `light of type ${light.type}`)),
    ...file.shadowGenerators.map((shadows) => use(shadows.lightId, shadows.className ?? 'ShadowGenerator')),
    ...file.materials.map((material) => use(material.name, material.customType ?? 'StandardMaterial')),
    ...texturesOf(file).map(({ owner, className }) => use(owner, className)),
    ...animated.map((node) => use(node.name, 'Animation')),
  ];
}

/** What the file uses and the game cannot load. */
export function unsupportedClasses(file: SceneFile): ClassUse[] {
  return classesUsed(file).filter(({ className }) => !BUNDLED.includes(className) && !ON_DEMAND.has(className));
}

/** Babylon's parser drops what is not registered, mostly without a word. */
export async function registerSceneClasses(file: SceneFile): Promise<void> {
  RegisterShadowGeneratorSceneComponent(ShadowGenerator);
  const needed = new Set(classesUsed(file).map(({ className }) => className));
  await Promise.all([...needed].map((className) => ON_DEMAND.get(className)?.())).catch((cause: unknown) => {
    throw CafeLoadError.from('sceneMissing', cause);
  });
}
