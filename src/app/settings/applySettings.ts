import { commonText } from '../../text/common';
import type { Services } from '../Services';

/** Passes the settings on to the services they concern, now and whenever they change. */
export function applySettings(services: Pick<Services, 'save' | 'preferences' | 'gui' | 'synth' | 'haptics'>): void {
  const { save, preferences, gui, synth, haptics } = services;
  const systemReducesMotion = matchMedia('(prefers-reduced-motion: reduce)');
  const apply = (): void => {
    const { language, reducedMotion, volume } = preferences.current;
    document.documentElement.lang = language;
    document.title = commonText[language].gameName;
    // This also rebuilds every screen, so one that shows saved data is never out of date.
    gui.prefer({ language, reducedMotion: reducedMotion || systemReducesMotion.matches });
    synth.setVolume(volume / 100);
    haptics.enabled = preferences.current.haptics;
  };
  save.onChange(apply);
  systemReducesMotion.addEventListener('change', apply);
  apply();
}
