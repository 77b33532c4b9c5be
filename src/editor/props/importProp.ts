import { Matrix } from '@babylonjs/core/Maths/math.vector';
import { Mesh } from '@babylonjs/core/Meshes/mesh';
import type { Scene } from '@babylonjs/core/scene';
import { buildScene, IGNORED_LISTS } from '../../cafe/loading/buildScene';
import { parseSceneFile } from '../../cafe/schema/parseSceneFile';
import { isJsonObject, type JsonObject, nodesOf, objectsIn, type SceneFile } from '../../cafe/schema/sceneFile';
import { messageOf } from '../../text/messageOf';
import type { PropFile } from '../edits/PropFile';
import { canonicalForm } from '../format/canonicalForm';
import { Fingerprint } from '../format/Fingerprint';
import { listOf, textOf, without } from '../format/json';
import { embeddedPicture, pictureType, type StorePicture, texturesOf } from '../format/pictures';
import { withScratchEngine } from '../format/scratchEngine';
import { addContactShadow } from '../kit/addContactShadow';
import { type ChosenFile, findCompanion } from './findCompanion';
import { joinMeshes } from './joinMeshes';
import { plainMaterial } from './plainMaterial';
import { propFileOf } from './propFileOf';
import { readDelayedShapes } from './readDelayedShapes';
import { readGlb } from './readGlb';
import { withoutTextures } from './withoutTextures';

export interface Import {
  readonly prop: PropFile;
  /** Each thing in the file that the prop lacks, as a phrase. */
  readonly leftOut: readonly string[];
}

/** In metres. A model outside these was made in other units, and is brought to a size that can be seen and handled. */
const SIZE = { least: 0.02, most: 6, fitted: 1 };
const NOT_PROPS = [...IGNORED_LISTS, 'lights', 'cameras', 'skeletons', 'morphTargetManagers', 'animationGroups'];
const MESH_KEYS = [
  ...['name', 'id', 'parentId', 'position', 'rotation', 'rotationQuaternion', 'scaling', 'localMatrix', 'pivotMatrix'],
  ...['isEnabled', 'isVisible', 'geometryId', 'subMeshes', 'materialId', 'sideOrientation', 'hasVertexAlpha'],
];

function named(kind: string, entries: readonly JsonObject[]): string[] {
  const names = entries.flatMap(({ name }) => (name ? [`"${name}"`] : []));
  return entries.length > 0 ? [`${kind} (${names.join(', ') || entries.length})`] : [];
}

function describeLeftOut(file: SceneFile): string[] {
  const nodes = nodesOf(file);
  const words = (list: string): string => list.replace(/[A-Z]/g, (capital) => ` ${capital.toLowerCase()}`);
  const hasData = ({ metadata }: JsonObject): boolean =>
    isJsonObject(metadata) && Object.keys(metadata).some((key) => key !== 'gltf');
  return [
    ...NOT_PROPS.flatMap((list) => named(words(list), objectsIn(file[list]))),
    ...named("shadow generators, as the prop casts the café's own shadows", file.shadowGenerators),
    ...named(
      'animations',
      nodes.filter((node) => listOf(node.animations).length > 0),
    ),
    ...named(
      'thin instances',
      file.meshes.filter((mesh) => mesh.thinInstances),
    ),
    ...named('roles and other metadata', nodesOf({ ...file, lights: [], cameras: [] }).filter(hasData)),
    ...(file.environmentTexture ? ['the environment texture'] : []),
  ];
}

async function takeMaterial(
  source: JsonObject,
  files: readonly ChosenFile[],
  store: StorePicture,
  notes: string[],
): Promise<JsonObject> {
  const material = structuredClone(without(plainMaterial(source, notes), ['metadata']));
  const lost = new Set<JsonObject>();
  for (const texture of texturesOf(material)) {
    const companion = findCompanion(files, textOf(texture.name));
    const bytes = embeddedPicture(texture) ?? companion?.bytes;
    if (bytes && pictureType(bytes) && !texture.isCube) {
      const name = await store(companion?.name.replace(/\.\w+$/, '') ?? textOf(material.name), bytes);
      Object.assign(texture, { name, url: undefined, base64String: undefined, metadata: undefined });
    } else {
      const cure = bytes ? 'it is not a flat PNG, JPEG or WebP picture' : 'choose it together with the model';
      notes.push(`the texture "${textOf(texture.name).slice(0, 80)}" of "${material.name}": ${cure}`);
      lost.add(texture);
    }
  }
  return withoutTextures(material, (texture) => lost.has(texture));
}

