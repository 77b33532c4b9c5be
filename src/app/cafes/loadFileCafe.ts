import type { AbstractEngine } from '@babylonjs/core/Engines/abstractEngine';
import { ArchiveError } from '../../cafe/archive/ArchiveError';
import { openArchive } from '../../cafe/archive/openArchive';
import type { Cafe } from '../../cafe/Cafe';
import type { OnProgress } from '../../cafe/loading/download';
import { loadHavok } from '../../cafe/loading/loadHavok';
import { whenDrawable } from '../../cafe/loading/whenDrawable';
import { messageOf } from '../../text/messageOf';
import { keptCafes } from './keptCafes';

/** @param onProgress Of the physics engine, which is all that there is to download. */
export async function loadFileCafe(
  engine: AbstractEngine,
  id: string,
  archive?: Uint8Array,
  onProgress?: OnProgress,
): Promise<Cafe> {
  const cafe = await openArchive(engine, archive ?? (await keptCafes.read(id)), await loadHavok(onProgress));
  await whenDrawable(cafe.scene).catch((cause: unknown) => {
    cafe.dispose();
    throw new ArchiveError('damaged', messageOf(cause), { cause });
  });
  return cafe;
}
