import { messageOf } from '../../text/messageOf';

export type OnProgress = (fraction: number) => void;

/** Where the size is unknown, progress is half way at this many bytes. */
const TYPICAL_HALF = 700_000;

/** Fetches one of the game's files. Throws an error that names the file and the cause. */
export async function download(url: string, onProgress: OnProgress): Promise<Uint8Array<ArrayBuffer>> {
  try {
    // The scene's name never changes, so a copy in the browser's cache may belong to an older version.
    const response = await fetch(url, { cache: 'no-cache' });
    if (!response.ok) throw new Error(`HTTP ${response.status}`);
    // The stated length of a compressed response is not the length that arrives here.
    const size = response.headers.has('content-encoding') ? 0 : Number(response.headers.get('content-length'));
    const reader = response.body?.getReader();
    const chunks: Uint8Array[] = [];
    let received = 0;
    for (let chunk = await reader?.read(); chunk && !chunk.done; chunk = await reader?.read()) {
      chunks.push(chunk.value);
      received += chunk.value.length;
      onProgress(received / (size >= received ? size : received + TYPICAL_HALF));
    }
    const bytes = new Uint8Array(received);
    let offset = 0;
    for (const chunk of chunks) {
      bytes.set(chunk, offset);
      offset += chunk.length;
    }
    onProgress(1);
    return bytes;
  } catch (cause) {
    const reason = messageOf(cause);
    throw new Error(`${url.split('/').at(-1)} could not be downloaded: ${reason}`, { cause });
  }
}
