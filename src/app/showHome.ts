import { RUSH } from '../content/rush';
import { type HomeModel, homeScreen } from '../gui/home/homeScreen';
import type { Save } from '../save/schema';
import { formatWon } from '../text/formats';
import { homeText } from '../text/home';
import type { Language } from '../text/language';
import { leavesText } from '../text/myCafe/leavesText';
import { rushText } from '../text/rush';
import { classicRecords } from './classic/classicBests';
import { leavesEverEarned, leavesInHand, meritsOf } from './myCafe/progress';
import type { Exits, Services } from './Services';
import { walkKeysLabel } from './settings/walkKeysLabel';

function progressOf(save: Save, language: Language): HomeModel['progress'] {
  const { journeyStars } = meritsOf(save);
  const [{ week }, { run }, leaves] = [save.service, save.campaign, leavesInHand(save)];
  return {
    service: week && homeText[language].onDay(week.day),
    survival: run && run.phase !== 'ended' ? homeText[language].onDay(run.day) : undefined,
    journey: journeyStars > 0 ? `★ ${journeyStars}` : undefined,
    myCafe: leaves > 0 ? leavesText[language].leaves(leaves) : undefined,
  };
}

export function showHome(
  services: Pick<Services, 'gui' | 'save' | 'preferences'>,
  exits: Exits,
  intents: Pick<HomeModel, 'onStart' | 'onMode' | 'onCafes' | 'onOpenFile' | 'onTutorial'>,
): void {
  const { gui, save, preferences } = services;
  gui.show(
    {
      isHome: true,
      view(viewport) {
        const { keys, relaxedClock } = preferences.current;
        const words = rushText[viewport.language];
        const best = save.data.rush[relaxedClock ? 'relaxedBest' : 'best'];
        const rushRecord = best > 0 ? [(relaxedClock ? words.relaxedBest : words.best)(formatWon(best))] : [];
        return homeScreen(viewport, {
          ...intents,
          goal: words.goal(formatWon(RUSH.salesGoal)),
          progress: progressOf(save.data, viewport.language),
          isNewcomer: !save.data.journey.tutorialDone && leavesEverEarned(save.data) === 0 && best === 0,
          relaxedClock,
          walkKeys: walkKeysLabel(keys, viewport.language),
          records: [...rushRecord, ...classicRecords(services, viewport.language)],
          onSettings: exits.openSettings,
        });
      },
    },
    exits.signal,
  );
}
