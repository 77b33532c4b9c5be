import type { Screen } from '../../gui/Gui';
import type { Viewport, Widget } from '../../gui/kit/widget';
import { HAMMERING_MS } from '../Input';
import type { Parts } from '../Parts';
import { shiftActionOf } from './shiftActionOf';

/**
 * Shows the modal that ends a game against the clock, which presses meant for the game must not dismiss.
 * @param view Wrap each button's action in `guarded`.
 */
export function showResult(
  { gui, input, preferences }: Pick<Parts, 'gui' | 'input' | 'preferences'>,
  view: (viewport: Viewport, guarded: (action: () => void) => () => void) => Widget,
  signal: AbortSignal,
): Screen {
  const shownAt = performance.now();
  let lastKeyAt = shownAt;
  const guarded = (action: () => void) => (): void => {
    if (!input.isClickingSince(shownAt)) action();
  };
  return gui.show(
    {
      view: (viewport) => view(viewport, guarded),
      onKey(key) {
        if (!key.down || key.code === 'Tab' || key.code.startsWith('Arrow')) return false;
        const playsTheGame = key.code === 'Space' || shiftActionOf(key, preferences.current.keys) !== undefined;
        const hammering = key.timeStamp - lastKeyAt < HAMMERING_MS;
        if (hammering) lastKeyAt = key.timeStamp;
        return playsTheGame || (hammering && /Enter|Escape/.test(key.code));
      },
    },
    signal,
  );
}
