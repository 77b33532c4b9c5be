import type { Editor, Fitting } from '../Editor';
import type { Notice } from '../Notice';
import { type Picked, readPicked } from '../props/chosenFiles';
import { DETAILS, fitModel, type Model, PROP_SHARE, weightOf } from '../props/fitModel';
import { readArrival, storeModel } from '../props/importProp';
import { shrinkPicture } from '../props/shrinkPicture';
import { adoptCafe } from './cafes';

async function draco(): Promise<unknown> {
  return (await import(/* webpackChunkName: "draco" */ '../gltf/dracoDecoder')).dracoDecoder();
}

export async function takeModel(editor: Editor, { name, leftOut }: Fitting, fitted: Model): Promise<Notice> {
  const prop = await storeModel(fitted, (label, bytes) => editor.desk.workspace.storePicture(label, bytes));
  editor.add(prop);
  editor.imported.push(prop);
  if (leftOut.length === 0) return { intent: 'success', text: `Imported "${name}" whole.` };
  return { intent: 'warning', text: `Imported "${name}", without:`, list: leftOut };
}

/** A light model is added at once, a heavy one is shown for fitting, and a whole café is opened. */
export function bringIn(editor: Editor, picked: readonly Picked[] | Promise<readonly Picked[]>): void {
  editor.tell({ intent: 'info', text: 'Reading…' });
  editor.run(async () => {
    const arrival = await readArrival(await readPicked(await picked), draco);
    if ('cafe' in arrival) return adoptCafe(editor, arrival.name, arrival.cafe, arrival.leftOut);
    const { triangles, kilobytes } = weightOf(arrival.model);
    if (triangles <= PROP_SHARE.triangles && kilobytes <= PROP_SHARE.kilobytes)
      return takeModel(editor, arrival, await fitModel(arrival.model, DETAILS[6], shrinkPicture));
    editor.fitting = arrival;
    editor.tell(undefined);
    return undefined;
  });
}
