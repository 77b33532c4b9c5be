import { fallingParticles } from '../../gui/seasons/fallingParticles';
import { CLASSIC_GAMES } from '../../rules/classic/recordScore';
import { classicText } from '../../text/classic/classic';
import type { Language } from '../../text/language';
import { classicBests } from '../classic/classicBests';
import type { Services } from '../Services';
import { chosenSeason } from './seasonIndex';

/** The season's particles drift across the home screen, behind its words. */
export function decorateHome({ gui, save }: Pick<Services, 'gui' | 'save'>, signal: AbortSignal): void {
  const theme = chosenSeason(save.data.journey)?.theme;
  if (!theme) return;
  gui.show({ layer: 'backdrop', view: (viewport) => fallingParticles(viewport, theme) }, signal);
}

export function classicRecords(services: Pick<Services, 'save' | 'preferences'>, language: Language): string[] {
  const bests = classicBests(services);
  return CLASSIC_GAMES.filter((game) => bests[game] > 0).map((game) => {
    const { name, points } = classicText[language].game[game];
    return `${name} ${points(bests[game])}`;
  });
}
