import { Coins, Flame, Heart, Trophy } from 'lucide';
import { CLASSIC_SHIFT } from '../../content/classic/classicGames';
import { freshSeed } from '../../platform/freshSeed';
import { ShiftController } from '../../rules/shift/ShiftController';
import { classicText } from '../../text/classic/classic';
import { formatClock, formatWon } from '../../text/formats';
import { shiftText } from '../../text/shift';
import type { Exits } from '../Services';
import { showRushMenu } from '../rush/showRushMenu';
import { rushLook } from '../rush/rushLook';
import { showTwistEvent } from '../seasons/showTwistEvent';
import { type ShiftServices, ShiftPlay } from '../shift/ShiftPlay';
import { ClassicRound, type RoundServices } from './ClassicRound';

/** An endless shift has no pace to go by, so this share of the record counts as being on course for it. */
const WITHIN_REACH = 0.5;

export function playEndlessShift(services: ShiftServices & RoundServices, exits: Exits): void {
  const round = new ClassicRound(services, exits, 'shift', { playAgain: () => playEndlessShift(services, exits) });
  const shift = new ShiftController(CLASSIC_SHIFT, services.seed ?? freshSeed());
  const look = rushLook(shift);
  showRushMenu(services, round.exits.signal);
  const play: ShiftPlay = new ShiftPlay(services, round.exits, {
    ...look,
    order: (order, language) => ({ ...look.order(order, language), patience: shift.patienceLeft }),
    stats(language) {
      const words = shiftText[language];
      const { sales, reputation, combo } = shift.state;
      return [
        { icon: Coins, text: words.sales(formatWon(sales)) },
        {
          icon: Heart,
          text: (services.gui.viewport.narrow ? classicText[language] : words).reputation(reputation),
          progress: reputation / CLASSIC_SHIFT.startingReputation,
        },
        { icon: Trophy, text: `${classicText[language].bestShort} ${formatWon(round.best)}` },
        { icon: Flame, text: words.combo(combo) },
      ];
    },
    clock: () => formatClock(shift.state.elapsedMs),
    clockRate: () => (round.record === 'relaxedShift' ? 0.5 : 1),
    isOnCourseForRecord: () => services.seed === undefined && shift.state.sales > round.bestBefore * WITHIN_REACH,
    onEvents(events) {
      round.scored(shift.state.sales);
      for (const event of events) showTwistEvent(services, event);
    },
    onEnded: () => round.end(shift.canRescue ? () => play.apply({ type: 'rescue' }) : undefined),
    onQuit: exits.goHome,
  });
}
