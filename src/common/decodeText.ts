import { getBOMEncoding } from '@exodus/bytes/encoding-browser.js';

/**
 * UTF-8, or UTF-16 behind a byte order mark. Streaming leaves a file that is cut off inside a character to be
 * reported as cut off.
 * @throws TypeError If the bytes are not such text.
 */
export function decodeText(bytes: Uint8Array): string {
  return new TextDecoder(getBOMEncoding(bytes) ?? 'utf-8', { fatal: true }).decode(bytes, { stream: true });
}
