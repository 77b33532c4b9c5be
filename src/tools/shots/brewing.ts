import { dealLatte } from '../../rules/brewing/latte/templates';
import { dealSteam } from '../../rules/brewing/steam';
import { type GameKind, NO_AIDS } from '../../rules/brewing/types';
import { gamesText } from '../../text/brewing/games';
import { practiceText } from '../../text/brewing/practice';
import {
  dragSwap,
  dragTrayMove,
  flawlessWaits,
  matchTurns,
  mouseOf,
  pass,
  pourStep,
  trayTurns,
} from '../browser/brewingMoves';
import type { Tour } from '../browser/Tour';

/** The game time that `draw` takes. */
const DRAW_MS = 40;
const SEED = 6;
/** The deal of the first round of practice. */
const DEAL = `${SEED}/0`;

export const tour: Tour = async ({ language, open, shoot }) => {
  const [games, practice] = [gamesText[language], practiceText[language]];
  const game = await open({ clock: true, query: `seed=${SEED}` });
  const { keyboard } = game.page;
  async function snap(screen: string, afterMs = DRAW_MS): Promise<void> {
    await pass(game, afterMs - DRAW_MS);
    await game.seemBusy(false);
    await game.draw();
    await shoot(game, screen, 0);
    await game.seemBusy(true);
  }
  async function begin(kind: GameKind, isExplanationShot = false): Promise<void> {
    if (kind !== 'rhythm') await game.press(practice.title);
    await game.press(games.names[kind]);
    await (isExplanationShot ? snap(`${kind}-explained`, 1000) : pass(game, 1000));
    await game.press(games.start);
  }

  await game.press(practice.title);
  await game.button(games.names.rhythm).waitFor();
  await game.freeze();
  await snap('practice', 500);

  await begin('rhythm', true);
  for (const waitMs of flawlessWaits('rhythm', DEAL).slice(0, 2)) {
    await pass(game, waitMs);
    await keyboard.press('Space');
  }
  await snap('rhythm', 110);

  await begin('steam');
  await keyboard.down('Space');
  await snap('steam', dealSteam(DEAL, NO_AIDS).sweetMs);
  await keyboard.up('Space');
  await snap('graded', 400);

  await begin('timing');
  await pass(game, flawlessWaits('timing', DEAL)[0] ?? 0);
  await keyboard.press('Space');
  await snap('timing', 130);

  await begin('tray');
  for (const [index, { state, move }] of trayTurns(DEAL, 'perfect').slice(0, 2).entries()) {
    await dragTrayMove(game, state, move, mouseOf(game, index === 0 ? () => snap('tray') : undefined));
  }
  await snap('tray-clear', 130);

  await begin('match');
  for (const { state, move } of matchTurns(DEAL, 'perfect').slice(0, 1)) await dragSwap(game, state, move);
  await snap('match', 3000);

  await begin('latteArt', true);
  await game.hesitate();
  for (const [index, step] of dealLatte(DEAL).steps.entries()) {
    await pourStep(game, step, mouseOf(game, index === 0 ? () => snap('latteArt-pouring') : undefined));
  }
  await game.press(games.done);
  await snap('latteArt', 700);
  await pass(game, 2000);
  await snap('result', 500);
};
