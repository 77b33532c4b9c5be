import { centreOf } from '../../gui/engine/rects';
import type { Viewport, Widget } from '../../gui/kit/widget';
import { stageResult, type StageResultModel, starKey } from '../../gui/seasons/stageResult';
import type { Services } from '../Services';
import { showResult } from '../shift/showResult';

const STAR_EVERY_MS = 420;

export function showStageResult(
  services: Pick<Services, 'gui' | 'frames' | 'effects' | 'synth' | 'haptics'>,
  model: Omit<StageResultModel, 'starsShown'>,
  signal: AbortSignal,
): void {
  const { gui, frames, effects, synth, haptics } = services;
  const { result } = model;
  let starsShown = 0;
  const view = (viewport: Viewport): Widget => stageResult(viewport, { ...model, starsShown });
  const screen = showResult(gui, { view, onBack: model.onMap }, signal);

  function landStar(): void {
    const place = gui.rectOf(starKey(starsShown++));
    if (place) effects.sparks(centreOf(place), '#FFD45E', 10);
    synth.play('star', starsShown * 2);
    haptics.pulse('medium');
    screen.refresh();
    if (starsShown < result.stars) return void frames.after(STAR_EVERY_MS, landStar, signal);
    effects.confetti();
    synth.play('fanfare');
  }

  if (result.stars > 0) frames.after(STAR_EVERY_MS, landStar, signal);
  else synth.play('failure');
}
