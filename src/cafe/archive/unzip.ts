import { strFromU8, strToU8, Unzip, type UnzipFileInfo, UnzipInflate, unzipSync } from 'fflate';
import { messageOf } from '../../text/messageOf';
import { ArchiveError, refuseOver } from './ArchiveError';
import { MB } from './limits';

export interface ZipLimits {
  readonly packedMb: number;
  readonly unpackedMb: number;
  readonly entries: number;
}

/** Deflate swells by at most a thousand times, so no one step can make more than 16 MB. */
const STEP_BYTES = 16_384;
/** What macOS and Windows add to a folder that they zip. */
const LITTER = /(^|\/)(__MACOSX\/|\.DS_Store$|Thumbs\.db$)|\/$/;

function isZip(bytes: Uint8Array): boolean {
  return bytes[0] === 0x50 && bytes[1] === 0x4b;
}

/** macOS writes names in UTF-8 without the flag that says so, and they arrive here as a character for each byte. */
function decodedName(name: string): string {
  if (/[^\p{ASCII}\x80-\xFF]/u.test(name)) return name;
  const decoded = strFromU8(strToU8(name, true));
  return decoded.includes('\uFFFD') ? name : decoded;
}

function pathOf(name: string): string {
  const path = decodedName(name)
    .normalize()
    .replaceAll('\\', '/')
    .replace(/^(\.\/)+/, '');
  if (/^\/|^[a-z]:|(^|\/)\.\.(\/|$)/i.test(path))
    throw new ArchiveError('unsafe', `The path "${name}" leaves the archive.`);
  return path;
}

/** The stated size of each entry, by its path. Nothing is unpacked. */
function readDirectory(bytes: Uint8Array, limits: ZipLimits): Map<string, number> {
  const sizes = new Map<string, number>();
  let [entries, total] = [0, 0];
  const filter = ({ name, originalSize }: UnzipFileInfo): boolean => {
    if (++entries > limits.entries)
      throw new ArchiveError('tooLarge', `It has over ${limits.entries} files, which is the limit.`);
    refuseOver(limits.unpackedMb, (total += originalSize) / MB, 'MB or more when unpacked');
    if (!LITTER.test(pathOf(name))) sizes.set(pathOf(name), originalSize);
    return false;
  };
  unzipSync(bytes, { filter });
  return sizes;
}

/** In steps, since an entry may be far larger than the directory says. */
function inflate(bytes: Uint8Array, sizes: ReadonlyMap<string, number>): Map<string, Uint8Array> {
  const files = new Map<string, Uint8Array>();
  const unzip = new Unzip((entry) => {
    const path = pathOf(entry.name);
    if (!sizes.has(path)) return;
    if (files.has(path)) throw new Error(`it holds "${path}" twice`);
    const contents = new Uint8Array(sizes.get(path) ?? 0);
    let length = 0;
    entry.ondata = (error, chunk, isLast) => {
      if (error) throw error;
      if (length + chunk.length > contents.length) throw new Error(`"${path}" is larger than it says`);
      contents.set(chunk, length);
      length += chunk.length;
      if (isLast && length === contents.length) files.set(path, contents);
    };
    entry.start();
  });
  unzip.register(UnzipInflate);
  for (let at = 0; at < bytes.length; at += STEP_BYTES)
    unzip.push(bytes.subarray(at, at + STEP_BYTES), at + STEP_BYTES >= bytes.length);
  const lost = [...sizes.keys()].find((path) => !files.has(path));
  if (lost) throw new Error(`"${lost}" is incomplete`);
  return files;
}

/** The files of a zip from a stranger, by path. Throws an `ArchiveError`. */
export function unzip(bytes: Uint8Array, limits: ZipLimits): Map<string, Uint8Array> {
  refuseOver(limits.packedMb, bytes.length / MB, 'MB');
  if (!isZip(bytes))
    throw new ArchiveError('notACafe', bytes.length > 0 ? 'It is not a zip archive.' : 'The file is empty.');
  try {
    return inflate(bytes, readDirectory(bytes, limits));
  } catch (cause) {
    if (cause instanceof ArchiveError) throw cause;
    throw new ArchiveError('damaged', `The archive is cut off or damaged: ${messageOf(cause)}.`, { cause });
  }
}
