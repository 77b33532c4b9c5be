import type { PlayAreaSpace } from '../../../gui/brewing/gamePanel';
import { GRADE_COLORS, paintPlayArea, PLAY_AREA } from '../../../gui/brewing/playAreaPaints';
import { picture } from '../../../gui/kit/picture';
import type { Point, Stamper, Viewport, Widget } from '../../../gui/kit/widget';
import { type Context, placed } from '../../../gui/puzzles/paints';
import type { Grade } from '../../../rules/brewing/types';
import { gamesText } from '../../../text/brewing/games';
import type { GameContext } from './Minigame';

/** A frame may run before the input of its last moments has arrived, so nothing is given up sooner than this. */
export const LATE_INPUT_MS = 100;

/** In the play area's own units. */
export interface TimedScene {
  /** What never changes in a game. */
  paintScenery(context: Context): void;
  stamp(stamper: Stamper): void;
  readonly isLive: boolean;
}

export function timedPlayArea({ language }: Viewport, room: PlayAreaSpace, scene: TimedScene): Widget {
  const { paintScenery, stamp, isLive } = scene;
  const width = Math.floor(Math.min(room.width, (room.maxHeight * PLAY_AREA.width) / PLAY_AREA.height));
  const unit = width / PLAY_AREA.width;
  const twin = { role: 'img', label: gamesText[language].playArea } as const;
  const height = Math.round(PLAY_AREA.height * unit);
  const sprites = { stamp, isLive, unit };
  return picture(
    'scenery',
    { key: 'timed', width, height, alignSelf: 'center', ownSheet: true, twin, sprites },
    (context) => placed(context, { scale: unit }, () => paintPlayArea(context, paintScenery)),
  );
}

/** The sparks and the haptic of a press. @param at In the play area's units. */
export function celebrateHit({ services: { gui, effects, haptics } }: GameContext, grade: Grade, at: Point): void {
  const rect = gui.rectOf('timed');
  if (grade === 'off' || !rect) return;
  haptics.pulse(grade === 'perfect' ? 'medium' : 'light');
  const scale = rect.width / PLAY_AREA.width;
  effects.sparks(
    { x: rect.x + at.x * scale, y: rect.y + at.y * scale },
    GRADE_COLORS[grade],
    grade === 'perfect' ? 8 : 4,
  );
}
