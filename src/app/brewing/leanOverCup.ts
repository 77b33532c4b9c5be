import { cupFraming, PANEL_KEY } from '../../gui/brewing/besideCup';
import type { GameKind } from '../../rules/brewing/types';
import type { Services } from '../Services';

/** In radians: from the side for a drink's layers, and from above for its art. */
const ELEVATION = { usual: 0.2, latteArt: 0.72 };

/** Keeps the cup large in the part of the screen that the brewing panel leaves free, until `signal` aborts. */
export function leanOverCup(
  { cafe, gui, frames }: Pick<Services, 'cafe' | 'gui' | 'frames'>,
  kind: GameKind,
  signal: AbortSignal,
): void {
  const elevation = kind === 'latteArt' ? ELEVATION.latteArt : ELEVATION.usual;
  frames.each(() => {
    const panel = gui.rectOf(PANEL_KEY);
    if (panel)
      cafe.closeUp.frame({ ...cupFraming(gui.viewport, gui.metrics.canvas, panel), elevation }, gui.reducedMotion);
  }, signal);
  signal.addEventListener('abort', () => cafe.closeUp.frame(null, gui.reducedMotion));
}
