import { centreOf } from '../../gui/engine/rects';
import type { TutorialScene } from '../../gui/seasons/tutorialOverlay';
import type { TrayMove } from '../../rules/puzzles/tray/types';
import { TutorialController } from '../../rules/tutorial/TutorialController';
import { journeyText } from '../../text/seasons/journey';
import { tutorialText } from '../../text/seasons/tutorial';
import type { Services } from '../Services';
import type { FullTray } from './FullTray';
import { changeJourney } from './journeySave';
import { showTutorial } from './showTutorial';

/** @returns A function to call after each move. */
export function teachTray(
  services: Pick<Services, 'gui' | 'frames' | 'effects' | 'synth' | 'save'>,
  tray: FullTray,
  move: TrayMove,
  signal: AbortSignal,
): () => void {
  const { gui, save } = services;
  const { play } = tray;
  const tutorial = new TutorialController([['move']]);

  function scene(): TutorialScene | null {
    const { language, short } = gui.viewport;
    const words = tutorialText[language];
    const [bar, area] = ['trayBar', 'tray'].map((key) => gui.rectOf(key));
    const { goal, moveLimit } = play.state.config;
    if (!bar || !area || !goal || tray.isPaused) return null;
    // It lies over the pause button, which a tutorial has no use for.
    const skipTop = gui.rectOf('pause')?.y ?? bar.y;
    const stage = { playArea: area, skipTop, lit: [], ringed: [], bubble: { top: short ? area.y + 36 : area.y } };
    if (tutorial.step === 'celebrate') return { ...stage, words: words.firstLine };
    if (tutorial.step === 'explain') {
      return {
        ...stage,
        words: words.explainTray(journeyText[language].goal[goal.kind](goal.target), moveLimit ?? 0),
        ringed: [bar],
      };
    }
    const [from, to] = [play.slotRect(move.slot), play.moveRect(move)];
    // Beside the gap, on the side that the finger does not come from.
    const bubble = from.y < to.y || to.y < stage.bubble.top + 80 ? { top: to.y + to.height } : { bottom: to.y };
    return {
      ...stage,
      bubble,
      words: words.dragPiece,
      lit: [area],
      ringed: [from, to],
      gesture: { from: centreOf(from), to: centreOf(to) },
    };
  }

  function onDone(): void {
    play.restrictTo(null);
    play.setEnabled(true);
    changeJourney(save, { trayTutorialDone: true });
  }

  play.restrictTo(move);
  const update = showTutorial(services, tutorial, { scene, onDone }, signal);
  return () => {
    if (tutorial.step !== 'guide') return;
    tutorial.performed('move');
    play.setEnabled(false);
    update();
  };
}
