import { RUSH, RUSH_MEDALS } from '../../content/rush';
import { rushResult } from '../../gui/shift/rushResult';
import { childScope } from '../../platform/childScope';
import { freshSeed } from '../../platform/freshSeed';
import { medalFor } from '../../rules/shift/medalFor';
import { projectedState } from '../../rules/shift/projectedState';
import { ShiftController } from '../../rules/shift/ShiftController';
import type { Exits, Services } from '../Services';
import { type ShiftServices, ShiftPlay } from '../shift/ShiftPlay';
import { showResult } from '../shift/showResult';
import { showRushMenu } from './showRushMenu';
import { rushLook } from './rushLook';

const RELAXED_RUSH = { ...RUSH, durationMs: RUSH.durationMs * 2 };

export function playRush(services: ShiftServices & Pick<Services, 'save' | 'seed'>, exits: Exits): void {
  const { save, seed, effects, synth, preferences } = services;
  const round = childScope(exits.signal);
  const { signal } = round;
  const relaxed = preferences.current.relaxedClock;
  const shift = new ShiftController(relaxed ? RELAXED_RUSH : RUSH, seed ?? freshSeed());

  const field = relaxed ? 'relaxedBest' : 'best';
  const isOnCourseForRecord = (): boolean =>
    seed === undefined && projectedState(shift.config, shift.state).sales > save.data.rush[field];

  function again(): void {
    round.abort();
    effects.clear();
    playRush(services, exits);
  }

  function onEnded(won: boolean): void {
    const { state } = shift;
    const isNew = seed === undefined && state.sales > save.data.rush[field];
    if (isNew) save.update({ rush: { ...save.data.rush, [field]: state.sales } });
    const medal = medalFor(RUSH_MEDALS, state);
    const result = {
      state,
      goal: RUSH.salesGoal,
      medal,
      nextMedal: RUSH_MEDALS[medal ? RUSH_MEDALS.indexOf(medal) + 1 : 0],
      record: seed === undefined ? { best: save.data.rush[field], isNew, relaxed } : null,
    };
    const model = { ...result, onAgain: again, onHome: exits.goHome };
    showResult(services.gui, { view: (viewport) => rushResult(viewport, model), onBack: exits.goHome }, signal);
    synth.play(won ? 'fanfare' : 'bell');
    if (won) effects.confetti();
  }

  showRushMenu(services, signal);
  new ShiftPlay(
    services,
    { ...exits, signal },
    { ...rushLook(shift), isOnCourseForRecord, onEnded, onQuit: exits.goHome },
  );
}
