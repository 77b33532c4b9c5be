import type { TargetCamera } from '@babylonjs/core/Cameras/targetCamera';
import { Engine } from '@babylonjs/core/Engines/engine';
import '@babylonjs/core/Loading/Plugins/babylonFileLoader';
import { LoadSceneAsync } from '@babylonjs/core/Loading/sceneLoader';
import { SceneLoaderFlags } from '@babylonjs/core/Loading/sceneLoaderFlags';
import type { Scene } from '@babylonjs/core/scene';
import type { Cafe } from '../../cafe/Cafe';
import { loadCafe } from '../../cafe/loading/loadCafe';
import { nodesWithRole } from '../../cafe/loading/nodesWithRole';
import type { Quality } from '../../cafe/rendering/QualityChooser';

export type Contender = 'stock' | Quality;
export type ComparedView = `${'home' | 'shift'}${'' | ' at night'}`;

export interface ComparedFrame {
  /** Until the last pixel was drawn, in milliseconds. */
  readonly frameMs: number;
  readonly scriptMs: number;
  readonly drawCalls: number;
  readonly triangles: number;
}

export interface ComparisonPage {
  /** Gives the milliseconds from the request to the first frame. */
  load(sceneUrl: string): Promise<Record<Contender, number>>;
  /** The contenders take turns frame by frame, so that whatever else the machine does weighs on all alike. */
  race(view: ComparedView, rounds: number): Promise<Record<Contender, ComparedFrame[]>>;
  renderer(): string;
}

declare global {
  interface Window {
    comparison: ComparisonPage;
  }
}

const CONTENDERS = ['stock', 'low', 'high'] as const;
/** The camera turns this many radians a frame, so that nothing can be reused from the frame before. */
const TURN = 0.01;

let loaded: { stock: Scene; low: Cafe; high: Cafe } | undefined;

function createEngine(antialias: boolean): Engine {
  const canvas = Object.assign(document.createElement('canvas'), { width: innerWidth, height: innerHeight });
  return new Engine(canvas, antialias, antialias ? {} : { alpha: false, depth: false, stencil: false });
}

function contenders(): NonNullable<typeof loaded> {
  if (!loaded) throw new Error('No scene has been loaded.');
  return loaded;
}

function glOf(scene: Scene): WebGL2RenderingContext {
  const gl = scene.getEngine().getRenderingCanvas()?.getContext('webgl2');
  if (!gl) throw new Error('The benchmark needs WebGL 2.');
  return gl;
}

function drawFrame(scene: Scene, draw: () => void): ComparedFrame {
  const before = { ...window.probe.total };
  const start = performance.now();
  scene.getEngine().beginFrame();
  draw();
  scene.getEngine().endFrame();
  const scriptMs = performance.now() - start;
  // Reading a pixel waits for the whole frame.
  const gl = glOf(scene);
  gl.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, new Uint8Array(4));
  const frameMs = performance.now() - start;
  const { drawCalls, triangles } = window.probe.total;
  return { frameMs, scriptMs, drawCalls: drawCalls - before.drawCalls, triangles: triangles - before.triangles };
}

function sceneOf(contender: Contender): Scene {
  return contender === 'stock' ? contenders().stock : contenders()[contender].scene;
}

function drawView(contender: Contender, view: ComparedView, turn: number): ComparedFrame {
  const cafe = contenders()[contender === 'stock' ? 'high' : contender];
  // The stock renderer knows no night and no lamps, and draws its noon against both.
  cafe.day.cutTo(view.endsWith('night') ? 'night' : 'noon');
  if (view.startsWith('home')) cafe.showView('home');
  else cafe.enterAsPlayer();
  const ours = cafe.scene.activeCamera as TargetCamera;
  const scene = sceneOf(contender);
  const camera = (scene.activeCamera = scene.getCameraById(ours.id) as TargetCamera);
  camera.position.copyFrom(ours.position);
  camera.rotation.copyFrom(ours.rotation).y += turn;
  camera.fov = ours.fov;
  const frame = drawFrame(scene, () => {
    if (contender === 'stock') return scene.render();
    cafe.update(1 / 60);
    cafe.draw();
  });
  camera.rotation.y -= turn;
  return frame;
}

async function warmUp(view: ComparedView): Promise<void> {
  for (const contender of CONTENDERS) {
    drawView(contender, view, 0);
    await sceneOf(contender).whenReadyAsync();
  }
}

async function loadStock(sceneUrl: string): Promise<Scene> {
  // Its logo would come from another site.
  SceneLoaderFlags.ShowLoadingScreen = false;
  const scene = await LoadSceneAsync(sceneUrl, createEngine(true));
  await scene.whenReadyAsync();
  drawFrame(scene, () => scene.render());
  return scene;
}

async function loadOurs(sceneUrl: string, quality: Quality): Promise<Cafe> {
  const cafe = await loadCafe(createEngine(false), { sceneUrl, onProgress: () => undefined });
  cafe.setQuality(quality);
  // The stock loader shows all the equipment.
  for (const { node } of nodesWithRole(cafe.scene, 'equipment')) node.setEnabled(true);
  cafe.update(0);
  drawFrame(cafe.scene, () => cafe.draw());
  return cafe;
}

async function timed<Result>(work: () => Promise<Result>): Promise<[Result, number]> {
  const start = performance.now();
  return [await work(), performance.now() - start];
}

function forEach<Result>(make: (contender: Contender) => Result): Record<Contender, Result> {
  return { stock: make('stock'), low: make('low'), high: make('high') };
}

window.comparison = {
  async load(sceneUrl) {
    // Ours go first, as they register the classes that the scene needs.
    const [low, lowMs] = await timed(() => loadOurs(sceneUrl, 'low'));
    const [high, highMs] = await timed(() => loadOurs(sceneUrl, 'high'));
    const [stock, stockMs] = await timed(() => loadStock(sceneUrl));
    loaded = { stock, low, high };
    return { stock: stockMs, low: lowMs, high: highMs };
  },
  async race(view, rounds) {
    await warmUp(view);
    const frames = forEach((): ComparedFrame[] => []);
    for (let round = 0; round < rounds; round++) {
      for (const contender of CONTENDERS)
        frames[contender].push(drawView(contender, view, TURN * (round - rounds / 2)));
      await new Promise((resolve) => setTimeout(resolve));
    }
    return frames;
  },
  renderer() {
    return (contenders().stock.getEngine() as Engine).getGlInfo().renderer;
  },
};
