import { RandomGUID } from '@babylonjs/core/Misc/guid';
import { readCafeArchive, writeCafeArchive } from '../../cafe/archive/cafeArchive';
import { sealScene } from '../../cafe/archive/sealScene';
import { DEFAULT_CAFE, readCafeName } from '../../cafe/schema/cafeName';
import { isJsonObject, type SceneFile } from '../../cafe/schema/sceneFile';
import { downloadBlob } from '../../platform/files';
import { messageOf } from '../../text/messageOf';
import { faultsIn } from '../check/SceneReport';
import type { Editor } from '../Editor';
import { canonicalText } from '../format/canonicalText';
import { type Pictured, pictureNames, storePictures } from '../format/pictures';
import { emptyRoom } from '../layout/emptyRoom';
import { leaveNotice } from '../leftNotice';
import type { Notice } from '../Notice';
import { cafeIdOf, freeCafeId, NO_REVISION } from '../protocol';
import { shippedCafe } from '../workspace/shipped';
import { withPictures } from '../workspace/withPictures';
import type { Workspace } from '../workspace/Workspace';

export const EMPTY_ROOM = 'an empty room';

function renamed(file: SceneFile, name: string): SceneFile {
  return { ...file, metadata: { ...(isJsonObject(file.metadata) ? file.metadata : {}), name: readCafeName({ name }) } };
}

export function goToCafe(id: string): void {
  location.assign(`?${new URLSearchParams({ cafe: id })}`);
}

async function freeId({ desk: { workspace } }: Editor, name: string): Promise<string> {
  const id = cafeIdOf(name);
  if (id === '') throw new Error('Type a name for the café first, with a letter or a digit in it.');
  if ((await workspace.cafeIds()).includes(id))
    throw new Error(`There is a café called "${id}" already. Type another name.`);
  return id;
}

export async function createCafe(workspace: Workspace, cafe: Pictured): Promise<void> {
  const file = await storePictures(cafe, (name, bytes) => workspace.storePicture(name, bytes));
  await workspace.save(file, NO_REVISION, RandomGUID());
}

/** @param from A shipped café's id, or `EMPTY_ROOM`. */
export async function newCafe(editor: Editor, name: string, from: string): Promise<undefined> {
  const [id, { file, pictures }] = [
    await freeId(editor, name),
    await shippedCafe(from === EMPTY_ROOM ? DEFAULT_CAFE : from),
  ];
  await createCafe(editor.desk.workspace.sibling(id), {
    file: renamed(from === EMPTY_ROOM ? emptyRoom(file) : file, name),
    pictures,
  });
  goToCafe(id);
}

export async function saveCafeAs(editor: Editor, name: string): Promise<undefined> {
  const id = await freeId(editor, name);
  const file = await editor.finishedFile();
  await createCafe(editor.desk.workspace.sibling(id), { file: renamed(file, name), pictures: new Map() });
  editor.document.markSaved(file);
  goToCafe(id);
}

/** A café from a file becomes a new one, so it can replace nothing. */
export async function adoptCafe(
  { desk: { workspace } }: Editor,
  name: string,
  cafe: Pictured,
  leftOut: readonly string[] = [],
): Promise<undefined> {
  const id = freeCafeId(name, await workspace.cafeIds());
  await createCafe(workspace.sibling(id), cafe);
  if (leftOut.length > 0) leaveNotice({ intent: 'warning', text: `Opened "${name}", without:`, list: leftOut });
  goToCafe(id);
}

export async function archiveOf(editor: Editor): Promise<Uint8Array<ArrayBuffer>> {
  const { file, pictures } = await withPictures(await editor.finishedFile(), editor.desk.workspace);
  return writeCafeArchive(canonicalText(file), pictures);
}

function fileNameOf({ document, desk }: Editor, extension: string): string {
  return `${cafeIdOf(readCafeName(document.file.metadata)?.en ?? '') || (desk.workspace.cafeId ?? DEFAULT_CAFE)}.${extension}`;
}

/** It is written whatever is wrong with it, since it may be the only way to keep the work. */
export async function exportCafe(editor: Editor): Promise<Notice> {
  const [bytes, name] = [await archiveOf(editor), fileNameOf(editor, 'cafe')];
  downloadBlob(name, new Blob([bytes]));
  const text = `Exported ${name}, ${Math.ceil(bytes.length / 1000).toLocaleString('en')} KB.`;
  const list: string[] = [];
  try {
    sealScene(readCafeArchive(bytes));
    await editor.desk.check();
    list.push(...(editor.desk.report ? faultsIn(editor.desk.report) : []).map(({ message }) => message));
  } catch (error) {
    list.push(messageOf(error));
  }
  if (list.length > 0) return { intent: 'warning', text: `${text} The game may refuse it until you mend this:`, list };
  return { intent: 'success', text: `${text} A friend opens it with "카페 열기" or "Open a file" in the game.` };
}

export async function exportGlb(editor: Editor): Promise<Notice> {
  const { writeGlb } = await import(/* webpackChunkName: "models" */ '../gltf/writeGlb');
  const name = fileNameOf(editor, 'glb');
  downloadBlob(
    name,
    new Blob([await writeGlb(await withPictures(await editor.finishedFile(), editor.desk.workspace))]),
  );
  return { intent: 'success', text: `Exported ${name}. From Blender, export it again with Custom Properties ticked.` };
}

export async function clearPictures({ document, desk, imported }: Editor): Promise<Notice> {
  const inUse = [...document.steps, ...imported.map(({ file }) => file)].flatMap(pictureNames);
  const list = await desk.workspace.clearPictures([...new Set(inUse)]);
  if (list.length > 0) return { intent: 'success', text: 'Cleared:', list };
  return {
    intent: 'info',
    text: 'Every picture is used by a café, one of its versions, or a step that can be undone.',
  };
}
