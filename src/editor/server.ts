import { parseSceneFile } from '../cafe/schema/parseSceneFile';
import type { SceneFile } from '../cafe/schema/sceneFile';
import type { SceneReport } from './check/SceneReport';
import { API_PATH, type SaveResult, type Version, type VersionTimes } from './protocol';

async function request(route: string, init?: RequestInit): Promise<Response> {
  const response = await fetch(API_PATH + route, init).catch((cause: unknown) => {
    throw new Error('The server does not answer. Keep this page open, start "npm run edit" again, and retry.', {
      cause,
    });
  });
  if (!response.ok) throw new Error(await response.text());
  return response;
}

async function send<Result>(route: string, init?: RequestInit): Promise<Result> {
  return (await (await request(route, init)).json()) as Result;
}

/** The page's side of the development server's routes. Each call rejects with a message fit to show. */
export const server = {
  async read(version: Version): Promise<SceneFile> {
    return parseSceneFile(new Uint8Array(await (await request(`scene?version=${version}`)).arrayBuffer()));
  },
  /** The bytes of the scene file, if there is one, and the revision that a save must name. */
  async readCurrent(): Promise<{ contents?: Uint8Array; revision: string }> {
    if (!(await server.versions()).scene) return { revision: 'none' };
    const response = await request('scene?version=scene');
    return { contents: new Uint8Array(await response.arrayBuffer()), revision: response.headers.get('etag') ?? '' };
  },
  versions: (): Promise<VersionTimes> => send('versions'),
  check: (file: SceneFile): Promise<SceneReport> => send('check', { method: 'POST', body: JSON.stringify(file) }),
  save: (file: SceneFile, revision: string, visit: string): Promise<SaveResult> =>
    send(`scene?visit=${visit}`, { method: 'PUT', headers: { 'if-match': revision }, body: JSON.stringify(file) }),
  storePicture: (name: string, bytes: Uint8Array): Promise<string> =>
    send(`picture?${new URLSearchParams({ name })}`, { method: 'POST', body: Uint8Array.from(bytes) }),
};
