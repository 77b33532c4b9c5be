import { expect, jest, test } from '@jest/globals';
import { BootProgress } from '../../../src/app/boot/BootProgress';
import '../support/fakePage';

jest.unstable_mockModule('../../../src/cafe/loading/loadHavok', () => ({
  async loadHavok(onProgress) {
    for (const fraction of [0.5, 1]) onProgress?.(fraction);
  },
}));
jest.unstable_mockModule('../../../src/cafe/archive/openArchive', () => ({ openArchive: async () => ({}) }));
jest.unstable_mockModule('../../../src/cafe/loading/whenDrawable', () => ({ whenDrawable: async () => undefined }));
const { loadHouse } = await import('../../../src/app/boot/loadHouse');
const { startHouseDownload } = await import('../../../src/app/boot/startHouseDownload');
const { keptCafes } = await import('../../../src/app/cafes/keptCafes');

test('the bar follows the physics engine, which a house from a .cafe file waits for', async () => {
  jest.spyOn(keptCafes, 'read').mockResolvedValue(new Uint8Array());
  const shown = [];
  const progress = new BootProgress((fraction) => shown.push(fraction));
  const onScripts = progress.expect(660_000);
  const download = startHouseDownload({}, 'file/1', progress);
  onScripts(1);
  expect(await loadHouse(null, {}, download, 'file/1', () => undefined)).toMatchObject({ isLost: false });
  expect(shown).toEqual([0.475, 0.7125, 0.95].map((share) => expect.closeTo(share)));
});
