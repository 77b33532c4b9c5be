import type { AbstractEngine } from '@babylonjs/core/Engines/abstractEngine';
import type { Cafe } from '../Cafe';
import { CafeLoadError } from './CafeLoadError';
import { download, type OnProgress } from './download';
import { loadHavok } from './loadHavok';
import { openCafe } from './openCafe';
import { whenDrawable } from './whenDrawable';

export interface LoadOptions {
  readonly sceneUrl: string;
  readonly onProgress: OnProgress;
}

/** Each download's share of the progress bar. The rest is building the scene and compiling its shaders. */
const DOWNLOAD_SHARE = 0.42;

/** Downloads the scene and the physics engine side by side. Rejects with a `CafeLoadError`. */
export async function loadCafe(engine: AbstractEngine, { sceneUrl, onProgress }: LoadOptions): Promise<Cafe> {
  const downloaded = { scene: 0, physics: 0 };
  const track = (part: keyof typeof downloaded): OnProgress => {
    return (fraction) => {
      downloaded[part] = Math.max(downloaded[part], fraction);
      onProgress((downloaded.scene + downloaded.physics) * DOWNLOAD_SHARE);
    };
  };
  const [contents, havok] = await Promise.all([
    download(sceneUrl, track('scene')).catch((cause: unknown) => {
      throw CafeLoadError.from('sceneMissing', cause);
    }),
    loadHavok(track('physics')),
  ]);
  const cafe = await openCafe(engine, contents, new URL('.', new URL(sceneUrl, document.baseURI)).href, havok);
  onProgress(0.5 + DOWNLOAD_SHARE);
  await whenDrawable(cafe.scene).catch((cause: unknown) => {
    cafe.dispose();
    throw cause;
  });
  onProgress(1);
  return cafe;
}