/** By what it looks like, so that importing a model twice adds no draw call, and two "Material.001"s stay apart. */
function renameMaterials(scene: Scene, materials: readonly JsonObject[]): void {
  for (const entry of materials) {
    const fingerprint = new Fingerprint();
    for (const character of JSON.stringify(without(entry, ['id']))) fingerprint.add(character.charCodeAt(0));
    const material = scene.getMaterialById(textOf(entry.id));
    if (material) material.id = `import/${fingerprint}`;
  }
}

function standOnOrigin(root: Mesh, notes: string[]): void {
  const { minimum, center, extendSize } = root.getBoundingInfo().boundingBox;
  const size = 2 * Math.max(...extendSize.asArray());
  if (!(size > 0 && Number.isFinite(size))) throw new Error('Its shapes have no size.');
  const scale = size < SIZE.least || size > SIZE.most ? SIZE.fitted / size : 1;
  if (scale !== 1) notes.push(`its size: it was ${Number(size.toPrecision(3))} m across, and is now ${SIZE.fitted} m`);
  const shift = Matrix.Translation(-center.x, -minimum.y, -center.z);
  root.bakeTransformIntoVertices(shift.multiply(Matrix.Scaling(scale, scale, scale)));
  root.refreshBoundingInfo();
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
  const root = joinMeshes(name, [first, ...others]);
  for (const node of [...scene.rootNodes]) if (node !== root) node.dispose();
  standOnOrigin(root, notes);
  root.metadata = { collider: 'box' };
  addContactShadow(root).position.setAll(0);
  return { ...propFileOf(root), casters: [root.id] };
}

async function convert(model: ChosenFile, files: readonly ChosenFile[], store: StorePicture): Promise<Import> {
  const notes: string[] = [];
  const read = /\.glb$/i.test(model.name) ? await readGlb(model, files, notes) : parseSceneFile(model.bytes);
  notes.push(...describeLeftOut(read));
  const source = canonicalForm(readDelayedShapes(read, files, notes));
  const materials: JsonObject[] = [];
  for (const material of source.materials) materials.push(await takeMaterial(material, files, store, notes));
  const bare = (node: JsonObject): JsonObject => Object.fromEntries(MESH_KEYS.map((key) => [key, node[key]]));
  const shapes: SceneFile = {
    useRightHandedSystem: source.useRightHandedSystem,
    geometries: source.geometries,
    meshes: source.meshes.map(bare),
    // A mesh may hang from a light or a camera, whose place it must keep.
    transformNodes: [...source.transformNodes, ...source.lights, ...source.cameras].map(bare),
    multiMaterials: source.multiMaterials,
    materials,
    lights: [],
    cameras: [],
    shadowGenerators: [],
  };
  const prop = await withScratchEngine(async (engine) => {
    const scene = await buildScene(engine, shapes, '');
    renameMaterials(scene, materials);
    return assemble(model.name.normalize().replace(/(\.(glb|gltf|babylon))+$/i, '') || 'Model', scene, source, notes);
  });
  return { prop, leftOut: [...new Set(notes)] };
}

/** Makes a prop of the one `.glb` or `.babylon` among `files`. The others are its textures and shapes. */
export async function importProp(files: readonly ChosenFile[], store: StorePicture): Promise<Import> {
  const [model, second] = files.filter(({ name }) => /\.(glb|babylon)$/i.test(name));
  if (!model) throw new Error('Choose a .glb or .babylon file, together with its textures.');
  if (second) throw new Error(`Choose one model at a time, not both ${model.name} and ${second.name}.`);
  return convert(model, files, store).catch((cause: unknown) => {
    throw new Error(`${model.name} was not imported. ${messageOf(cause)}`, { cause });
  });
}
