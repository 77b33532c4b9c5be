import type { JsonObject, SceneFile } from '../../cafe/schema/sceneFile';

/** A prop on its own, in canonical form: one root mesh at the origin, with its parts as children. */
export interface PropFile {
  readonly file: SceneFile;
  readonly root: JsonObject;
  /** The ids of its meshes that cast shadows. */
  readonly casters: readonly string[];
}

/** An edited scene, and the node to select in it. */
export interface Edit {
  readonly file: SceneFile;
  readonly selectedId: string;
}
