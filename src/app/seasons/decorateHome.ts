import { fallingParticles } from '../../gui/seasons/fallingParticles';
import type { Services } from '../Services';
import { chosenSeason } from './seasonIndex';

/** The season's particles drift across the home screen, behind its words. */
export function decorateHome({ gui, save }: Pick<Services, 'gui' | 'save'>, signal: AbortSignal): void {
  const theme = chosenSeason(save.data.journey)?.theme;
  if (!theme) return;
  gui.show({ layer: 'backdrop', view: (viewport) => fallingParticles(viewport, theme) }, signal);
}
