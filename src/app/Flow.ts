import type { ModeName } from '../gui/home/homeScreen';
import { modal } from '../gui/kit/modal';
import { notice } from '../gui/kit/notice';
import { commonText } from '../text/common';
import { homeText } from '../text/home';
import { settingsText } from '../text/settings';
import type { Exits, Parts } from './Parts';
import { playRush } from './rush/playRush';
import { openSettings } from './settings/openSettings';
import { watchSave } from './settings/watchSave';
import { showHome } from './showHome';
import { showNotice } from './showNotice';

type Mode = (parts: Parts, exits: Exits) => void;

/** Each is a download of its own, fetched when it is first opened. */
const LAZY_MODES = {
  survival: async () => (await import(/* webpackChunkName: "survival" */ './survival/enterSurvival')).enterSurvival,
  journey: async () => (await import(/* webpackChunkName: "journey" */ './seasons/enterJourney')).enterJourney,
  tutorial: async () => (await import(/* webpackChunkName: "journey" */ './seasons/enterJourney')).replayTutorial,
  classic: async () => (await import(/* webpackChunkName: "classic" */ './classic/enterClassic')).enterClassic,
  practice: async () => (await import(/* webpackChunkName: "practice" */ './brewing/enterPractice')).enterPractice,
} satisfies Record<ModeName | 'tutorial', () => Promise<Mode>>;

/** Which mode is on. Entering one ends the one before. */
export class Flow {
  private scope = new AbortController();

  constructor(private readonly parts: Parts) {}

  open(): void {
    this.goHome();
    watchSave(this.parts);
  }

  private enter(isHome = false): Exits {
    this.scope.abort();
    this.scope = new AbortController();
    this.parts.effects.clear();
    const { signal } = this.scope;
    const goHome = (): void => this.goHome();
    const leaveForTutorial = (): void => void this.load('tutorial');
    const replayTutorial = isHome ? leaveForTutorial : () => this.askToLeave(leaveForTutorial, signal);
    return { signal, goHome, openSettings: () => openSettings(this.parts, { signal, goHome, replayTutorial }) };
  }

  private askToLeave(onPress: () => void, signal: AbortSignal): void {
    showNotice(
      this.parts.gui,
      (language) => ({
        title: settingsText[language].replayTutorial,
        message: settingsText[language].leaveForTutorial,
        choices: [{ label: commonText[language].cancel }, { label: commonText[language].ok, onPress }],
      }),
      { signal },
    );
  }

  private goHome(): void {
    showHome(this.parts, this.enter(true), {
      onStart: () => playRush(this.parts, this.enter()),
      onMode: (mode) => void this.load(mode),
    });
  }

  private async load(name: keyof typeof LAZY_MODES): Promise<void> {
    const { gui } = this.parts;
    const { signal, goHome } = this.enter();
    const waiting = gui.show(
      {
        view: (viewport) =>
          modal(viewport, { title: homeText[viewport.language].loadingMode, maxWidth: 320, body: [], onClose: goHome }),
      },
      signal,
    );
    const mode = await LAZY_MODES[name]().catch(() => null);
    waiting.close();
    if (signal.aborted) return;
    if (mode) return mode(this.parts, this.enter());
    const retry = (): void => void this.load(name);
    gui.show(
      {
        view(viewport) {
          const [words, common] = [homeText[viewport.language], commonText[viewport.language]];
          const choices = [
            { label: common.retry, onPress: retry },
            { label: common.home, onPress: goHome },
          ];
          return notice(viewport, {
            title: words.modeFailedTitle,
            message: words.modeFailed,
            choices,
            onDismiss: goHome,
          });
        },
      },
      signal,
    );
  }
}
