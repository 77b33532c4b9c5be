import type { Scene } from '@babylonjs/core/scene';
import { CafeLoadError } from './CafeLoadError';

const POLL_MS = 10;
/** Babylon waits for ever on a shader that will not compile. After this long the café opens with what it has. */
const PATIENCE_MS = 30_000;

/** Waits for textures and shaders. Babylon would paint a missing texture as a red chequerboard and say nothing. */
export async function whenDrawable(scene: Scene): Promise<void> {
  const deadline = performance.now() + PATIENCE_MS;
  for (;;) {
    const failed = scene.textures.find((texture) => texture.loadingError);
    if (failed) throw new CafeLoadError('sceneMissing', `The texture ${failed.name} is missing or damaged.`);
    if (scene.isReady() || performance.now() > deadline) return;
    await new Promise((resolve) => setTimeout(resolve, POLL_MS));
  }
}
