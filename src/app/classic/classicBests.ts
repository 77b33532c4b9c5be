import { type ClassicBests, recordOf } from '../../rules/classic/recordScore';
import type { Services } from '../Services';

/** The scores to beat under the present settings. */
export function classicBests({ save, preferences }: Pick<Services, 'save' | 'preferences'>): ClassicBests {
  const bests = save.data.journey.classicBests;
  return { shift: bests[recordOf('shift', preferences.current.relaxedClock)], tray: bests.tray };
}
