import { Clamp } from '@babylonjs/core/Maths/math.scalar.functions';
import type { Screen } from '../../gui/Gui';
import { type MapModel, mapScreen } from '../../gui/seasons/mapScreen';
import { MapScroll } from '../../gui/seasons/MapScroll';
import { stageIntro } from '../../gui/seasons/stageIntro';
import type { KeyPress } from '../../platform/input/events';
import { currentStage } from '../../rules/journey/progress';
import { findCafe } from '../cafeIndex';
import type { Services } from '../Services';
import { SavedTray, stageTrayName } from './SavedTray';
import { recipesOf } from './seasonNames';
import { showBackdrop } from './showBackdrop';

export interface MapSetting extends Pick<MapModel, 'season' | 'stars' | 'hasProblems' | 'onSeasons' | 'onHome'> {
  /** The stage to open at, if not the current one. */
  readonly openAt?: number | undefined;
  onPlay(index: number): void;
}

const STAGE_STEPS: Readonly<Record<string, number>> = {
  ArrowUp: 1,
  ArrowDown: -1,
  PageUp: 5,
  PageDown: -5,
  End: Infinity,
  Home: -Infinity,
};

/** One season's map, and the intro of whichever stage is chosen on it. */
export class JourneyMap {
  private readonly scroll: MapScroll;
  private readonly screens: readonly Screen[];
  /** The stage that the keys are on. It can run on into locked ones, to look at them. */
  private cursor: number;

  constructor(
    private readonly services: Pick<Services, 'gui' | 'frames' | 'save' | 'seed'>,
    private readonly setting: MapSetting,
    private readonly signal: AbortSignal,
  ) {
    const { gui, frames } = services;
    const { season, stars } = setting;
    const scroll = (this.scroll = new MapScroll(season.stages.length, () => gui.viewport.height));
    this.cursor = setting.openAt ?? currentStage(stars, season.stages.length);
    scroll.jumpTo(this.cursor);
    const onStage = (index: number): void => {
      const endsADrag = scroll.takeDrag();
      if (!endsADrag) this.showIntro(index);
    };
    this.screens = [
      showBackdrop(gui, season, signal, () => scroll.fraction),
      gui.show(
        {
          view: (viewport) =>
            mapScreen(viewport, {
              ...setting,
              scroll,
              focused: this.cursor,
              onStage,
              onGoTo: (index) => this.goTo(index),
              onScroll: () => this.refresh(),
            }),
          onKey: (key) => this.onKey(key),
        },
        signal,
      ),
    ];
    frames.each((ms) => scroll.advance(gui.reducedMotion ? Infinity : ms) && this.refresh(), signal);
  }

  showIntro(index: number): void {
    const { season, stars, onPlay } = this.setting;
    const stage = season.stages[index];
    if (!stage) return;
    this.goTo(index);
    const saved = new SavedTray(this.services.save, stageTrayName(season.id, index), this.services.seed);
    const intro: Screen = this.services.gui.show(
      {
        view: (viewport) =>
          stageIntro(viewport, {
            index,
            stage,
            stars: stars[index] ?? 0,
            recipes: recipesOf(season, stage, viewport.language),
            cafeName: stage.kind === 'shift' ? findCafe(stage.cafe)?.name[viewport.language] : undefined,
            isUnfinished: saved.entry !== undefined,
            onStart: () => onPlay(index),
            onClose: intro.close,
          }),
      },
      this.signal,
    );
  }

  private goTo(index: number): void {
    this.cursor = index;
    this.scroll.glideTo(index);
    this.refresh();
  }

  private refresh(): void {
    for (const screen of this.screens) screen.refresh();
  }

  private onKey({ code, down, repeat }: KeyPress): boolean {
    const steps = STAGE_STEPS[code];
    if (!down) return false;
    this.scroll.takeDrag();
    if (code === 'Escape' && !repeat) this.setting.onHome();
    else if ((code === 'ArrowLeft' || code === 'ArrowRight') && !repeat) this.setting.onSeasons();
    else if (steps === undefined) return false;
    else {
      const y = this.scroll.yOf(this.cursor);
      const wasScrolledAway = this.scroll.isAtRest && (y < 0 || y > this.services.gui.viewport.height);
      const from = wasScrolledAway ? this.scroll.centredStage : this.cursor;
      this.goTo(Clamp(from + steps, 0, this.setting.season.stages.length - 1));
    }
    return true;
  }
}
