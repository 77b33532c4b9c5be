import { Footprints, Star } from 'lucide';
import type { Season, TrayStage } from '../../content/seasons/types';
import { GOAL_ICONS } from '../../gui/seasons/stageIntro';
import type { TrayFigure } from '../../gui/seasons/trayScreen';
import { freshSeed } from '../../platform/freshSeed';
import { judgeTray, starsForWin } from '../../rules/journey/judgeStage';
import { trayProgress } from '../../rules/puzzles/tray/trayGame';
import type { TrayState } from '../../rules/puzzles/tray/types';
import { teachingMove } from '../../rules/tutorial/teachingMove';
import { TUTORIAL_SEED } from '../../rules/tutorial/TutorialController';
import { formatNumber } from '../../text/formats';
import type { Language } from '../../text/language';
import { journeyText, TO_MAP } from '../../text/seasons/journey';
import type { Services } from '../Services';
import { FullTray, type FullTrayServices } from './FullTray';
import { dealSitting, SavedTray, stageTrayName } from './SavedTray';
import type { StageExits } from './StageExits';
import { teachTray } from './teachTray';

const FEW_MOVES = 3;

function figuresOf(stage: TrayStage, state: TrayState, language: Language): TrayFigure[] {
  const words = journeyText[language];
  const { goal } = stage.config;
  const movesLeft = state.movesLeft ?? 0;
  const inReach = state.status === 'playing' ? starsForWin(stage.stars, movesLeft - 1) : judgeTray(stage, state).stars;
  const figures: TrayFigure[] = [
    {
      icon: Footprints,
      label: words.movesLeft,
      text: String(movesLeft),
      tone: movesLeft <= FEW_MOVES ? 'urgent' : 'plain',
    },
    { icon: Star, label: words.starsInReach, text: '★'.repeat(inReach) || '0', tone: 'gold' },
  ];
  if (!goal) return figures;
  const text = [Math.min(state[goal.kind], goal.target), goal.target].map(formatNumber).join('/');
  return [
    { icon: GOAL_ICONS[goal.kind], label: words.goalUnit[goal.kind], text, progress: trayProgress(state) },
    ...figures,
  ];
}

export function playTrayStage(
  services: FullTrayServices & Pick<Services, 'save' | 'seed'>,
  season: Season,
  stage: TrayStage,
  exits: StageExits,
): void {
  const isFirstTray = stage === season.stages.find(({ kind }) => kind === 'tray');
  const { save, seed } = services;
  const saved = new SavedTray(save, stageTrayName(season.id, season.stages.indexOf(stage)), seed);
  const resumed = saved.resume(stage.config);
  const lesson = dealSitting(stage.config, TUTORIAL_SEED);
  const move = isFirstTray && !resumed && !save.data.journey.trayTutorialDone ? teachingMove(lesson.state) : null;
  const tray = new FullTray(services, exits, {
    start: resumed ?? (move ? lesson : dealSitting(stage.config, seed ?? freshSeed())),
    saved,
    season,
    quitLabel: TO_MAP,
    title: (language) => `${season.stages.indexOf(stage) + 1}. ${stage.name[language]}`,
    figures: (state, language) => figuresOf(stage, state, language),
    onMove(state) {
      tellTutorial?.();
      exits.onProgress(judgeTray(stage, state));
      if (state.status !== 'playing') saved.forget();
    },
    onEnded(state) {
      saved.forget();
      exits.onEnded(judgeTray(stage, state), state.status === 'stuck' ? 'stuck' : 'outOfMoves');
    },
    onRestart: exits.onRestart,
    onQuit: exits.onQuit,
  });
  const tellTutorial: (() => void) | null = move && teachTray(services, tray, move, exits.signal);
}
