import { type SeasonStars, withStars } from '../../rules/journey/progress';
import type { SaveStore } from '../../save/SaveStore';
import type { JourneySave } from '../../save/sections/journey';

export function changeJourney(save: SaveStore, change: Partial<JourneySave>): void {
  save.update({ journey: { ...save.data.journey, ...change } });
}

export function starsOf(save: SaveStore, season: string): SeasonStars {
  return save.data.journey.played.find((entry) => entry.season === season)?.stars ?? [];
}

export function keepStars(save: SaveStore, season: string, index: number, earned: number): void {
  if (earned <= (starsOf(save, season)[index] ?? 0)) return;
  const { played } = save.data.journey;
  const [own, others] = [
    played.find((entry) => entry.season === season),
    played.filter((entry) => entry.season !== season),
  ];
  changeJourney(save, {
    played: [...others, { ...own, season, stars: withStars(starsOf(save, season), index, earned) }],
  });
}
