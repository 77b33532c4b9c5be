import type { StageRoom } from '../../../gui/brewing/gamePanel';
import { GRADE_COLORS, paintStage, STAGE } from '../../../gui/brewing/stagePaints';
import { picture } from '../../../gui/kit/picture';
import type { Point, Stamper, Viewport, Widget } from '../../../gui/kit/widget';
import { type Context, placed } from '../../../gui/puzzles/paints';
import type { Grade } from '../../../rules/brewing/types';
import { gamesText } from '../../../text/brewing/games';
import type { Bench } from './Minigame';

/** A frame may run before the input of its last moments has arrived, so nothing is given up sooner than this. */
export const LATE_INPUT_MS = 100;

/** In the stage's own units. */
export interface TimedScene {
  /** What never changes in a game. */
  paintScenery(context: Context): void;
  stamp(stamper: Stamper): void;
  readonly isLive: boolean;
}

export function timedStage({ language }: Viewport, room: StageRoom, scene: TimedScene): Widget {
  const { paintScenery, stamp, isLive } = scene;
  const width = Math.floor(Math.min(room.width, (room.maxHeight * STAGE.width) / STAGE.height));
  const unit = width / STAGE.width;
  const twin = { role: 'img', label: gamesText[language].playArea } as const;
  const height = Math.round(STAGE.height * unit);
  const sprites = { stamp, isLive, unit };
  return picture(
    'scenery',
    { key: 'timed', width, height, alignSelf: 'center', ownSheet: true, twin, sprites },
    (context) => placed(context, { scale: unit }, () => paintStage(context, paintScenery)),
  );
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
