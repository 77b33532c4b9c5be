import { packUrl } from '../../content/seasons/packFile';
import type { SeasonSummary } from '../../content/seasons/types';
import type { Gui, Screen } from '../../gui/Gui';
import { backdrop } from '../../gui/seasons/backdrop';

/** Takes the café's place. It is complete without the pack's picture, which joins it if and when it loads. */
export function showBackdrop(
  gui: Gui,
  { id, theme }: Pick<SeasonSummary, 'id' | 'theme'>,
  signal: AbortSignal,
  brightness = (): number => 0,
): Screen {
  let image: HTMLImageElement | undefined;
  const screen = gui.show(
    {
      layer: 'backdrop',
      cafe: 'hidden',
      view: (viewport) => backdrop(viewport, { theme, image, brightness: brightness() }),
    },
    signal,
  );
  if (theme.backgroundImage !== undefined) {
    const loading = new Image();
    // In a sandboxed frame the picture would otherwise taint the canvas, and the upload would throw.
    loading.crossOrigin = 'anonymous';
    loading.onload = () => {
      image = loading;
      screen.refresh();
    };
    loading.src = packUrl(id, theme.backgroundImage);
  }
  return screen;
}
