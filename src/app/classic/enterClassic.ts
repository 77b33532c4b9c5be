import { classicMenu } from '../../gui/classic/classicMenu';
import type { Screen } from '../../gui/Gui';
import type { Exits, Services } from '../Services';
import { ENDLESS_TRAY, SavedTray } from '../seasons/SavedTray';
import { classicBests } from './classicBests';
import { playEndlessShift } from './playEndlessShift';
import { playEndlessTray } from './playEndlessTray';

const GAMES = { shift: playEndlessShift, tray: playEndlessTray };

export function enterClassic(services: Services, exits: Exits): void {
  const menu: Screen = services.gui.show(
    {
      view: (viewport) =>
        classicMenu(viewport, {
          bests: classicBests(services),
          hasUnfinishedTray: new SavedTray(services.save, ENDLESS_TRAY, services.seed).entry !== undefined,
          onPlay(game) {
            menu.close();
            GAMES[game](services, exits);
          },
          onClose: exits.goHome,
        }),
    },
    exits.signal,
  );
}
