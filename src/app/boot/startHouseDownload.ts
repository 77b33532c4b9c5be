import type { OnProgress } from '../../cafe/loading/download';
import { downloadScene, type SceneDownload } from '../../cafe/loading/downloadScene';
import { sceneUrlOf } from '../../cafe/schema/cafeName';
import { FILE_CAFE, findCafe, houseCafeId } from '../cafeIndex';
import type { BootProgress } from './BootProgress';
import type { UrlOptions } from './readUrlOptions';

/** About, gzipped. */
const PHYSICS_BYTES = 660_000;

export interface HouseDownload {
  readonly houseId: string;
  /** Absent for a café from a `.cafe` file. */
  readonly scene?: Promise<SceneDownload>;
  /** For a `.cafe` file, which cannot be checked before the physics engine has come. */
  readonly onPhysicsProgress?: OnProgress;
}

/** The scene comes down beside the engine, which is not needed until it is opened. */
export function startHouseDownload(
  { trial, cafe }: UrlOptions,
  chosen: string | undefined,
  progress: Pick<BootProgress, 'expect'>,
): HouseDownload {
  const houseId = trial ? `${FILE_CAFE}trial` : houseCafeId(cafe, chosen);
  if (houseId.startsWith(FILE_CAFE)) return { houseId, onPhysicsProgress: progress.expect(PHYSICS_BYTES) };
  const pack = findCafe(houseId)?.pack;
  const scene = downloadScene(sceneUrlOf(houseId), pack, progress.expect(pack?.bytes ?? 1));
  // Whoever opens it hears of the fault.
  scene.catch(() => undefined);
  return { houseId, scene };
}
