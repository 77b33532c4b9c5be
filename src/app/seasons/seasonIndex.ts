import type { SeasonIndex, SeasonSummary } from '../../content/seasons/types';
import type { JourneySave } from '../../save/sections/journey';

/** The build makes this from the folders in `public/seasons`. */
declare const __SEASONS__: SeasonIndex;

export const SEASON_INDEX = __SEASONS__;

/** The season played last, or else the first. */
export function chosenSeason({ season }: JourneySave): SeasonSummary | undefined {
  return SEASON_INDEX.seasons.find(({ id }) => id === season) ?? SEASON_INDEX.seasons[0];
}
