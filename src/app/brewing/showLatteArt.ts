import type { Cup } from '../../cafe/cup/Cup';
import { paintCrema, paintMilk, paintShade, paintSurface } from '../../gui/brewing/latte/paintLatte';
import { type Context, placed } from '../../gui/puzzles/paints';
import { LatteSurface } from '../../rules/brewing/latte/LatteSurface';
import type { LatteArtPour, Patch } from '../../rules/brewing/latte/types';

const PIXELS = 256;

function newCanvas(): HTMLCanvasElement {
  return Object.assign(document.createElement('canvas'), { width: PIXELS, height: PIXELS });
}

/** @param paint Paints on a circle of radius 1 that fills the canvas. */
function repainted(canvas: HTMLCanvasElement, paint: (context: Context) => void): HTMLCanvasElement {
  const context = canvas.getContext('2d');
  context?.clearRect(0, 0, PIXELS, PIXELS);
  if (context) placed(context, { x: PIXELS / 2, y: PIXELS / 2, scale: PIXELS / 2 + 1 }, () => paint(context));
  return canvas;
}

/** A function that shows a pour under way on the 3D cup, plainly but quickly, and can be called as it changes. */
export function cupPainter(cup: Cup): (patches: readonly Patch[]) => void {
  const canvas = newCanvas();
  const crema = repainted(newCanvas(), (context) => {
    paintCrema(context);
    paintShade(context);
  });
  return (patches) =>
    cup.setArt(
      repainted(canvas, (context) => {
        paintMilk(context, patches);
        context.resetTransform();
        context.globalCompositeOperation = 'destination-over';
        context.drawImage(crema, 0, 0);
      }),
    );
}

/** Puts finished art on the cup. */
export function showPatches(cup: Cup, patches: readonly Patch[]): void {
  cup.setArt(repainted(newCanvas(), (context) => paintSurface(context, patches)));
}

/** Puts saved art back on the cup, as after a reload. */
export function showLatteArt(cup: Cup, art: LatteArtPour): void {
  showPatches(cup, new LatteSurface(art).patches);
}
