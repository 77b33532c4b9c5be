import type { StageRoom } from '../../../gui/brewing/gamePanel';
import { GRADE_COLORS, STAGE } from '../../../gui/brewing/stagePaints';
import { sprites, type Stamper } from '../../../gui/kit/sprites';
import type { Point, Viewport, Widget } from '../../../gui/kit/widget';
import type { Grade } from '../../../rules/brewing/types';
import { gamesText } from '../../../text/brewing/games';
import type { Bench } from './Minigame';

/** A frame may run before the input of its last moments has arrived, so nothing is given up sooner than this. */
export const LATE_INPUT_MS = 100;

/** @param stamp Stamps in the stage's own units. */
export function timedStage(
  { language }: Viewport,
  { width }: StageRoom,
  isLive: boolean,
  stamp: (stamper: Stamper) => void,
): Widget {
  const height = Math.ceil((width * STAGE.height) / STAGE.width);
  const twin = { role: 'img', label: gamesText[language].playArea } as const;
  return sprites({ stamp, isLive, unit: width / STAGE.width }, { key: 'timed', width, height, twin });
}

/** The sparks and the haptic of a press. @param at In the stage's units. */
export function celebrateHit({ parts: { gui, effects, haptics } }: Bench, grade: Grade, at: Point): void {
  const rect = gui.rectOf('timed');
  if (grade === 'off' || !rect) return;
  haptics.pulse(grade === 'perfect' ? 'medium' : 'light');
  const scale = rect.width / STAGE.width;
  effects.sparks(
    { x: rect.x + at.x * scale, y: rect.y + at.y * scale },
    GRADE_COLORS[grade],
    grade === 'perfect' ? 8 : 4,
  );
}
