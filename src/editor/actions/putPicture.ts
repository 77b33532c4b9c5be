import { imageMeta } from 'image-meta';
import { refuseOver } from '../../cafe/archive/ArchiveError';
import { MB } from '../../cafe/archive/limits';
import type { Editor } from '../Editor';
import { pictureType } from '../format/pictures';
import { coverWithPicture, isFrame, layingOf } from '../layout/coverWithPicture';
import type { Notice } from '../Notice';
import { shrinkPicture } from '../props/shrinkPicture';
import { SIZE_LIMIT_MB } from '../protocol';

/** In pixels. */
const LONGEST_SIDE = 1024;

/** A frame shows it whole, and any other surface tiles it. */
export async function putPicture(editor: Editor, id: string, chosen: File): Promise<Notice> {
  refuseOver(SIZE_LIMIT_MB, chosen.size / MB, 'MB');
  const original = new Uint8Array(await chosen.arrayBuffer());
  if (!pictureType(original)) throw new Error(`"${chosen.name}" is not a PNG, JPEG or WebP picture.`);
  const bytes = await shrinkPicture(original, LONGEST_SIDE);
  const path = await editor.desk.workspace.storePicture(chosen.name.replace(/\.\w+$/, ''), bytes);
  // A phone stores an upright photograph on its side, with a note to turn it.
  const { width, height, orientation = 1 } = imageMeta(bytes);
  const aspect = orientation > 4 ? height / width : width / height;
  editor.replace((file) => {
    const mesh = file.meshes.find((entry) => entry.id === id);
    const { tile = isFrame(mesh) ? null : 1 } =
      layingOf(file.materials.find((material) => material.id === mesh?.materialId)) ?? {};
    return coverWithPicture(file, id, path, { tile, aspect });
  });
  return { intent: 'success', text: `The picture is on, in ${Math.ceil(bytes.length / 1000)} KB.` };
}
