import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import HavokPhysics from '@babylonjs/havok';
import { checkScene } from '../../editor/check/checkScene';
import type { SceneReport } from '../../editor/check/SceneReport';
import { projectPath } from '../projectPath';

const wasm = readFileSync(projectPath('node_modules/@babylonjs/havok/lib/esm/HavokPhysics.wasm'));
const havok = await HavokPhysics({ wasmBinary: new Uint8Array(wasm).buffer });

/** As a web server would find it: inside the folder, and in the same letter case even where the disk does not care. */
function readAsset(folder: string, address: string): Uint8Array | undefined {
  let path = folder;
  for (const step of address.split(/[\\/]/).filter((name) => name !== '.')) {
    const names = statSync(path).isDirectory() ? readdirSync(path) : [];
    const name = names.find((each) => each === step || encodeURIComponent(each) === step);
    if (!name) return undefined;
    path = join(path, name);
  }
  return statSync(path).isFile() ? readFileSync(path) : undefined;
}

/** Checks a scene whose textures are in `folder`. */
export function checkSceneFile(contents: Uint8Array, folder: string): Promise<SceneReport> {
  return checkScene(contents, {
    havok,
    read: (address) => readAsset(folder, address),
    gzipSize: (bytes) => gzipSync(bytes).length,
  });
}
