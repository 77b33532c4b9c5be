import { Engine } from '@babylonjs/core/Engines/engine';
import { Logger } from '@babylonjs/core/Misc/logger';
import { Scene } from '@babylonjs/core/scene';
import { loadYoga } from 'yoga-layout/load';
import { CafeLoadError } from '../../cafe/loading/CafeLoadError';
import { loadCafe } from '../../cafe/loading/loadCafe';
import { Effects } from '../../gui/effects/Effects';
import { LayoutEngine } from '../../gui/engine/LayoutEngine';
import { measureOnCanvas } from '../../gui/engine/measureOnCanvas';
import { TextSetter } from '../../gui/engine/TextSetter';
import { Gui } from '../../gui/Gui';
import { createAdAdapter } from '../../platform/ads/createAdAdapter';
import { keepBanner } from '../../platform/ads/keepBanner';
import { Synth } from '../../platform/audio/Synth';
import { FrameClock } from '../../platform/FrameClock';
import { Haptics } from '../../platform/Haptics';
import { measureDisplay } from '../../platform/measureDisplay';
import { OfflineCopy } from '../../platform/offline/OfflineCopy';
import { AdBreaks } from '../ads/AdBreaks';
import { Flow } from '../Flow';
import { Input } from '../Input';
import type { Parts } from '../Parts';
import { Renderer } from '../Renderer';
import { applySettings } from '../settings/applySettings';
import { BootError } from './BootError';

const SCENE_URL = 'scenes/cafe.babylon';

function createEngine(canvas: HTMLCanvasElement): Engine {
  Logger.LogLevels = Logger.WarningLogLevel | Logger.ErrorLogLevel;
  try {
    // The room is drawn into a target of its own, so the canvas needs no multisampling or depth.
    const options = { alpha: false, depth: false, stencil: false, audioEngine: false, canvasTabIndex: -1 };
    return new Engine(canvas, false, options);
  } catch (cause) {
    throw new BootError('webgl', cause);
  }
}

/** Builds every part of the game. The function it gives back opens the first screen. */
export async function loadGame(
  given: Pick<Parts, 'save' | 'preferences' | 'seed'>,
  onProgress: (fraction: number) => void,
): Promise<(skipIntro: boolean) => void> {
  const canvas = document.querySelector('canvas');
  if (!canvas) throw new Error('The page has no canvas.');
  const offline = __PLATFORM__ === 'web' && !__DEVELOPMENT__ ? OfflineCopy.find() : undefined;
  void offline?.lookForUpdate();
  const engine = createEngine(canvas);
  const [cafe, yoga] = await Promise.all([
    loadCafe(engine, { sceneUrl: SCENE_URL, onProgress }).catch((cause: unknown) => {
      throw new BootError(cause instanceof CafeLoadError ? cause.kind : 'other', cause);
    }),
    loadYoga().catch((cause: unknown) => {
      throw new BootError('physics', cause);
    }),
  ]);
  // The last chance before a game could be under way.
  await offline?.switchToUpdate();

  const guiScene = new Scene(engine, { virtual: true });
  guiScene.detachControl();
  const [synth, haptics, frames] = [new Synth(), new Haptics(), new FrameClock()];
  const layout = new LayoutEngine(yoga, new TextSetter(measureOnCanvas()));
  const gui = new Gui(guiScene, layout, measureDisplay(canvas), () => synth.play('click'));
  const effects = new Effects(guiScene, gui, haptics);
  const renderer = new Renderer(engine, canvas, { cafe, gui, effects, frames, preferences: given.preferences });
  const input = new Input(canvas, gui, frames);
  const ads = new AdBreaks({ gui, synth, frames }, createAdAdapter);
  const parts = { ...given, cafe, gui, effects, synth, haptics, frames, input, ads };
  applySettings(parts);
  if (__DEVELOPMENT__) addEventListener('keydown', ({ code }) => code === 'F2' && location.assign('editor.html'));

  return (skipIntro) => {
    new Flow(parts).open(skipIntro);
    renderer.resize();
    frames.start();
    ads.adapter.start();
    keepBanner(ads.adapter);
    void offline?.keep();
  };
}
