import type { PointerTouch } from '../../platform/input/events';
import type { Game } from '../../rules/service/Game';
import type { Job } from '../../rules/service/jobs';
import type { Lesson } from '../../rules/service/lessonFor';
import type { Matching } from '../../rules/service/orders';
import type { Place } from '../../rules/service/ServiceFloor';
import type { Point, Rect } from '../kit/widget';

export interface ServiceHudModel {
  readonly game: Game;
  readonly matching: Matching;
  readonly jobs: readonly Job[];
  readonly lesson: Lesson | null;
  /** Where the player is going, and then where they go next. */
  readonly stops: readonly Place[];
  readonly isRunning: boolean;
  /** The cursor is taken, or a pad is in use. */
  readonly hasCrosshair: boolean;
  /** Such as "WASD". */
  readonly walkKeys: string;
  readonly useKey: string;
  onGo(place: Place): void;
  onRun(): void;
  onPause(): void;
  stickTilt(): Point;
  onRoomPointer(touch: PointerTouch, size: Rect): void;
}

/** Keys of the parts of the HUD that other things are placed by. */
export const HUD_KEYS = { view: 'openView', tray: 'trayRoom', clock: 'dayClock' };

/** Whether its button is lit. A lesson lights only its own. */
export function isNeeded({ jobs, lesson }: ServiceHudModel, place: Place): boolean {
  if (lesson?.isOnly) return lesson.job?.place.id === place.id;
  return jobs.some((job) => job.place.id === place.id);
}

/** The first order leads the focus from step to step, for whoever plays by the list. */
export function takesFocus(model: ServiceHudModel, place: Place): boolean {
  return model.lesson?.isOnly === true && !model.hasCrosshair && isNeeded(model, place);
}
