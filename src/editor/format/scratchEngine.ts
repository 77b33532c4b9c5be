import { NullEngine } from '@babylonjs/core/Engines/nullEngine';
import { BaseTexture } from '@babylonjs/core/Materials/Textures/baseTexture';
import { InternalTexture, InternalTextureSource } from '@babylonjs/core/Materials/Textures/internalTexture';
import { Logger } from '@babylonjs/core/Misc/logger';
import { claimShadowSupport } from '../babylonInternals';

/** An engine that draws nothing, for reading and converting scenes. */
export function scratchEngine(): NullEngine {
  // The engine greets on standard output, which may be carrying a tool's JSON.
  Logger.LogLevels = Logger.WarningLogLevel | Logger.ErrorLogLevel;
  const engine = new NullEngine();
  claimShadowSupport(engine);
  // It only pretends to load flat textures, but would really fetch and upload these.
  const blank = (): InternalTexture => new InternalTexture(engine, InternalTextureSource.Unknown, true);
  engine.createCubeTexture = blank;
  engine.createPrefilteredCubeTexture = blank;
  engine.createDepthStencilTexture = blank;
  // The first physically based material would start decoding this lookup table, and finish after the engine is gone.
  engine.onNewSceneAddedObservable.add((scene) => (scene.environmentBRDFTexture = new BaseTexture(scene)));
  return engine;
}

export async function withScratchEngine<Result>(
  work: (engine: NullEngine) => Result | Promise<Result>,
): Promise<Result> {
  const engine = scratchEngine();
  try {
    return await work(engine);
  } finally {
    engine.dispose();
  }
}
