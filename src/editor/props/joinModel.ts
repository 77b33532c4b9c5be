import { Color3 } from '@babylonjs/core/Maths/math.color';
import { Matrix, Vector3 } from '@babylonjs/core/Maths/math.vector';
import { Mesh } from '@babylonjs/core/Meshes/mesh';
import type { Scene } from '@babylonjs/core/scene';
import { refuseOver } from '../../cafe/archive/ArchiveError';
import { addContactShadow } from '../../cafe/kit/addContactShadow';
import { buildScene } from '../../cafe/loading/buildScene';
import type { JsonObject, SceneFile } from '../../cafe/schema/sceneFile';
import { Fingerprint, fingerprintOf } from '../../common/Fingerprint';
import type { PropFile } from '../edits/PropFile';
import { idOf, numbersOf, textOf, without } from '../format/json';
import { type Pictured, texturesOf } from '../format/pictures';
import { withScratchEngine } from '../format/scratchEngine';
import { addBulbs, type Bulb } from './addBulbs';
import { MODEL_LIMITS } from './chosenFiles';
import type { Model } from './fitModel';
import { joinMeshes } from './joinMeshes';
import { named } from './named';
import { propFileOf } from './propFileOf';

/** In metres. A model outside these was made in other units, and is brought to a size that can be seen and handled. */
const SIZE = { least: 0.02, most: 6, fitted: 1 };
const MESH_KEYS = [
  ...['name', 'id', 'parentId', 'position', 'rotation', 'rotationQuaternion', 'scaling', 'localMatrix', 'pivotMatrix'],
  ...['isEnabled', 'isVisible', 'geometryId', 'subMeshes', 'materialId', 'sideOrientation', 'hasVertexAlpha'],
];

/** Babylon's numbers for a point light and a spotlight. */
const LAMP_TYPES = [0, 2];

/** By what it looks like, so that importing a model twice adds no draw call, and two "Material.001"s stay apart. */
function renameMaterials(scene: Scene, { file, pictures }: Pictured): void {
  for (const entry of file.materials) {
    const shown = texturesOf(entry).map(({ name }) => fingerprintOf(pictures.get(textOf(name)) ?? new Uint8Array()));
    const fingerprint = new Fingerprint();
    for (const character of JSON.stringify([without(entry, ['id']), shown])) fingerprint.add(character.charCodeAt(0));
    const material = scene.getMaterialById(textOf(entry.id));
    if (material) material.id = `import/${fingerprint}`;
  }
}

/** Gives the move that it made. */
function standOnOrigin(root: Mesh, notes: string[]): Matrix {
  const { minimum, center, extendSize } = root.getBoundingInfo().boundingBox;
  const size = 2 * Math.max(...extendSize.asArray());
  if (!(size > 0 && Number.isFinite(size))) throw new Error('Its shapes have no size.');
  const scale = size < SIZE.least || size > SIZE.most ? SIZE.fitted / size : 1;
  if (scale !== 1) notes.push(`its size: it was ${Number(size.toPrecision(3))} m across, and is now ${SIZE.fitted} m`);
  const shift = Matrix.Translation(-center.x, -minimum.y, -center.z);
  const move = shift.multiply(Matrix.Scaling(scale, scale, scale));
  root.bakeTransformIntoVertices(move).refreshBoundingInfo();
  return move;
}

function lampsOf(scene: Scene, { lights }: SceneFile): Bulb[] {
  return lights
    .filter(({ type }) => LAMP_TYPES.includes(Number(type)))
    .map((light) => ({
      name: textOf(light.name),
      place: scene.getNodeById(idOf(light))?.computeWorldMatrix(true).getTranslation() ?? Vector3.Zero(),
      colour: Color3.FromArray(numbersOf(light.diffuse ?? [1, 1, 1])),
    }));
}

function assemble(name: string, scene: Scene, source: SceneFile, notes: string[]): PropFile {
  const isLines = (mesh: Mesh): boolean =>
    (mesh.material?.fillMode ?? 0) > 1 || source.meshes.some(({ id, type }) => id === mesh.id && type === 'LinesMesh');
  const shaped = scene.meshes.filter((mesh): mesh is Mesh => mesh instanceof Mesh && mesh.getTotalVertices() > 0);
  const taken = shaped.filter((mesh) => mesh.isVisible && mesh.isEnabled() && !isLines(mesh));
  const skipped = shaped.filter((mesh) => !taken.includes(mesh)).map((mesh) => ({ name: mesh.name }));
  notes.push(...named('hidden meshes, lines, points and strips', skipped));
  const [first, ...others] = taken;
  if (!first) {
    const lacking = notes.filter((note) => /^(the shape|hidden)/.test(note));
    throw new Error(`It holds no visible shape.${lacking.map((note) => ` Not taken: ${note}.`).join('')}`);
  }
  refuseOver(
    MODEL_LIMITS.triangles,
    taken.reduce((sum, mesh) => sum + mesh.getTotalIndices() / 3, 0),
    'triangles',
  );
  const [mirror, lamps] = [Matrix.Scaling(1, 1, scene.useRightHandedSystem ? -1 : 1), lampsOf(scene, source)];
  const root = joinMeshes(name, [first, ...others]);
  for (const node of [...scene.rootNodes]) if (node !== root) node.dispose();
  const move = mirror.multiply(standOnOrigin(root, notes));
  root.metadata = { collider: 'box' };
  addContactShadow(root).position.setAll(0);
  const outside = addBulbs(
    root,
    lamps.map((lamp) => ({ ...lamp, place: Vector3.TransformCoordinates(lamp.place, move) })),
  );
  const unlit = source.lights.filter(({ type }) => !LAMP_TYPES.includes(Number(type)));
  notes.push(...named('lights', [...unlit, ...outside.map((lamp) => ({ name: lamp.name }))]));
  return { ...propFileOf(root), casters: [root.id] };
}

/** Joins a scene, in canonical form, into one prop. What is left out is added to `notes`. */
export function joinModel(name: string, { file: source, pictures }: Pictured, notes: string[]): Promise<Model> {
  const bare = (node: JsonObject): JsonObject => Object.fromEntries(MESH_KEYS.map((key) => [key, node[key]]));
  const shapes: SceneFile = {
    useRightHandedSystem: source.useRightHandedSystem,
    geometries: source.geometries,
    meshes: source.meshes.map(bare),
    // A mesh may hang from a light or a camera, whose place it must keep.
    transformNodes: [...source.transformNodes, ...source.lights, ...source.cameras].map(bare),
    multiMaterials: source.multiMaterials,
    materials: source.materials,
    lights: [],
    cameras: [],
    shadowGenerators: [],
  };
  return withScratchEngine(async (engine) => {
    const scene = await buildScene(engine, shapes, '');
    renameMaterials(scene, { file: source, pictures });
    return { prop: assemble(name, scene, source, notes), pictures };
  });
}
