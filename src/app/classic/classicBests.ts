import { type ClassicBests, recordOf } from '../../rules/classic/recordScore';
import type { Parts } from '../Parts';

/** The scores to beat under the present settings. */
export function classicBests({ save, preferences }: Pick<Parts, 'save' | 'preferences'>): ClassicBests {
  const bests = save.data.journey.classicBests;
  return { shift: bests[recordOf('shift', preferences.current.relaxedClock)], tray: bests.tray };
}
