import { seasonCard } from '../../gui/seasons/seasonCard';
import type { Services } from '../Services';
import { chosenSeason } from './seasonIndex';
import { showBackdrop } from './showBackdrop';

const CARD_MS = 1500;

/** @param onDone Called when its time is up or it is skipped. The card stays until the signal aborts. */
export function showSeasonCard(
  { gui, frames, save }: Pick<Services, 'gui' | 'frames' | 'save'>,
  signal: AbortSignal,
  onDone: () => void,
): void {
  const season = chosenSeason(save.data.journey);
  if (!season) return onDone();
  showBackdrop(gui, season, signal);
  gui.show(
    {
      view: (viewport) => seasonCard(viewport, season, onDone),
      onKey({ down, repeat }) {
        if (down && !repeat) onDone();
        return false;
      },
    },
    signal,
  );
  // Counted from the first frame that can be drawn, which comes late on a slow machine.
  const stop = frames.each(() => {
    if (!gui.isReady) return;
    stop();
    frames.after(CARD_MS, onDone, signal);
  }, signal);
}
