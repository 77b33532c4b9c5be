import { afterEach, expect, jest, test } from '@jest/globals';
import { download } from '../../../src/cafe/loading/download';

afterEach(() => void jest.restoreAllMocks());

function answer(chunks, init) {
  const body = ReadableStream.from(chunks.map((chunk) => Uint8Array.from(chunk)));
  jest.spyOn(globalThis, 'fetch').mockResolvedValue(new Response(body, init));
}

test('progress follows the stated length', async () => {
  answer([[1], [2, 3], [4]], { headers: { 'content-length': '4' } });
  const seen = [];
  expect([...(await download('scenes/cafe.babylon', (fraction) => seen.push(fraction)))]).toEqual([1, 2, 3, 4]);
  expect(seen).toEqual([0.25, 0.75, 1, 1]);
});

test('a compressed file is not reported as complete early', async () => {
  answer([[1, 2], [3]], { headers: { 'content-length': '2', 'content-encoding': 'gzip' } });
  const seen = [];
  await download('scenes/cafe.babylon', (fraction) => seen.push(fraction));
  expect(seen.map((fraction) => fraction === 1)).toEqual([false, false, true]);
});

test('a failure names the file and the cause', async () => {
  answer([], { status: 404 });
  await expect(download('scenes/cafe.babylon', () => {})).rejects.toThrow(/^cafe\.babylon .*HTTP 404/);
  jest.spyOn(globalThis, 'fetch').mockRejectedValue(new TypeError('Failed to fetch'));
  await expect(download('HavokPhysics.wasm', () => {})).rejects.toThrow(/^HavokPhysics\.wasm .*Failed to fetch/);
});
