import { CLASSIC_GAMES, type ClassicBests, recordOf } from '../../rules/classic/recordScore';
import { classicText } from '../../text/classic/classic';
import type { Language } from '../../text/language';
import type { Services } from '../Services';

/** The scores to beat under the present settings. */
export function classicBests({ save, preferences }: Pick<Services, 'save' | 'preferences'>): ClassicBests {
  const bests = save.data.journey.classicBests;
  return { shift: bests[recordOf('shift', preferences.current.relaxedClock)], tray: bests.tray };
}

export function classicRecords(services: Pick<Services, 'save' | 'preferences'>, language: Language): string[] {
  const bests = classicBests(services);
  return CLASSIC_GAMES.filter((game) => bests[game] > 0).map((game) => {
    const { name, points } = classicText[language].game[game];
    return `${name} ${points(bests[game])}`;
  });
}
