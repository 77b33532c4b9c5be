import type { Cup } from '../../cafe/cup/Cup';
import { paintSurface } from '../../gui/brewing/latte/paintLatte';
import { placed } from '../../gui/puzzles/paints';
import { LatteSurface } from '../../rules/brewing/latte/LatteSurface';
import type { LatteArtPour, Patch } from '../../rules/brewing/latte/types';

const PIXELS = 256;

/** A function that paints patches on the 3D cup, and can be called again as they change. */
export function cupPainter(cup: Cup): (patches: readonly Patch[]) => void {
  const canvas = Object.assign(document.createElement('canvas'), { width: PIXELS, height: PIXELS });
  const context = canvas.getContext('2d');
  return (patches) => {
    if (!context) return;
    placed(context, { x: PIXELS / 2, y: PIXELS / 2, scale: PIXELS / 2 + 1 }, () => paintSurface(context, patches));
    cup.setArt(canvas);
  };
}

/** Puts saved art back on the cup, as after a reload. */
export function showLatteArt(cup: Cup, art: LatteArtPour): void {
  cupPainter(cup)(new LatteSurface(art).patches);
}
