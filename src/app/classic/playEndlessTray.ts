import { Rows3, Sparkles, Trophy } from 'lucide';
import { CLASSIC_TRAY } from '../../content/classic/classicGames';
import { DEFAULT_THEME } from '../../content/seasons/theme';
import { freshSeed } from '../../platform/freshSeed';
import { replayTray } from '../../rules/puzzles/tray/replayTray';
import { canRescueTray, startTray } from '../../rules/puzzles/tray/trayGame';
import { classicText } from '../../text/classic/classic';
import { formatNumber } from '../../text/formats';
import { journeyText } from '../../text/seasons/journey';
import type { Exits } from '../Services';
import { FullTray, type FullTrayServices } from '../seasons/FullTray';
import { dealSitting, ENDLESS_TRAY, SavedTray, type TraySitting } from '../seasons/SavedTray';
import { chosenSeason } from '../seasons/seasonIndex';
import { ClassicRound, type RoundServices } from './ClassicRound';

function scoreAtLastGameOver({ seed, moves, state }: TraySitting): number {
  if (state.status !== 'playing') return state.score;
  const rescuedAt = moves.lastIndexOf('rescue');
  return rescuedAt < 0 ? 0 : (replayTray(startTray(CLASSIC_TRAY, seed), moves.slice(0, rescuedAt))?.score ?? 0);
}

export function playEndlessTray(services: FullTrayServices & RoundServices, exits: Exits): void {
  const { save, seed } = services;
  const saved = new SavedTray(save, ENDLESS_TRAY, seed);
  const start =
    saved.resume(CLASSIC_TRAY) ?? dealSitting(CLASSIC_TRAY, seed ?? freshSeed(), save.data.journey.classicBests.tray);
  const round = new ClassicRound(services, exits, 'tray', {
    playAgain: () => playEndlessTray(services, exits),
    // Until then a reload comes back to the game over, with its rescue.
    onGivenUp: () => saved.forget(),
    bestBefore: start.bestBefore,
    scorePaid: scoreAtLastGameOver(start),
  });
  round.scored(start.state.score);
  const tray: FullTray = new FullTray(services, round.exits, {
    start,
    saved,
    season: chosenSeason(services.save.data.journey) ?? { id: '', theme: DEFAULT_THEME },
    title: (language) => classicText[language].game.tray.name,
    figures: ({ score, lines }, language) => [
      { icon: Sparkles, label: classicText[language].score, text: formatNumber(score) },
      { icon: Trophy, label: classicText[language].best, text: formatNumber(round.best) },
      { icon: Rows3, label: journeyText[language].goalUnit.lines, text: formatNumber(lines) },
    ],
    onMove({ score, status }) {
      round.scored(score);
      // With the move itself, since a tray that is found ended counts as paid.
      if (status !== 'playing') round.pay();
    },
    onEnded: (state) => round.end(canRescueTray(state) ? () => tray.play.rescue() : undefined),
    onRestart: () => round.again(),
    onQuit: exits.goHome,
  });
}
