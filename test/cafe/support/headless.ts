import { readFileSync } from 'node:fs';
import { NullEngine } from '@babylonjs/core/Engines/nullEngine';
import { Logger } from '@babylonjs/core/Misc/logger';
import HavokPhysics from '@babylonjs/havok';
import { buildScene } from '../../../src/cafe/loading/buildScene';
import { openCafe } from '../../../src/cafe/loading/openCafe';
import { parseSceneFile } from '../../../src/cafe/schema/parseSceneFile';

Logger.LogLevels = Logger.ErrorLogLevel;

export const CAFE_TEXT = readFileSync('scenes/cafe.babylon', 'utf8');

export const havok = await HavokPhysics({
  wasmBinary: new Uint8Array(readFileSync('node_modules/@babylonjs/havok/lib/esm/HavokPhysics.wasm')).buffer,
});

export function nullEngine(renderWidth = 1280, renderHeight = 720) {
  return new NullEngine({ renderWidth, renderHeight });
}

/** The real scene as authored, with nothing merged. */
export function authoredScene() {
  return buildScene(nullEngine(), parseSceneFile(CAFE_TEXT), '');
}

export function headlessCafe(contents = CAFE_TEXT, engine = nullEngine()) {
  return openCafe(engine, contents, '', havok);
}
