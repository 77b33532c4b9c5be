import { RUSH_LOOKS } from '../content/looks';
import { type HomeModel, homeScreen } from '../gui/home/homeScreen';
import { formatWon } from '../text/formats';
import { keyLabel } from '../text/keyLabel';
import { rushText } from '../text/rush';
import type { Exits, Parts } from './Parts';
import { letterRushMenu } from './rush/letterRushMenu';
import { classicRecords, dressHome } from './seasons/dressHome';

/** Takes out whatever a mode left in the room. */
function resetCafe({ guests, cup, weather, equipment }: Parts['cafe']): void {
  guests.clear();
  guests.setCrowd(Object.values(RUSH_LOOKS));
  cup.preview(null, 0);
  cup.show([]);
  weather.set('sunny');
  equipment.show([]);
}

export function showHome(parts: Parts, exits: Exits, intents: Pick<HomeModel, 'onStart' | 'onMode'>): void {
  const { cafe, gui, save, preferences } = parts;
  resetCafe(cafe);
  letterRushMenu(parts, exits.signal);
  cafe.showView('home');
  gui.show(
    {
      isHome: true,
      view(viewport) {
        const { keys, relaxedClock } = preferences.current;
        const words = rushText[viewport.language];
        const best = save.data.rush[relaxedClock ? 'relaxedBest' : 'best'];
        const rushRecord = best > 0 ? [(relaxedClock ? words.relaxedBest : words.best)(formatWon(best))] : [];
        const walkKeys = [keys.forward, keys.left, keys.back, keys.right].map((code) =>
          keyLabel(code, viewport.language),
        );
        return homeScreen(viewport, {
          ...intents,
          relaxedClock,
          walkKeys: walkKeys.join(walkKeys.some((key) => key.length > 1) ? '/' : ''),
          records: [...rushRecord, ...classicRecords(parts, viewport.language)],
          onSettings: exits.openSettings,
        });
      },
    },
    exits.signal,
  );
  dressHome(parts, exits.signal);
}
