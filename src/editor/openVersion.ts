import { IGNORED_LISTS } from '../cafe/loading/buildScene';
import { parseSceneFile } from '../cafe/schema/parseSceneFile';
import type { SceneFile } from '../cafe/schema/sceneFile';
import { fileProblems } from './check/fileProblems';
import { loadablePart } from './check/loadablePart';
import { canonicalForm } from './format/canonicalForm';
import type { Notice } from './Notice';
import { SCENE_FILES, type Version, type VersionTimes } from './protocol';
import { server } from './server';

export interface Opened {
  readonly version: Version;
  /** In canonical form. */
  readonly file: SceneFile;
  /** Of the scene file on disk at this moment, whichever version was opened. */
  readonly revision: string;
  /** What was set aside because the game cannot load it. */
  readonly setAside: readonly string[];
  readonly times: VersionTimes;
}

export const VERSION_NAMES: Record<Version, string> = {
  scene: 'the saved scene',
  draft: 'the draft',
  olderDraft: 'the older draft',
  previous: 'the previous save',
};

/** A warning wherever going on could lose work. */
export function openingNotice({ version, setAside, times }: Opened): Notice {
  const [opened, saved, draft] = [times[version] ?? 0, times.scene ?? 0, times.draft ?? 0];
  const warnings = [
    version === 'scene' && draft > saved && 'A newer draft is under Versions.',
    version !== 'scene' && saved > opened && 'The saved scene is newer, and saving replaces it.',
    setAside.length > 0 && 'Set aside, and gone once you save:',
  ].filter(Boolean);
  const text = [`Opened ${VERSION_NAMES[version]}.`, ...warnings].join(' ');
  if (warnings.length > 0) return { intent: 'warning', text, list: setAside };
  return { intent: 'info', text: version === 'scene' ? text : `${text} Saving replaces the saved scene with it.` };
}

export async function openVersion(version: Version): Promise<Opened> {
  const { contents, revision } = await server.readCurrent();
  if (version === 'scene' && !contents) throw new Error(`There is no ${SCENE_FILES.scene} in the scenes folder.`);
  const whole = canonicalForm(version === 'scene' && contents ? parseSceneFile(contents) : await server.read(version));
  const file = canonicalForm(loadablePart(whole));
  for (const list of IGNORED_LISTS) file[list] = undefined;
  const messagesOf = (scene: SceneFile): string[] => fileProblems(scene, () => undefined).map(({ message }) => message);
  const remaining = messagesOf(file);
  const setAside = messagesOf(whole).filter((message) => !remaining.includes(message));
  return { version, file, revision, setAside, times: await server.versions() };
}
