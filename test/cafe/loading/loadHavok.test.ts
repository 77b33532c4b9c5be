import { expect, jest, test } from '@jest/globals';

jest.unstable_mockModule('@babylonjs/havok', () => ({ default: async () => ({}) }));
jest.unstable_mockModule('@babylonjs/havok/lib/esm/HavokPhysics.wasm', () => ({ default: 'HavokPhysics.wasm' }));
const { loadHavok } = await import('../../../src/cafe/loading/loadHavok');

const EMPTY_MODULE = Uint8Array.of(0, 0x61, 0x73, 0x6d, 1, 0, 0, 0);

test('a failed download is tried again, and callers who wait together share one', async () => {
  const fetched = jest
    .spyOn(globalThis, 'fetch')
    .mockImplementation(async () => new Response(EMPTY_MODULE))
    .mockRejectedValueOnce(new TypeError('Failed to fetch'));
  await expect(loadHavok()).rejects.toMatchObject({ kind: 'physics' });
  const [first, second] = await Promise.all([loadHavok(), loadHavok()]);
  expect([first === second, fetched.mock.calls.length]).toEqual([true, 2]);
  fetched.mockRestore();
});
