import { SCHEMA_VERSION } from '../../cafe/schema/marks';
import { readMarks } from '../../cafe/schema/readMarks';
import { isJsonObject, type JsonObject, nodesOf, SCENE_LISTS, type SceneFile } from '../../cafe/schema/sceneFile';
import { BABYLON_DEFAULTS } from './babylonDefaults';
import { family } from './family';
import { byText, idOf, listOf, numbersOf, textOf, without } from './json';
import { linkByIds } from './linkByIds';
import { shareGeometries } from './shareGeometries';
import { trim } from './trim';
import { withMarks } from './withMarks';

/** The node that Babylon's character controller adds, and the material that it adds on each save. */
const CONTROLLER_NODE = 'CCTransformNode';
export const DEFAULT_MATERIAL = 'default material';

/** `physicsEnabled` would make the next load ask for Cannon. The game builds its physics from the collider marks. */
const SCENE_RUNTIME = ['producer', 'activeCamera', 'physicsEnabled', 'physicsEngine', 'physicsGravity'];
const NODE_RUNTIME = [
  ...['physicsImpostor', 'physicsMass', 'physicsFriction', 'physicsRestitution', 'inputsmgr'],
  ...['freezeWorldMatrix', 'showBoundingBox', 'showSubMeshesBoundingBox', 'overrideMaterialSideOrientation'],
];
const AUTO_ANIMATE = ['autoAnimate', 'autoAnimateFrom', 'autoAnimateTo', 'autoAnimateLoop', 'autoAnimateSpeed'];
const SCENE_DEFAULTS: JsonObject = {
  useDelayedTextureLoading: false,
  autoClear: true,
  collisionsEnabled: true,
  useRightHandedSystem: false,
  gravity: [0, -9.807, 0],
  environmentIntensity: 1,
  iblIntensity: 1,
};
const ALWAYS_STATED: JsonObject = {
  clearColor: [0.2, 0.2, 0.3, 1],
  ambientColor: [0, 0, 0],
  fogMode: 0,
  fogColor: [0.2, 0.2, 0.3],
  fogStart: 0,
  fogEnd: 1000,
  fogDensity: 0.1,
};

function tidyNode(node: JsonObject, defaults: JsonObject): JsonObject {
  const { marks, faults } = readMarks(node.metadata);
  const pivot = node.localMatrix ? 'localMatrix' : 'pivotMatrix';
  return trim(
    {
      ...without(node, [...NODE_RUNTIME, ...(listOf(node.animations).length > 0 ? [] : AUTO_ANIMATE)]),
      [pivot]: numbersOf(node[pivot]),
      rotation: node.rotationQuaternion ? undefined : node.rotation,
      isEnabled: node.isEnabled ?? true,
      metadata: isJsonObject(node.metadata) && faults.length === 0 ? withMarks(node.metadata, marks) : node.metadata,
    },
    defaults,
  );
}

function tidyMesh(mesh: JsonObject, rightHanded: boolean): JsonObject {
  const defaults = { ...BABYLON_DEFAULTS.mesh, skeletonId: -1, numBoneInfluencers: 4, sideOrientation: +!rightHanded };
  return tidyNode(
    {
      ...mesh,
      position: mesh.position ?? [0, 0, 0],
      scaling: mesh.scaling ?? [1, 1, 1],
      isVisible: mesh.isVisible ?? true,
      sideOrientation: mesh.sideOrientation ?? mesh.overrideMaterialSideOrientation,
    },
    { ...defaults, materialId: DEFAULT_MATERIAL },
  );
}

/** A sun's shadow frustum is worked out while drawing, unless the artist has fixed it. */
function tidyLight(light: JsonObject): JsonObject {
  const sides = light.autoUpdateExtends === false ? [] : ['orthoLeft', 'orthoRight', 'orthoTop', 'orthoBottom'];
  const depth = light.autoCalcShadowZBounds ? ['shadowMinZ', 'shadowMaxZ'] : [];
  return tidyNode(without(light, [...sides, ...depth]), BABYLON_DEFAULTS.light);
}

function tidyTexture(texture: JsonObject): JsonObject {
  // The loader goes by the name; the url is where this machine found it, unless it holds the picture itself.
  const url = textOf(texture.url).startsWith('data:') ? texture.url : undefined;
  const named = without(texture, ['internalTextureLabel', 'internalTextureUniqueId']);
  return trim({ ...named, url }, texture.isCube ? {} : BABYLON_DEFAULTS.texture);
}

