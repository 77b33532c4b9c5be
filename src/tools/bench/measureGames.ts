import { setTimeout as sleep } from 'node:timers/promises';
import type { Browser } from 'playwright-core';
import { dealLatte } from '../../rules/brewing/latte/templates';
import { dealSteam } from '../../rules/brewing/steam';
import { GAME_KINDS, type GameKind, NO_AIDS } from '../../rules/brewing/types';
import { gamesText } from '../../text/brewing/games';
import { practiceText } from '../../text/brewing/practice';
import {
  dragSwap,
  dragTrayMove,
  flawlessWaits,
  matchTurns,
  mouseOf,
  pourStep,
  trayTurns,
} from '../browser/brewingMoves';
import { DESKTOP, GameDriver } from '../browser/GameDriver';
import { framesDuring, installProbe } from './installProbe';
import { type Spread, spreadOf } from './statistics';

export interface GameFigures {
  readonly game: GameKind;
  readonly scriptMs: Spread;
  readonly drawCalls: number;
  readonly triangles: number;
  readonly fullScreenUploads: number;
}

/** Its latte is a rosetta, which has the most to draw. */
const SEED = 6;
const DEAL = `${SEED}/0`;
const MOVE_MS = 1200;

async function pressAfter({ page }: GameDriver, waits: readonly number[]): Promise<void> {
  for (const waitMs of waits) {
    await sleep(waitMs);
    await page.keyboard.press('Space');
  }
}

const PLAYERS: Readonly<Record<GameKind, (game: GameDriver) => Promise<void>>> = {
  rhythm: (game) => pressAfter(game, flawlessWaits('rhythm', DEAL)),
  steam: ({ page }) => page.keyboard.press('Space', { delay: dealSteam(DEAL, NO_AIDS).sweetMs }),
  timing: (game) => pressAfter(game, flawlessWaits('timing', DEAL)),
  async tray(game) {
    for (const { state, move } of trayTurns(DEAL, 'perfect')) {
      await dragTrayMove(
        game,
        state,
        move,
        mouseOf(game, () => sleep(MOVE_MS / 2)),
      );
      await sleep(MOVE_MS / 2);
    }
  },
  async match(game) {
    for (const { state, move } of matchTurns(DEAL, 'perfect')) {
      await dragSwap(game, state, move);
      await sleep(2 * MOVE_MS);
    }
  },
  async latteArt(game) {
    for (const step of dealLatte(DEAL).steps) await pourStep(game, step, mouseOf(game), sleep);
    await game.press(gamesText.ko.done);
  },
};

/** Plays each brewing game in practice, in real time, and watches it from outside. */
export async function measureGames(browser: Browser, siteUrl: string): Promise<GameFigures[]> {
  const game = await GameDriver.open(browser, siteUrl, {
    device: DESKTOP,
    query: `lang=ko&seed=${SEED}&quality=high`,
    prepare: (page) => installProbe(page, { isBlind: true }),
  });
  const figures: GameFigures[] = [];
  for (const kind of GAME_KINDS) {
    await game.press(practiceText.ko.title);
    await game.press(gamesText.ko.names[kind]);
    await sleep(MOVE_MS);
    await game.press(gamesText.ko.start);
    const played = await framesDuring(game.page, () => PLAYERS[kind](game).then(() => sleep(MOVE_MS / 2)));
    const frames = played.filter(({ drawCalls }) => drawCalls > 0);
    figures.push({
      game: kind,
      scriptMs: spreadOf(frames.map(({ scriptMs }) => scriptMs)),
      drawCalls: Math.max(...frames.map(({ drawCalls }) => drawCalls)),
      triangles: Math.max(...frames.map(({ triangles }) => triangles)),
      fullScreenUploads: frames.reduce((sum, frame) => sum + frame.fullScreenUploads, 0),
    });
  }
  await game.close();
  if (game.problems.length > 0) throw new Error(`The game reported: ${game.problems.join('\n')}`);
  return figures;
}
