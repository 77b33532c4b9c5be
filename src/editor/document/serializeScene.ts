import { SceneSerializer } from '@babylonjs/core/Misc/sceneSerializer';
import type { Scene } from '@babylonjs/core/scene';
import { type JsonObject, nodesOf, objectsIn, SCENE_LISTS, type SceneFile } from '../../cafe/schema/sceneFile';
import { toJson } from '../format/json';

/** What the inspector's Export would write, without the trip through text that its vertices do not need. */
export function serializeScene(scene: Scene): SceneFile {
  const { geometries, ...rest } = SceneSerializer.Serialize(scene) as JsonObject;
  const json = toJson(rest);
  for (const list of SCENE_LISTS) json[list] = objectsIn(json[list]);
  json.geometries = geometries;
  const file = json as SceneFile;
  // Babylon writes a light, camera or group as disabled when only its parent is.
  const switches = new Map(scene.getNodes().map((node) => [node.uniqueId, node.isEnabled(false)]));
  for (const node of nodesOf(file)) node.isEnabled = switches.get(Number(node.uniqueId)) ?? node.isEnabled;
  return file;
}
