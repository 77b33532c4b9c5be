import type { AbstractEngine } from '@babylonjs/core/Engines/abstractEngine';
import type { Cafe } from '../../cafe/Cafe';
import type { OnProgress } from '../../cafe/loading/download';
import { loadCafe, openDownloadedCafe } from '../../cafe/loading/loadCafe';
import { DEFAULT_CAFE, sceneUrlOf } from '../../cafe/schema/cafeName';
import { FILE_CAFE, findCafe } from '../cafeIndex';
import type { UrlOptions } from './readUrlOptions';
import type { HouseDownload } from './startHouseDownload';

export interface House {
  readonly house: Cafe;
  readonly houseId: string;
  /** The café that the player had chosen would not open. */
  readonly isLost: boolean;
}

export async function loadAnyCafe(
  engine: AbstractEngine,
  id: string,
  archive?: Uint8Array,
  onProgress: OnProgress = () => undefined,
): Promise<Cafe> {
  if (!id.startsWith(FILE_CAFE))
    return loadCafe(engine, { sceneUrl: sceneUrlOf(id), pack: findCafe(id)?.pack, onProgress });
  const { loadFileCafe } = await import(/* webpackChunkName: "cafes" */ '../cafes/loadFileCafe');
  return loadFileCafe(engine, id, archive, onProgress);
}

/** A choice that no longer opens gives way to the first café, or the player could never get in to choose again. */
export async function loadHouse(
  engine: AbstractEngine,
  { trial }: UrlOptions,
  { houseId, scene, onPhysicsProgress }: HouseDownload,
  chosen: string | undefined,
  onProgress: OnProgress,
): Promise<House> {
  const archive = trial && new Uint8Array(await (await fetch(trial.file)).arrayBuffer());
  try {
    const house = scene
      ? openDownloadedCafe(engine, sceneUrlOf(houseId), await scene)
      : loadAnyCafe(engine, houseId, archive, onPhysicsProgress);
    return { house: await house, houseId, isLost: false };
  } catch (error) {
    if (houseId !== chosen || houseId === DEFAULT_CAFE) throw error;
    return {
      house: await loadAnyCafe(engine, DEFAULT_CAFE, undefined, onProgress),
      houseId: DEFAULT_CAFE,
      isLost: true,
    };
  }
}
