import { NullEngine } from '@babylonjs/core/Engines/nullEngine';
import { Vector3 } from '@babylonjs/core/Maths/math.vector';
import { Logger } from '@babylonjs/core/Misc/logger';
import HavokPhysics from '@babylonjs/havok';
import { readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { buildScene } from '../../../src/cafe/loading/buildScene';
import { nodesWithRole } from '../../../src/cafe/loading/nodesWithRole';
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

/** The café of commit 14be2c2. */
export const SCHEMA_1_CAFE = gunzipSync(readFileSync('test/fixtures/cafe-schema-1.babylon.gz'));

export function run(cafe, seconds, eachFrame = () => undefined) {
  for (let frame = 0; frame < Math.round(seconds * 30); frame++) {
    cafe.update(1 / 30);
    eachFrame();
  }
}

/** Puts the player on the floor at one place, facing another. */
export function stand(cafe, [x, z], [towardsX, towardsZ]) {
  const spawn = nodesWithRole(cafe.scene, 'spawn')[0].node;
  const { position, rotation } = spawn;
  Object.assign(spawn, {
    position: new Vector3(x, 0, z),
    rotation: new Vector3(0, Math.atan2(towardsX - x, towardsZ - z), 0),
  });
  cafe.enterAsPlayer();
  Object.assign(spawn, { position, rotation });
  spawn.computeWorldMatrix(true);
  cafe.update(0);
}
