import { LoadAssetContainer } from '@babylonjs/core/Loading/Plugins/babylonFileLoader.pure';
import type { AbstractMesh } from '@babylonjs/core/Meshes/abstractMesh';
import type { Scene } from '@babylonjs/core/scene';
import { applySettings } from '../../cafe/loading/applySettings';
import { isJsonObject, type Json, type JsonObject, nodesOf, type SceneFile } from '../../cafe/schema/sceneFile';
import { BABYLON_DEFAULTS } from '../format/babylonDefaults';
import { idOf, listOf, sameJson, textOf, without } from '../format/json';
import { geometriesOf } from '../format/shareGeometries';

/** The ids of what is new, gone or different. */
function changedIds(before: readonly JsonObject[], after: readonly JsonObject[]): Set<string> {
  const old = new Map(before.map((entry) => [idOf(entry), entry]));
  const changed = new Set(old.keys());
  for (const entry of after) {
    if (sameJson(old.get(idOf(entry)), entry)) changed.delete(idOf(entry));
    else changed.add(idOf(entry));
  }
  return changed;
}

function restoreSettings(scene: Scene, file: SceneFile, rootUrl: string): void {
  const metadata = structuredClone(isJsonObject(file.metadata) ? file.metadata : {});
  const stated = isJsonObject(metadata.imageProcessing) ? metadata.imageProcessing : {};
  const usual = Object.entries(BABYLON_DEFAULTS.imageProcessing).map(([key, value]) => [key.replace(/^_/, ''), value]);
  const imageProcessing = { ...(Object.fromEntries(usual) as JsonObject), ...stated };
  applySettings(scene, { ...file, metadata: { imageProcessing } }, rootUrl);
  scene.imageProcessingConfiguration.onUpdateParameters.notifyObservers(scene.imageProcessingConfiguration);
  scene.metadata = metadata;
}

/** What was kept may have pointed at something that was made anew. */
function relink(scene: Scene, file: SceneFile): void {
  const nodes = new Map(scene.getNodes().map((node) => [node.id, node]));
  const meshes = new Map(scene.meshes.map((mesh) => [mesh.id, mesh]));
  const meshesIn = (ids: Json | undefined): AbstractMesh[] => listOf(ids).flatMap((id) => meshes.get(textOf(id)) ?? []);
  for (const entry of nodesOf(file)) {
    const node = nodes.get(idOf(entry));
    const parent = nodes.get(textOf(entry.parentId)) ?? null;
    // The explorer rebuilds its tree at every assignment, even of the same parent.
    if (node && node.parent !== parent) node.parent = parent;
    const mesh = meshes.get(idOf(entry));
    if (mesh && !mesh.isAnInstance) mesh.material = scene.getLastMaterialById(textOf(entry.materialId), true);
  }
  for (const entry of file.lights) {
    const light = scene.getLightById(idOf(entry));
    if (light && entry.excludedMeshesIds) light.excludedMeshes = meshesIn(entry.excludedMeshesIds);
    if (light && entry.includedOnlyMeshesIds) light.includedOnlyMeshes = meshesIn(entry.includedOnlyMeshesIds);
  }
  for (const generator of file.shadowGenerators) {
    const shadowMap = scene.getLightById(textOf(generator.lightId))?.getShadowGenerator()?.getShadowMap();
    if (shadowMap) shadowMap.renderList = meshesIn(generator.renderList);
  }
}

/**
 * Turns a live scene that is `from` into `to`, both canonical, by making anew only what differs. Undo, reopening and
 * every edit go this way, so they cover whatever the file can hold.
 */
export function applyScene(scene: Scene, from: SceneFile, to: SceneFile, rootUrl: string): void {
  const nodes = changedIds(nodesOf(from), nodesOf(to));
  const materials = changedIds(from.materials, to.materials);
  const multisChanged = materials.size > 0 || !sameJson(from.multiMaterials, to.multiMaterials);
  const [oldShadows, newShadows] = [from, to].map((file) =>
    file.shadowGenerators.map((g) => without(g, ['renderList'])),
  );
  const shadowsChanged = !sameJson(oldShadows, newShadows) || !sameJson(from.lights, to.lights);
  const environmentChanged = !sameJson(from.environmentTexture, to.environmentTexture);

  // Instances go with their source, and come back as the meshes that the file holds for them.
  for (const mesh of scene.meshes) if (mesh.isAnInstance) nodes.add(mesh.id);
  if (shadowsChanged) for (const light of scene.lights) light.getShadowGenerator()?.dispose();
  for (const node of scene.getNodes()) if (nodes.has(node.id) && !node.doNotSerialize) node.dispose(true);
  if (multisChanged) for (const multi of [...scene.multiMaterials]) multi.dispose();
  for (const material of scene.materials.filter(({ id }) => materials.has(id))) material.dispose();
  if (environmentChanged) scene.environmentTexture = null;

  const changed = (entries: readonly JsonObject[]): JsonObject[] => entries.filter((entry) => nodes.has(idOf(entry)));
  const shapes = new Set(changed(to.meshes).map((mesh) => mesh.geometryId));
  const missing = geometriesOf(to).filter((shape) => shapes.has(shape.id) && !scene.getGeometryById(idOf(shape)));
  // Babylon keeps the arrays and objects that it is given, and the inspector then edits them in place.
  const additions = structuredClone({
    cameras: changed(to.cameras),
    lights: changed(to.lights),
    transformNodes: changed(to.transformNodes),
    meshes: changed(to.meshes),
    geometries: { vertexData: missing },
    materials: to.materials.filter((material) => materials.has(idOf(material))),
    multiMaterials: multisChanged ? to.multiMaterials : [],
    shadowGenerators: shadowsChanged ? to.shadowGenerators : [],
    environmentTexture: environmentChanged ? to.environmentTexture : null,
    environmentIntensity: to.environmentIntensity ?? 1,
  });
  LoadAssetContainer(scene, additions, rootUrl, undefined, true);
  relink(scene, to);
  restoreSettings(scene, to, rootUrl);
}
