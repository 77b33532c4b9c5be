import { Coins, Flame, Star, Target } from 'lucide';
import type { Season, ShiftStage } from '../../content/seasons/types';
import type { Screen } from '../../gui/Gui';
import type { Viewport } from '../../gui/kit/widget';
import { recipesModal } from '../../gui/seasons/recipeList';
import { GOAL_ICONS } from '../../gui/seasons/stageIntro';
import type { Stat } from '../../gui/shift/topBar';
import { freshSeed } from '../../platform/freshSeed';
import { judgeShift } from '../../rules/journey/judgeStage';
import { projectedState } from '../../rules/shift/projectedState';
import { ShiftController } from '../../rules/shift/ShiftController';
import { TUTORIAL_SEED } from '../../rules/tutorial/TutorialController';
import { formatWon } from '../../text/formats';
import { rushText } from '../../text/rush';
import { journeyText, TO_MAP } from '../../text/seasons/journey';
import { twistText } from '../../text/seasons/twists';
import { shiftText } from '../../text/shift';
import { showMenuBoard } from '../showMenuBoard';
import type { Services } from '../Services';
import { type ShiftServices, ShiftPlay } from '../shift/ShiftPlay';
import { describeOrder } from './describeOrder';
import { starsOf } from './journeySave';
import { ingredientLook, drinkName, recipesOf } from './seasonNames';
import { ShiftTutorial, teachingStage } from './ShiftTutorial';
import { showTwistEvent } from './showTwistEvent';
import type { StageExits } from './StageExits';

function statsOf(stage: ShiftStage, shift: ShiftController, { language, narrow }: Viewport): Stat[] {
  const [words, hud] = [journeyText[language], shiftText[language]];
  const { kind, target, progress } = shift.goal;
  const { sales, combo } = shift.state;
  const { stars } = judgeShift(stage, shift.state);
  const takings = { icon: Coins, text: hud.sales(formatWon(sales)) };
  const [goal, beside] =
    kind === 'sales'
      ? [takings, { icon: Target, text: `${words.goalUnit.sales} ${formatWon(target)}` }]
      : [{ icon: GOAL_ICONS[kind], text: `${words.goalUnit[kind]} ${progress}/${target}` }, takings];
  const streak = { icon: Flame, text: hud.combo(combo) };
  return [
    { ...goal, progress: progress / target },
    // A phone sets these in two columns, and has room for only one of long figures.
    ...(narrow ? [streak, beside] : [beside, streak]),
    {
      icon: Star,
      text: words.starsEarned(stars),
      progress: stars === 0 ? 0 : sales / (stage.stars[stars - 1] ?? sales),
    },
  ];
}

export function playShiftStage(
  services: ShiftServices & Pick<Services, 'save' | 'seed'>,
  season: Season,
  stage: ShiftStage,
  exits: StageExits,
): void {
  const { gui, effects, synth, save, preferences } = services;
  const teaches = stage === teachingStage(season) && !save.data.journey.tutorialDone;
  const shift = new ShiftController(stage.config, teaches ? TUTORIAL_SEED : (services.seed ?? freshSeed()));
  const clockRate = preferences.current.relaxedClock ? 0.5 : 1;
  let tutorial: ShiftTutorial | undefined;
  let missedTicket = 0;
  let starsHeard = 0;

  function countStars(): void {
    const result = judgeShift(stage, shift.state);
    const { stars } = result;
    if (stars <= starsHeard) return;
    exits.onProgress(result);
    if (starsHeard === 0) effects.toast(twistText[gui.viewport.language].goalReached, 'gold');
    starsHeard = stars;
    synth.play('star', stars * 2);
  }

  showMenuBoard(
    services,
    (language) => ({
      title: rushText[language].menuTitle,
      lines: stage.config.menu.map(({ id, price }) => ({
        name: drinkName(season, id)[language],
        price: formatWon(price),
      })),
    }),
    exits.signal,
  );
  new ShiftPlay(services, exits, {
    shift,
    ingredient: (id) => ingredientLook(season, id),
    order: (order, language) =>
      describeOrder(season, shift, order, { language, missed: order.ticket === missedTicket }),
    stats: () => statsOf(stage, shift, gui.viewport),
    clockRate: () => (tutorial && !tutorial.controller.isDone ? 0 : clockRate),
    allows: (command) => tutorial?.allows(command) ?? true,
    startsUnlocked: teaches,
    quitLabel: TO_MAP,
    isOnCourseForRecord: () =>
      judgeShift(stage, projectedState(shift.config, shift.state)).stars >
      (starsOf(save, season.id)[season.stages.indexOf(stage)] ?? 0),
    showRecipes() {
      const book: Screen = gui.show(
        { view: (viewport) => recipesModal(viewport, recipesOf(season, stage, viewport.language), stage, book.close) },
        exits.signal,
      );
    },
    onEvents(events) {
      for (const event of events) {
        if (event.type === 'missed') missedTicket = event.order.ticket;
        if (event.type === 'served') countStars();
        if (event.type === 'overtime' && shift.isOvertimeSpent)
          effects.toast(twistText[gui.viewport.language].overtimeSpent, 'gold');
        showTwistEvent(services, event);
        tutorial?.follow(event);
      }
    },
    onEnded: () => exits.onEnded(judgeShift(stage, shift.state), shift.remainingMs > 0 ? 'mistake' : 'time'),
    onQuit: exits.onQuit,
  });
  if (teaches) tutorial = new ShiftTutorial(services, season, shift, exits.signal);
}
