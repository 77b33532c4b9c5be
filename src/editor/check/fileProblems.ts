import { IGNORED_LISTS } from '../../cafe/loading/buildScene';
import { unsupportedClasses } from '../../cafe/loading/sceneClasses';
import { needsDecoder, texturesOf } from '../../cafe/loading/texturesOf';
import { type Json, type JsonObject, nodesOf, objectsIn, type SceneFile } from '../../cafe/schema/sceneFile';
import { DEFAULT_MATERIAL } from '../format/canonicalForm';
import { idOf, listOf, textOf } from '../format/json';
import { linkByIds } from '../format/linkByIds';
import { pictureType } from '../format/pictures';
import { geometriesOf } from '../format/shareGeometries';
import { isExternal } from './loadablePart';
import { type Problem, problemWith, sceneProblem } from './SceneReport';

/** A file that the scene names, by its path from the scene's folder. */
export type ReadAsset = (address: string) => Uint8Array | undefined;

const NUMBER_LISTS = [
  ...['position', 'rotation', 'rotationQuaternion', 'scaling', 'direction'],
  ...['clearColor', 'ambientColor', 'fogColor', 'groundColor', 'ambient', 'diffuse', 'specular', 'emissive'],
];

/** A problem with a material is shown on a mesh that wears it, as that is what an artist can find and select. */
function problemWithOwner(file: SceneFile, owner: string, fault: string): Problem {
  const material = file.materials.find(({ name }) => String(name) === owner);
  const multis = file.multiMaterials.filter(({ materials }) => listOf(materials).includes(material?.id ?? ''));
  const wearer = material && file.meshes.find((mesh) => [material, ...multis].some(({ id }) => id === mesh.materialId));
  if (wearer) return problemWith(wearer, `has the material "${owner}", which ${fault}`);
  return problemWith(nodesOf(file).find(({ name }) => name === owner) ?? { name: owner }, fault);
}

function addressFault(address: string, read: ReadAsset): string | undefined {
  const cure = 'Put the picture under the scenes folder, or upload it in the editor.';
  if (isExternal(address)) return `takes a texture from the external URL ${address}. ${cure}`;
  if (/^[/\\]|^[a-z]:|(^|[/\\])\.\.[/\\]/i.test(address))
    return `takes ${address} from outside the scenes folder. ${cure}`;
  if (needsDecoder(address)) return `uses ${address}, whose decoder is on another site. Save it as PNG, JPEG or WebP.`;
  const bytes = read(address);
  if (!bytes) return `uses the missing texture ${address}. ${cure} Letter case matters.`;
  if (/\.(png|jpe?g|webp)$/i.test(address) && !pictureType(bytes))
    return `uses ${address}, which is not a picture. Save it again.`;
  return undefined;
}

function hangsFromItself(node: JsonObject, byId: ReadonlyMap<string, JsonObject>): boolean {
  const above = new Set([byId.get(textOf(node.parentId))]);
  for (const ancestor of above) above.add(byId.get(textOf(ancestor?.parentId)));
  return above.has(node);
}

function linkProblems(file: SceneFile): Problem[] {
  const byId = new Map(nodesOf(file).map((node) => [idOf(node), node]));
  const materials = new Set([...file.materials, ...file.multiMaterials].map(idOf)).add(DEFAULT_MATERIAL);
  const delayed = new Set(geometriesOf(file).flatMap((shape) => (shape.delayLoadingFile ? idOf(shape) : [])));
  const faultsOf = (node: JsonObject): (string | false)[] => [
    textOf(node.parentId) !== '' &&
      !byId.has(textOf(node.parentId)) &&
      `hangs from "${node.parentId}", which is not in the file. Give it another parent.`,
    hangsFromItself(node, byId) && 'is its own ancestor. Remove its parentId from the file.',
    textOf(node.materialId) !== '' &&
      !materials.has(textOf(node.materialId)) &&
      `has the material "${node.materialId}", which is not in the file. Give it another.`,
    (Boolean(node.delayLoadingFile) || delayed.has(textOf(node.geometryId))) &&
      'keeps its shape in a separate file, which the game does not fetch. Import it as a prop instead.',
  ];
  return [
    ...nodesOf(file).flatMap((node) => faultsOf(node).flatMap((fault) => (fault ? problemWith(node, fault) : []))),
    ...file.shadowGenerators
      .filter(({ lightId }) => !byId.has(textOf(lightId)))
      .map(({ lightId }) =>
        sceneProblem(`Shadows belong to the light "${lightId}", which is not in the file. Restore it.`),
      ),
  ];
}

/** Babylon takes anything for a number, and then draws black or nothing. */
function numberProblems(file: SceneFile): Problem[] {
  const isSound = (value: Json): boolean =>
    [3, 4].includes(listOf(value).length) && listOf(value).every(Number.isFinite);
  return [file, ...nodesOf(file), ...file.materials].flatMap((entry) =>
    NUMBER_LISTS.filter((key) => !isSound(entry[key] ?? [0, 0, 0])).map((key) =>
      problemWithOwner(
        file,
        textOf(entry.name) || 'scene',
        `has the ${key} ${JSON.stringify(entry[key])}. Give it a list of three numbers.`,
      ),
    ),
  );
}

/** What the game would refuse, leave out or fail to find. */
export function fileProblems(source: SceneFile, read: ReadAsset): Problem[] {
  const file = linkByIds(source);
  const classes = unsupportedClasses(file).map(({ name, className }) =>
    problemWithOwner(
      file,
      name,
      `needs the unsupported class ${className}. Use a standard one in its place, or delete it.`,
    ),
  );
  const textures = texturesOf(file).flatMap(({ owner, addresses }) =>
    [...new Set(addresses)]
      .flatMap((address) => addressFault(address, read) ?? [])
      .map((fault) => problemWithOwner(file, owner, fault)),
  );
  const ignored = IGNORED_LISTS.flatMap((list) =>
    objectsIn(file[list]).map(({ name }) =>
      problemWith(
        { name: name ?? list },
        `is among the scene's ${list}, which are unsupported in the game. Delete it.`,
      ),
    ),
  );
  const mirrored = file.useRightHandedSystem
    ? [sceneProblem('The scene is right-handed, which mirrors the controls. Export it left-handed.')]
    : [];
  return [...classes, ...textures, ...ignored, ...mirrored, ...linkProblems(file), ...numberProblems(file)];
}
