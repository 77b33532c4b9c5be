import type { ScreenOptions } from '../../gui/engine/ScreenStack';
import type { Gui, Screen } from '../../gui/Gui';

/** Shows the modal that ends a game. Space plays these games, so it is no menu key here. */
export function showResult(
  gui: Gui,
  screen: Required<Pick<ScreenOptions, 'view' | 'onBack'>>,
  signal: AbortSignal,
): Screen {
  return gui.show({ ...screen, onKey: ({ code }) => code === 'Space' }, signal);
}
