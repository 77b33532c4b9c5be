import type { HavokPhysicsWithBindings } from '@babylonjs/havok';
import wasmUrl from '@babylonjs/havok/lib/esm/HavokPhysics.wasm';
import { CafeLoadError } from './CafeLoadError';
import { download, type OnProgress } from './download';

/** About, for the progress of a download that the host compresses. */
const WASM_BYTES = 2_100_000;

let loading: Promise<HavokPhysicsWithBindings> | undefined;

/** One module serves every café, each with a world of its own. Only the call that starts the download hears its progress. */
export function loadHavok(onProgress: OnProgress = () => undefined): Promise<HavokPhysicsWithBindings> {
  return (loading ??= downloadHavok(onProgress).catch((error: unknown) => {
    loading = undefined;
    throw error;
  }));
}

async function downloadHavok(onProgress: OnProgress): Promise<HavokPhysicsWithBindings> {
  try {
    if (typeof WebAssembly === 'undefined') throw new Error('WebAssembly is switched off in this browser.');
    const [{ default: HavokPhysics }, bytes] = await Promise.all([
      import(/* webpackChunkName: "havok" */ '@babylonjs/havok'),
      download(wasmUrl, onProgress, WASM_BYTES),
    ]);
    if (!WebAssembly.validate(bytes)) {
      throw new Error('HavokPhysics.wasm is damaged, or this browser lacks WebAssembly SIMD (iOS needs 16.4).');
    }
    return await HavokPhysics({ wasmBinary: bytes.buffer, locateFile: () => wasmUrl });
  } catch (cause) {
    throw CafeLoadError.from('physics', cause);
  }
}
