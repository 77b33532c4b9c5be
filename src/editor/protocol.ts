import type { SceneReport } from './check/SceneReport';

/** What the editor page and the development server agree on. */
export const API_PATH = '/editor-api/';
export const SCENES_PATH = '/scenes/';

/** The largest request that the server takes, and so the largest scene or picture. */
export const SIZE_LIMIT_MB = 32;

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
  /** A scene with problems, or one whose file has changed on disk, is kept as the draft. */
  readonly outcome: 'saved' | 'problems' | 'conflict';
  /** Of the scene file as it now is on disk. */
  readonly revision: string;
  readonly report: SceneReport;
  /** The scene file's name. */
  readonly file: string;
}
