import type { Cup } from '../../cafe/cup/Cup';
import { paintSurface } from '../../gui/brewing/latte/paintLatte';
import { type Context, placed } from '../../gui/puzzles/paints';
import { LatteSurface } from '../../rules/brewing/latte/LatteSurface';
import type { LatteArtPour, Patch } from '../../rules/brewing/latte/types';

const PIXELS = 256;

/**
 * A picture for the top of the 3D cup.
 * @param paint Paints on a circle of radius 1 that fills the canvas.
 * @param canvas An earlier picture to paint over.
 */
export function cupArt(paint: (context: Context) => void, canvas = newCanvas()): HTMLCanvasElement {
  const context = canvas.getContext('2d');
  context?.clearRect(0, 0, PIXELS, PIXELS);
  if (context) placed(context, { x: PIXELS / 2, y: PIXELS / 2, scale: PIXELS / 2 + 1 }, () => paint(context));
  return canvas;
}

function newCanvas(): HTMLCanvasElement {
  return Object.assign(document.createElement('canvas'), { width: PIXELS, height: PIXELS });
}

/** Puts finished art on the cup. */
export function showPatches(cup: Cup, patches: readonly Patch[]): void {
  cup.setArt(cupArt((context) => paintSurface(context, patches)));
}

/** Puts saved art back on the cup, as after a reload. */
export function showLatteArt(cup: Cup, art: LatteArtPour): void {
  showPatches(cup, new LatteSurface(art).patches);
}