function tidyMaterial(material: JsonObject): JsonObject {
  // With a configuration of its own, a loaded material would stop following the scene's exposure.
  const own = without(material, ['_imageProcessingConfiguration', 'checkReadyOnlyOnce']);
  const standard = (own.customType ?? BABYLON_DEFAULTS.material.customType) === BABYLON_DEFAULTS.material.customType;
  const entries = Object.entries(own).map(([key, value]) => [
    key,
    key.endsWith('Texture') && isJsonObject(value) ? tidyTexture(value) : value,
  ]);
  return trim(Object.fromEntries(entries) as JsonObject, standard ? BABYLON_DEFAULTS.material : {});
}

/** The stock Export keeps exposure only inside each material, and the stock loader ignores the scene's metadata. */
function imageProcessing(file: SceneFile, stated: JsonObject): JsonObject | undefined {
  return [file.materials[0]?.['_imageProcessingConfiguration'], stated.imageProcessing]
    .filter(isJsonObject)
    .map((settings) => Object.entries(trim(without(settings, ['outputTextureWidth', 'outputTextureHeight']), {})))
    .map((entries) =>
      entries.map(([key, value]) => [`_${key}` in BABYLON_DEFAULTS.imageProcessing ? `_${key}` : key, value]),
    )
    .map((entries) => trim(Object.fromEntries(entries) as JsonObject, BABYLON_DEFAULTS.imageProcessing))
    .map((settings) =>
      Object.fromEntries(Object.entries(settings).map(([key, value]) => [key.replace(/^_/, ''), value])),
    )
    .find((settings) => Object.keys(settings).length > 0);
}

/**
 * The game switches weather and equipment, so a file always shows a sunny day with every piece, whatever was being
 * previewed. The stock Export saves a light or group under a disabled parent as disabled itself, which is undone too.
 */
function resetSwitches(file: SceneFile, isStockExport: boolean): void {
  const meshes = new Set(file.meshes);
  const switched = nodesOf(file)
    .map((node) => ({ node, marks: readMarks(node.metadata).marks }))
    .filter(({ marks }) => marks.role === 'weather' || marks.role === 'equipment');
  for (const { node } of switched.filter((each) => isStockExport && !each.node.isEnabled)) {
    for (const member of family(file, idOf(node))) if (!meshes.has(member)) member.isEnabled = true;
  }
  for (const { node, marks } of switched) node.isEnabled = marks.role !== 'weather' || marks.weather === 'sunny';
}

/** The same scene, in the one form that it has whichever tool wrote it. The argument is not changed. */
export function canonicalForm(
  source: SceneFile,
  isStockExport = nodesOf(source).some((node) => 'uniqueId' in node),
): SceneFile {
  const file = linkByIds(shareGeometries(source));
  const meshes = file.meshes.map((mesh) => tidyMesh(mesh, file.useRightHandedSystem === true));
  const worn = new Set(meshes.map((mesh) => mesh.materialId));
  const multiMaterials = file.multiMaterials.filter(({ id }) => worn.has(id)).map((multi) => trim(multi, {}));
  for (const multi of multiMaterials) for (const id of listOf(multi.materials)) worn.add(id);

  const player = file.cameras.find(({ metadata }) => readMarks(metadata).marks.role === 'player');
  const stated = isJsonObject(file.metadata) ? file.metadata : {};
  const settings = trim(without(file, [...SCENE_LISTS, ...SCENE_RUNTIME, 'geometries', 'metadata']), SCENE_DEFAULTS);
  const canonical: SceneFile = {
    ...ALWAYS_STATED,
    ...settings,
    // Not the camera that the artist happened to be looking through.
    activeCameraID: player?.id ?? settings.activeCameraID,
    clearColor: [...numbersOf(settings.clearColor ?? ALWAYS_STATED.clearColor), 1].slice(0, 4),
    metadata: { ...stated, cafeSchema: SCHEMA_VERSION, imageProcessing: imageProcessing(file, stated) },
    cameras: file.cameras.map((camera) => tidyNode(camera, BABYLON_DEFAULTS.camera)),
    lights: file.lights.map(tidyLight),
    shadowGenerators: file.shadowGenerators
      .map((generator): JsonObject => ({ ...trim(generator, {}), renderList: generator.renderList }))
      .sort((a, b) => byText(textOf(a.lightId), textOf(b.lightId))),
    materials: file.materials.filter(({ id }) => worn.has(id)).map(tidyMaterial),
    multiMaterials,
    transformNodes: file.transformNodes
      .filter(({ name }) => name !== CONTROLLER_NODE)
      .map((node) => tidyNode(node, BABYLON_DEFAULTS.group)),
    meshes,
    geometries: file.geometries,
  };
  for (const list of SCENE_LISTS) canonical[list].sort((a, b) => byText(idOf(a), idOf(b)));
  resetSwitches(canonical, isStockExport);
  return canonical;
}
