import { readCafeArchive } from '../../cafe/archive/cafeArchive';
import { sealScene } from '../../cafe/archive/sealScene';
import { readMarks } from '../../cafe/schema/readMarks';
import { nodesOf } from '../../cafe/schema/sceneFile';
import { messageOf } from '../../text/messageOf';
import type { PropFile } from '../edits/PropFile';
import { canonicalForm } from '../format/canonicalForm';
import { type Pictured, type StorePicture, storePictures } from '../format/pictures';
import { gltfScene } from '../gltf/gltfScene';
import { type MakeDraco, readGltf } from '../gltf/readGltf';
import { withZipsOpened } from './chosenFiles';
import type { ChosenFile } from './findCompanion';
import type { Model } from './fitModel';
import { joinModel } from './joinModel';
import { readBabylon } from './readBabylon';

export interface Import {
  readonly prop: PropFile;
  /** Each thing in the file that the prop lacks, as a phrase. */
  readonly leftOut: readonly string[];
}

/** What some files turned out to be. Nothing has been stored yet. */
export type Arrival = { readonly name: string; readonly leftOut: readonly string[] } & (
  { readonly model: Model } | { readonly cafe: Pictured }
);

/** Shops put one model into a zip in several formats. The first of these is taken. */
const FORMATS = ['cafe', 'glb', 'gltf', 'babylon'];

function nameOf({ name }: ChosenFile): string {
  return name.normalize().replace(/^.*\/|(\.(glb|gltf|babylon|cafe))+$/gi, '') || 'Model';
}

function mainFileOf(files: readonly ChosenFile[]): ChosenFile {
  const [model, ...others] = FORMATS.flatMap((format) =>
    files.filter(({ name }) => name.toLowerCase().endsWith(`.${format}`)),
  );
  if (!model)
    throw new Error(
      'Choose a .glb, .gltf or .babylon file together with its other files, or a zip or a folder that holds them.',
    );
  const second = others.find((other) => nameOf(other) !== nameOf(model));
  if (second) throw new Error(`Choose one model at a time, not both ${model.name} and ${second.name}.`);
  return model;
}

async function read(main: ChosenFile, files: readonly ChosenFile[], makeDraco?: MakeDraco): Promise<Arrival> {
  const [name, notes, propNotes] = [nameOf(main), [] as string[], [] as string[]];
  if (/\.cafe$/i.test(main.name)) {
    const archive = readCafeArchive(main.bytes);
    sealScene(archive);
    return { name, leftOut: [], cafe: archive };
  }
  const isBabylon = /\.babylon$/i.test(main.name);
  const scene = isBabylon
    ? readBabylon(main, files, notes, propNotes)
    : gltfScene(await readGltf(main, files, notes, makeDraco), notes);
  const pictured = { file: canonicalForm(scene.file), pictures: scene.pictures };
  const hasSpawn = nodesOf(scene.file).some(({ metadata }) => readMarks(metadata).marks.role === 'spawn');
  if (hasSpawn && (isBabylon || ('isCafe' in scene && scene.isCafe)))
    return { name, leftOut: [...new Set(notes)], cafe: pictured };
  const model = await joinModel(name, pictured, notes);
  return { name, model, leftOut: [...new Set([...propNotes, ...notes])] };
}

/** Reads the one model or café among `chosen`. The others are its pictures and shapes. */
export async function readArrival(chosen: readonly ChosenFile[], makeDraco?: MakeDraco): Promise<Arrival> {
  const files = withZipsOpened(chosen);
  const main = mainFileOf(files);
  return read(main, files, makeDraco).catch((cause: unknown) => {
    throw new Error(`${main.name} was not imported. ${messageOf(cause)}`, { cause });
  });
}

export async function storeModel({ prop, pictures }: Model, store: StorePicture): Promise<PropFile> {
  return { ...prop, file: await storePictures({ file: prop.file, pictures }, store) };
}

/** Makes a prop of a model, at its full detail. */
export async function importProp(
  files: readonly ChosenFile[],
  store: StorePicture,
  makeDraco?: MakeDraco,
): Promise<Import> {
  const arrival = await readArrival(files, makeDraco);
  if ('cafe' in arrival) throw new Error(`"${arrival.name}" is a whole café. Open it as one.`);
  return { prop: await storeModel(arrival.model, store), leftOut: arrival.leftOut };
}
