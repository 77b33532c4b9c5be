import type { SceneReport } from './check/SceneReport';

/** What the editor page and the development server agree on. */
export const API_PATH = '/editor-api/';
export const SCENES_PATH = '/scenes/';

/** The largest request that the server takes, and so the largest scene or picture. */
export const SIZE_LIMIT_MB = 32;

/** Of a scene file that does not exist. */
export const NO_REVISION = 'none';

const LONGEST_ID = 40;

/** A café's name as a file's, and as its `?cafe=`. Empty if it has no letters or digits. */
export function cafeIdOf(name: string): string {
  return [...(name.normalize().match(/[\p{L}\p{N}]+/gu) ?? []).join('-').toLowerCase()]
    .slice(0, LONGEST_ID)
    .join('')
    .replace(/-$/, '');
}

/** The name's own id, or else the first numbered one that is not taken. */
export function freeCafeId(name: string, taken: readonly string[]): string {
  let id = cafeIdOf(name) || 'cafe';
  const stem = [...id.replace(/-\d+$/, '')];
  for (let count = 2; taken.includes(id); count++)
    id = cafeIdOf(`${stem.slice(0, LONGEST_ID - `-${count}`.length).join('')}-${count}`);
  return id;
}

export const SCENE_FILES = {
  scene: 'cafe.babylon',
  draft: 'cafe.draft.babylon',
  olderDraft: 'cafe.older.draft.babylon',
  previous: 'cafe.previous.babylon',
} as const;
export type Version = keyof typeof SCENE_FILES;

/** When each version was written, in milliseconds since 1970. One that does not exist is absent. */
export type VersionTimes = Partial<Record<Version, number>>;

export interface SaveResult {
  /** A scene that cannot be played, or one whose file has changed on disk, is kept as the draft. */
  readonly outcome: 'saved' | 'problems' | 'conflict';
  /** Of the scene file as it now is on disk. */
  readonly revision: string;
  readonly report: SceneReport;
  /** The scene file's name. */
  readonly file: string;
}
