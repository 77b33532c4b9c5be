import type { ModeName } from '../gui/home/homeScreen';
import { onFileDrop } from '../platform/files';
import { cafesText } from '../text/cafes';
import { commonText } from '../text/common';
import { settingsText } from '../text/settings';
import type { TrialMode } from './boot/readUrlOptions';
import { chooseCafeFile } from './cafes/chooseCafeFile';
import { type LateParts, NOTHING_LATE } from './LateParts';
import { playRush } from './rush/playRush';
import { warnOfStorage } from './saves/warnOfStorage';
import { watchSave } from './saves/watchSave';
import { chosenSeason } from './seasons/seasonIndex';
import type { Exits, Services } from './Services';
import { openSettings } from './settings/openSettings';
import { showDownloadFailed, showLoading } from './showDownload';
import { showHome } from './showHome';
import { showHomeRoom } from './showHomeRoom';
import { showNotice } from './showNotice';

type Mode = (services: Services, exits: Exits) => void;

interface LoadOptions {
  /** False for Rush, whose letters come with the home screen. */
  readonly hasOwnLetters?: boolean;
  /** Whether a file may be dropped on the mode. */
  readonly takesFiles?: boolean;
}

/** Each is a download of its own, fetched when it is first opened. */
const LAZY_MODES = {
  service: async () => (await import(/* webpackChunkName: "service" */ './service/enterService')).enterService,
  survival: async () => (await import(/* webpackChunkName: "survival" */ './survival/enterSurvival')).enterSurvival,
  journey: async () => (await import(/* webpackChunkName: "journey" */ './seasons/enterJourney')).enterJourney,
  tutorial: async () => (await import(/* webpackChunkName: "journey" */ './seasons/enterJourney')).replayTutorial,
  classic: async () => (await import(/* webpackChunkName: "classic" */ './classic/enterClassic')).enterClassic,
  practice: async () => (await import(/* webpackChunkName: "practice" */ './brewing/enterPractice')).enterPractice,
  myCafe: async () => (await import(/* webpackChunkName: "myCafe" */ './myCafe/enterMyCafe')).enterMyCafe,
  cafes: async () => (await cafesMode()).enterCafes,
  serviceTrial: async () =>
    (await import(/* webpackChunkName: "service" */ './service/enterService')).beginServiceAtOnce,
} satisfies Record<ModeName | 'tutorial' | 'cafes' | 'serviceTrial', () => Promise<Mode>>;

function cafesMode(): Promise<typeof import('./cafes/enterCafes')> {
  return import(/* webpackChunkName: "cafes" */ './cafes/enterCafes');
}

function openingLink(packed: string): () => Promise<Mode> {
  return async () => {
    const { openLink } = await import(/* webpackChunkName: "myCafe" */ './myCafe/openLink');
    return (services, exits) => openLink(services, exits, packed);
  };
}

function openingFile(file: File): () => Promise<Mode> {
  return async () => {
    const { openCafeFile } = await cafesMode();
    return (services, exits) =>
      void openCafeFile(services, exits, file).then((hasOpened) => hasOpened || exits.goHome());
  };
}

/** Which mode is on. Entering one ends the one before. */
export class Flow {
  private scope = new AbortController();
  private takesFiles = false;

  constructor(
    private readonly services: Omit<Services, 'cafe'>,
    private readonly late: LateParts = NOTHING_LATE,
  ) {}

  /**
   * @param trial What the studio's Play asks for.
   * @param link A friend's visit or challenge.
   */
  open(trial?: TrialMode, link?: string): void {
    const { effects, gui } = this.services;
    if (trial === 'service') void this.load(LAZY_MODES.serviceTrial);
    else if (trial === 'rush') this.startRush();
    else if (link !== undefined) void this.load(openingLink(link));
    else this.goHome();
    watchSave(this.services);
    onFileDrop((file) => {
      if (this.takesFiles) void this.load(openingFile(file));
      else effects.toast(cafesText[gui.viewport.language].dropAtHome);
    });
  }

  private enter(isHome = false): Exits {
    this.takesFiles = isHome;
    this.scope.abort();
    this.scope = new AbortController();
    this.services.effects.clear();
    const { signal } = this.scope;
    const goHome = (): void => this.goHome();
    const leaveForTutorial = (): void => void this.load(LAZY_MODES.tutorial);
    const replayTutorial = isHome ? leaveForTutorial : () => this.askToLeave(leaveForTutorial, signal);
    return { signal, goHome, openSettings: () => openSettings(this.services, { signal, goHome, replayTutorial }) };
  }

  private withCafe(): Services {
    const { cafes, save } = this.services;
    return { ...this.services, cafe: cafes.lend({ season: chosenSeason(save.data.journey)?.theme.particleType }) };
  }

  private askToLeave(onPress: () => void, signal: AbortSignal): void {
    showNotice(
      this.services.gui,
      (language) => ({
        title: settingsText[language].replayTutorial,
        message: settingsText[language].leaveForTutorial,
        choices: [{ label: commonText[language].cancel }, { label: commonText[language].ok, onPress }],
      }),
      { signal },
    );
  }

  private goHome(): void {
    const exits = this.enter(true);
    showHomeRoom(() => this.withCafe(), exits.signal);
    showHome(this.services, exits, {
      onStart: () => this.startRush(),
      onMode: (mode) => void this.load(LAZY_MODES[mode]),
      onTutorial: () => void this.load(LAZY_MODES.tutorial),
      onCafes: () => void this.load(LAZY_MODES.cafes, { takesFiles: true }),
      onOpenFile: () => chooseCafeFile((file) => void this.load(openingFile(file))),
    });
    warnOfStorage(this.services, exits.signal);
  }

  private startRush(): void {
    if (this.late.physicsProgress === 1) playRush(this.withCafe(), this.enter());
    else void this.load(async () => playRush, { hasOwnLetters: false });
  }

  private async load(download: () => Promise<Mode>, options: LoadOptions = {}): Promise<void> {
    const { hasOwnLetters = true, takesFiles = false } = options;
    const { gui } = this.services;
    const { late } = this;
    const { signal, goHome } = this.enter();
    const waiting = showLoading(gui, signal, goHome, late.physicsProgress < 1 ? () => late.physicsProgress : undefined);
    late.onProgress(() => waiting.refresh(), signal);
    const code = download();
    const mode = await Promise.all([code, late.physics, hasOwnLetters && late.letters(code)]).then(
      () => code,
      () => null,
    );
    waiting.close();
    if (signal.aborted) return;
    if (!mode)
      return showDownloadFailed(gui, signal, { onRetry: () => void this.load(download, options), onHome: goHome });
    const exits = this.enter();
    this.takesFiles = takesFiles;
    mode(this.withCafe(), exits);
  }
}
