import { strToU8, type ZippableFile, zipSync } from 'fflate';
import * as v from 'valibot';
import { decodeText } from '../../common/decodeText';
import { messageOf } from '../../text/messageOf';
import { parseSceneFile } from '../schema/parseSceneFile';
import type { SceneFile } from '../schema/sceneFile';
import { SceneFileError } from '../schema/SceneFileError';
import { ArchiveError } from './ArchiveError';
import { ARCHIVE_LIMITS } from './limits';
import { unzip } from './unzip';

const ARCHIVE_VERSION = 1;
const [FORMAT, MANIFEST, SCENE] = ['green-cup-cafe', 'manifest.json', 'cafe.babylon'];
/** Fixed, so that one café always gives the same bytes. */
const MADE_AT = new Date(2026, 0, 1);

const stamp = v.object({ format: v.literal(FORMAT), version: v.pipe(v.number(), v.integer(), v.minValue(1)) });
const manifest = v.object({ scene: v.string() });

export interface CafeArchive {
  readonly file: SceneFile;
  /** By their paths from the scene. */
  readonly pictures: ReadonlyMap<string, Uint8Array>;
}

export function writeCafeArchive(sceneText: string, pictures: CafeArchive['pictures']): Uint8Array<ArrayBuffer> {
  const stored = [...pictures].map(([path, bytes]): [string, ZippableFile] => [path, [bytes, { level: 0 }]]);
  const files = {
    [MANIFEST]: strToU8(JSON.stringify({ format: FORMAT, version: ARCHIVE_VERSION, scene: SCENE }, null, 2)),
    [SCENE]: strToU8(sceneText),
    ...Object.fromEntries(stored),
  };
  return zipSync(files, { mtime: MADE_AT });
}

/** The scene's path from the manifest. */
function readManifest(bytes: Uint8Array): string {
  let json: unknown;
  try {
    json = JSON.parse(decodeText(bytes));
  } catch (cause) {
    throw new ArchiveError('damaged', `Its ${MANIFEST} is not JSON: ${messageOf(cause)}`, { cause });
  }
  if (!v.is(stamp, json)) throw new ArchiveError('notACafe', `Its ${MANIFEST} is not a café's.`);
  if (json.version > ARCHIVE_VERSION)
    throw new ArchiveError('newer', `It is of format ${json.version}, and this game reads up to ${ARCHIVE_VERSION}.`);
  if (!v.is(manifest, json)) throw new ArchiveError('damaged', `Its ${MANIFEST} names no scene.`);
  return json.scene.normalize();
}

/** Unpacks a `.cafe` file, also one that was unzipped and zipped again in a folder. Throws an `ArchiveError`. */
export function readCafeArchive(bytes: Uint8Array): CafeArchive {
  const all = unzip(bytes, ARCHIVE_LIMITS);
  const [path] = [...all.keys()]
    .filter((name) => name.split('/').at(-1) === MANIFEST)
    .sort((a, b) => a.length - b.length);
  if (path === undefined) throw new ArchiveError('notACafe', `It is a zip archive with no ${MANIFEST}.`);
  const folder = path.slice(0, -MANIFEST.length);
  const files = new Map(
    [...all].flatMap(([name, contents]) => (name.startsWith(folder) ? [[name.slice(folder.length), contents]] : [])),
  );
  const scenePath = readManifest(files.get(MANIFEST) as Uint8Array);
  const scene = files.get(scenePath);
  if (!scene) throw new ArchiveError('damaged', `Its scene "${scenePath}" is missing.`);
  for (const name of [MANIFEST, scenePath]) files.delete(name);
  try {
    return { file: parseSceneFile(scene), pictures: files };
  } catch (cause) {
    const isNewer = cause instanceof SceneFileError && cause.kind === 'newer';
    throw new ArchiveError(isNewer ? 'newer' : 'damaged', messageOf(cause), { cause });
  }
}
