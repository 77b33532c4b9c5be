import { RotateCcw } from 'lucide';
import type { SeasonSummary } from '../../content/seasons/types';
import type { Screen } from '../../gui/Gui';
import { column } from '../../gui/kit/boxes';
import type { Viewport, Widget } from '../../gui/kit/widget';
import { CONFIRM_KEYS } from '../../gui/kit/keys';
import { type TrayFigure, trayScreen } from '../../gui/seasons/trayScreen';
import { pauseModal } from '../../gui/shift/pauseModal';
import type { KeyPress } from '../../platform/input/events';
import type { TrayState } from '../../rules/puzzles/tray/types';
import { commonText } from '../../text/common';
import type { Language, Localized } from '../../text/language';
import { savesText } from '../../text/saves';
import { journeyText } from '../../text/seasons/journey';
import { type TrayServices, TrayPlay } from '../brewing/TrayPlay';
import type { Exits, Services } from '../Services';
import { shiftActionOf } from '../shift/shiftActionOf';
import { showNotice } from '../showNotice';
import type { SavedTray, TraySitting } from './SavedTray';
import { showBackdrop } from './showBackdrop';

export type FullTrayServices = TrayServices & Pick<Services, 'preferences' | 'save'>;

/** What makes a journey's tray differ from the endless one. */
export interface TrayMode {
  readonly start: TraySitting;
  readonly saved: SavedTray;
  readonly season: Pick<SeasonSummary, 'id' | 'theme'>;
  readonly quitLabel?: Localized;
  title(language: Language): string;
  figures(state: TrayState, language: Language): readonly TrayFigure[];
  /** At once, so that nothing earned is lost if the page is closed. */
  onMove(state: TrayState): void;
  /** Once the last move has been seen. */
  onEnded(state: TrayState): void;
  /** Deals a new game, since leaving only puts this one by. */
  onRestart(): void;
  onQuit(): void;
}

const LAST_MOVE_MS = 700;

/** An ice tray that has the whole screen, over the season's backdrop. */
export class FullTray {
  readonly play: TrayPlay;
  isPaused = false;
  private readonly screen: Screen;
  /** Enter and Space lift and drop pieces, except straight after Tab. */
  private tabbedToButton = false;

  constructor(
    private readonly services: FullTrayServices,
    private readonly exits: Pick<Exits, 'signal' | 'openSettings'>,
    private readonly mode: TrayMode,
  ) {
    const { gui, frames } = services;
    const { signal } = exits;
    const settle = (state: TrayState): void => {
      if (state.status !== 'playing') frames.after(LAST_MOVE_MS, () => mode.onEnded(state), signal);
    };
    showBackdrop(gui, mode.season, signal);
    this.screen = gui.show(
      { view: (viewport) => this.view(viewport), onKey: (key) => this.onKey(key), onBack: () => this.setPaused(true) },
      signal,
    );
    this.play = new TrayPlay(
      services,
      {
        state: mode.start.state,
        moves: mode.start.moves,
        look: mode.season.theme,
        refresh: () => this.screen.refresh(),
        onStep: ({ state }) => {
          mode.saved.keep(mode.start, this.play.moves);
          mode.onMove(state);
          settle(state);
        },
      },
      signal,
    );
    // A pack's layout can leave no room for the very first hand.
    settle(mode.start.state);
    services.save.onChange((fromOtherTab) => fromOtherTab.includes('journey') && this.leaveIfPlayedOn(), signal);
  }

  /** Another tab has gone on with this very game, and a move here would undo its moves. */
  private leaveIfPlayedOn(): void {
    const { gui, effects } = this.services;
    const { mode, play } = this;
    if (play.state.status !== 'playing' || JSON.stringify(mode.saved.entry?.moves ?? []) === JSON.stringify(play.moves))
      return;
    mode.onQuit();
    effects.toast(savesText[gui.viewport.language].takenUp);
  }

  private askToRestart(): void {
    const { mode } = this;
    const onPress = (): void => {
      mode.saved.forget();
      mode.onRestart();
    };
    showNotice(
      this.services.gui,
      (language) => ({
        title: journeyText[language].startOver,
        message: journeyText[language].startOverQuestion,
        choices: [
          { label: commonText[language].cancel },
          { label: journeyText[language].dealAgain, tone: 'danger', onPress },
        ],
      }),
      this.exits,
    );
  }

  private setPaused(isPaused: boolean): void {
    this.isPaused = isPaused && this.play.state.status === 'playing';
    this.screen.refresh();
  }

  private onKey(key: KeyPress): boolean {
    const pressesButton = this.tabbedToButton && CONFIRM_KEYS.includes(key.code);
    if (key.down && !key.code.startsWith('Shift')) this.tabbedToButton = key.code === 'Tab';
    if (!this.isPaused && !pressesButton && this.play.key(key)) return true;
    const pauses = key.code === 'Escape' || shiftActionOf(key, this.services.preferences.current.keys) === 'pause';
    if (pauses && key.down && !key.repeat) this.setPaused(!this.isPaused);
    return pauses;
  }

  private view(viewport: Viewport): Widget {
    const { mode, play } = this;
    const { language } = viewport;
    const game = trayScreen(viewport, {
      theme: mode.season.theme,
      title: mode.title(language),
      figures: mode.figures(play.state, language),
      tray: (maxWidth, maxHeight) => play.widget(viewport, maxWidth, maxHeight),
      onPause: () => this.setPaused(true),
    });
    return column({}, [
      { ...game, key: 'game', flex: 1 },
      this.isPaused &&
        pauseModal(viewport, {
          note: journeyText[language].trayPaused,
          quitLabel: mode.quitLabel?.[language],
          onResume: () => this.setPaused(false),
          extra: { label: journeyText[language].startOver, icon: RotateCcw, onPress: () => this.askToRestart() },
          onSettings: this.exits.openSettings,
          onQuit: mode.onQuit,
        }),
    ]);
  }
}
