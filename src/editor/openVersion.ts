import { IGNORED_LISTS } from '../cafe/loading/buildScene';
import { parseSceneFile } from '../cafe/schema/parseSceneFile';
import type { SceneFile } from '../cafe/schema/sceneFile';
import { fileProblems } from './check/fileProblems';
import { loadablePart } from './check/loadablePart';
import { canonicalForm } from './format/canonicalForm';
import type { Notice } from './Notice';
import { SCENE_FILES, type Version } from './protocol';
import { server } from './server';

export interface Opened {
  readonly version: Version;
  /** In canonical form. */
  readonly file: SceneFile;
  /** Of the scene file on disk at this moment, whichever version was opened. */
  readonly revision: string;
  /** What was set aside because the game cannot load it. */
  readonly setAside: readonly string[];
}

export const VERSION_NAMES: Record<Version, string> = {
  scene: 'the saved scene',
  draft: 'the draft',
  previous: 'the previous save',
};

export function openingNotice({ version, setAside }: Opened): Notice {
  const opened = `Opened ${VERSION_NAMES[version]}.`;
  if (setAside.length > 0)
    return { intent: 'warning', text: `${opened} Set aside, and gone once you save:`, list: setAside };
  return { intent: 'info', text: version === 'scene' ? opened : `${opened} Saving makes it the scene.` };
}

export async function openVersion(version: Version): Promise<Opened> {
  const { contents, revision } = await server.readCurrent();
  if (version === 'scene' && !contents) throw new Error(`There is no ${SCENE_FILES.scene} in the scenes folder.`);
  const whole = canonicalForm(version === 'scene' && contents ? parseSceneFile(contents) : await server.read(version));
  const file = canonicalForm(loadablePart(whole));
  for (const list of IGNORED_LISTS) file[list] = undefined;
  const messagesOf = (scene: SceneFile): string[] => fileProblems(scene, () => undefined).map(({ message }) => message);
  const remaining = messagesOf(file);
  return { version, file, revision, setAside: messagesOf(whole).filter((message) => !remaining.includes(message)) };
}
