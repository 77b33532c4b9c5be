import { Rows3, Sparkles, Trophy } from 'lucide';
import { CLASSIC_TRAY } from '../../content/classic/classicGames';
import { DEFAULT_THEME } from '../../content/seasons/theme';
import { freshSeed } from '../../platform/freshSeed';
import { canRescueTray, rescueTray, startTray } from '../../rules/puzzles/tray/trayGame';
import { classicText } from '../../text/classic/classic';
import { formatNumber } from '../../text/formats';
import { journeyText } from '../../text/seasons/journey';
import type { Exits } from '../Parts';
import { FullTray, type FullTrayParts } from '../seasons/FullTray';
import { chosenSeason } from '../seasons/seasonIndex';
import { ClassicRound, type RoundParts } from './ClassicRound';

export function playEndlessTray(parts: FullTrayParts & RoundParts, exits: Exits): void {
  const round = new ClassicRound(parts, exits, 'tray', () => playEndlessTray(parts, exits));
  const tray: FullTray = new FullTray(parts, round.exits, {
    start: startTray(CLASSIC_TRAY, parts.seed ?? freshSeed()),
    season: chosenSeason(parts.save.data.journey) ?? { id: '', theme: DEFAULT_THEME },
    title: (language) => classicText[language].game.tray.name,
    figures: ({ score, lines }, language) => [
      { icon: Sparkles, label: classicText[language].score, text: formatNumber(score) },
      { icon: Trophy, label: classicText[language].best, text: formatNumber(round.best) },
      { icon: Rows3, label: journeyText[language].goalUnit.lines, text: formatNumber(lines) },
    ],
    onMove: ({ score }) => round.scored(score),
    onEnded: (state) => round.end(canRescueTray(state) ? () => tray.play.apply(rescueTray(state)) : undefined),
    onQuit: exits.goHome,
  });
}
