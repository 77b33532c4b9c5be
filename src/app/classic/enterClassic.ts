import { classicMenu } from '../../gui/classic/classicMenu';
import type { Screen } from '../../gui/Gui';
import type { Exits, Parts } from '../Parts';
import { ENDLESS_TRAY, SavedTray } from '../seasons/SavedTray';
import { classicBests } from './classicBests';
import { playEndlessShift } from './playEndlessShift';
import { playEndlessTray } from './playEndlessTray';

const GAMES = { shift: playEndlessShift, tray: playEndlessTray };

export function enterClassic(parts: Parts, exits: Exits): void {
  const menu: Screen = parts.gui.show(
    {
      view: (viewport) =>
        classicMenu(viewport, {
          bests: classicBests(parts),
          hasUnfinishedTray: new SavedTray(parts.save, ENDLESS_TRAY, parts.seed).entry !== undefined,
          onPlay(game) {
            menu.close();
            GAMES[game](parts, exits);
          },
          onClose: exits.goHome,
        }),
    },
    exits.signal,
  );
}
