import { setTimeout as sleep } from 'node:timers/promises';
import type { Browser } from 'playwright-core';
import { MENU } from '../../content/survival/menu';
import { dealLatte } from '../../rules/brewing/latte/templates';
import { dealSteam } from '../../rules/brewing/steam';
import { GAME_KINDS, type GameKind, NO_AIDS } from '../../rules/brewing/types';
import { gamesOf } from '../../rules/survival/runQueries';
import { gamesText } from '../../text/brewing/games';
import { practiceText } from '../../text/brewing/practice';
import { counterText } from '../../text/survival/counterText';
import {
  dragSwap,
  dragTrayMove,
  flawlessWaits,
  matchTurns,
  mouseOf,
  pourStepLive,
  trayTurns,
} from '../browser/brewingMoves';
import { chooseCup, resumeCampaign, savedRun } from '../browser/campaignMoves';
import { campaignSave } from '../browser/campaignSave';
import { DESKTOP, GameDriver } from '../browser/GameDriver';
import { closeGame } from './closeGame';
import { installProbe, timedFramesDuring } from './installProbe';
import { type ScriptTimes, scriptTimesOf } from './statistics';

export interface GameFigures extends ScriptTimes {
  readonly game: GameKind;
  readonly mode: 'practice' | 'campaign';
  readonly drawCalls: number;
  readonly triangles: number;
  readonly fullScreenUploads: number;
}

/** Its latte is a rosetta, which has the most to draw. */
const SEED = 6;
const MOVE_MS = 1200;
/** Between them they call for the three timed games, a puzzle and latte art. */
const CAMPAIGN_CUPS = [
  ['espresso', 'steamedMilk', 'foam'],
  ['espresso', 'sugar', 'ice'],
];

async function pressAfter({ page }: GameDriver, waits: readonly number[]): Promise<void> {
  for (const waitMs of waits) {
    await sleep(waitMs);
    await page.keyboard.press('Space');
  }
}

const PLAYERS: Readonly<Record<GameKind, (game: GameDriver, deal: string) => Promise<void>>> = {
  rhythm: (game, deal) => pressAfter(game, flawlessWaits('rhythm', deal)),
  steam: ({ page }, deal) => page.keyboard.press('Space', { delay: dealSteam(deal, NO_AIDS).sweetMs }),
  timing: (game, deal) => pressAfter(game, flawlessWaits('timing', deal)),
  async tray(game, deal) {
    for (const { state, move } of trayTurns(deal, 'perfect')) {
      await dragTrayMove(
        game,
        state,
        move,
        mouseOf(game, () => sleep(MOVE_MS / 2)),
      );
      await sleep(MOVE_MS / 2);
    }
  },
  async match(game, deal) {
    for (const { state, move } of matchTurns(deal, 'perfect')) {
      await dragSwap(game, state, move);
      await sleep(2 * MOVE_MS);
    }
  },
  async latteArt(game, deal) {
    for (const step of dealLatte(deal).steps) await pourStepLive(game, step);
    await game.press(gamesText.ko.done);
  },
};

/** Plays the game whose explanation is up, or is about to be. */
async function measureGame(game: GameDriver, kind: GameKind, deal: string): Promise<Omit<GameFigures, 'mode'>> {
  await game.button(gamesText.ko.start).waitFor();
  await sleep(MOVE_MS);
  await game.press(gamesText.ko.start);
  const frames = await timedFramesDuring(game.page, () => PLAYERS[kind](game, deal).then(() => sleep(MOVE_MS / 2)));
  return {
    game: kind,
    ...scriptTimesOf(frames),
    drawCalls: Math.max(...frames.map(({ drawCalls }) => drawCalls)),
    triangles: Math.max(...frames.map(({ triangles }) => triangles)),
    fullScreenUploads: frames.reduce((sum, frame) => sum + frame.fullScreenUploads, 0),
  };
}

async function* practise(game: GameDriver): AsyncGenerator<GameFigures> {
  for (const kind of GAME_KINDS) {
    await game.press(practiceText.ko.title);
    await game.press(gamesText.ko.names[kind]);
    yield { ...(await measureGame(game, kind, `${SEED}/0`)), mode: 'practice' };
    // A press made just as the result appears would be dropped.
    await sleep(2 * MOVE_MS);
  }
}

async function* brew(game: GameDriver, cup: readonly string[]): AsyncGenerator<GameFigures> {
  await resumeCampaign(game);
  await chooseCup(game, cup);
  const { pours, latteArt } = gamesOf(MENU, await savedRun(game));
  await game.press(counterText.ko.make);
  for (const planned of [...pours, latteArt]) {
    if (planned) yield { ...(await measureGame(game, planned.kind, planned.seed)), mode: 'campaign' };
  }
}

/** Plays each brewing game in practice, then cups of the campaign, in real time, and watches from outside. */
export async function measureGames(browser: Browser, siteUrl: string): Promise<GameFigures[]> {
  const figures: GameFigures[] = [];
  async function visit(play: (game: GameDriver) => AsyncGenerator<GameFigures>, save?: object): Promise<void> {
    const game = await GameDriver.open(browser, siteUrl, {
      device: DESKTOP,
      query: `lang=ko&seed=${SEED}&quality=high`,
      save,
      prepare: (page) => installProbe(page, { isBlind: true }),
    });
    for await (const played of play(game)) figures.push(played);
    await closeGame(game);
  }
  await visit(practise);
  const fullyEquipped = campaignSave({ equipment: MENU.content.equipment.map(({ id }) => id), wants: 'latte' });
  for (const cup of CAMPAIGN_CUPS) await visit((game) => brew(game, cup), fullyEquipped);
  return figures;
}
