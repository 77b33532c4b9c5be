// Importing a light registers it with the parser that will make it.
import '@babylonjs/core/Lights/pointLight';
import '@babylonjs/core/Lights/spotLight';
import { type JsonObject, nodesOf, type SceneFile } from '../../cafe/schema/sceneFile';
import { claimName, idOf } from '../format/json';
import type { Edit } from './PropFile';

interface BareNode {
  readonly list: 'transformNodes' | 'lights' | 'cameras';
  /** Metres above the place that it is added at. */
  readonly height: number;
  readonly fields: JsonObject;
}

const WARM = { diffuse: [1, 0.82, 0.58], specular: [0, 0, 0], intensity: 0.6, range: 5 };

/** What can be added besides props, by name. */
export const BARE_NODES = {
  Marker: { list: 'transformNodes', height: 0, fields: {} },
  'Point light': { list: 'lights', height: 1.8, fields: { ...WARM, type: 0 } },
  Spotlight: {
    list: 'lights',
    height: 2.5,
    fields: { ...WARM, type: 2, direction: [0, -1, 0], angle: 1.2, exponent: 8 },
  },
  Camera: { list: 'cameras', height: 1.55, fields: { type: 'UniversalCamera', fov: 1, minZ: 0.1, maxZ: 400 } },
} satisfies Record<string, BareNode>;
export type BareNodeName = keyof typeof BARE_NODES;

export function insertBareNode(file: SceneFile, kind: BareNodeName, place: readonly number[]): Edit {
  const { list, height, fields } = BARE_NODES[kind];
  const name = claimName(kind, new Set(nodesOf(file).map(idOf)));
  const position = place.map((value, axis) => value + (axis === 1 ? height : 0));
  return { file: { ...file, [list]: [...file[list], { ...fields, name, id: name, position }] }, selectedId: name };
}
