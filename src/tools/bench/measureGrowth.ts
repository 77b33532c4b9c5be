import type { Browser } from 'playwright-core';
import { RUSH } from '../../content/rush';
import { GameDriver } from '../browser/GameDriver';
import { serveByKeys } from '../browser/rushMoves';
import { closeGame } from './closeGame';
import { installProbe } from './installProbe';
import { type Census, takeCensus } from './takeCensus';

export const SHIFTS = { early: 5, late: 50 };
/** Enough to win, so that the mission, the combo and the confetti all play. */
const CUPS = 6;

export type Growth = Record<keyof typeof SHIFTS, Census>;

async function playShift(game: GameDriver, startButton: string): Promise<void> {
  await game.press(startButton);
  for (let cup = 0; cup < CUPS; cup++) {
    await serveByKeys(game);
    await game.skip(1000);
  }
  await game.skip(RUSH.durationMs - CUPS * 1000 + 2000);
  await game.dialog('영업 종료').waitFor();
}

/** Plays shift after shift on a hurried clock, and counts what the game holds on to. */
export async function measureGrowth(browser: Browser, siteUrl: string): Promise<Growth> {
  const game = await GameDriver.open(browser, siteUrl, {
    query: 'lang=ko&quality=low',
    clock: true,
    prepare: (page) => installProbe(page, { isBlind: true }),
  });
  await game.freeze();
  let played = 0;
  const censusAfter = async (shifts: number): Promise<Census> => {
    for (; played < shifts; played++) await playShift(game, played === 0 ? '영업 시작' : '다시 영업하기');
    await game.skip(5000);
    await game.page.evaluate(() => void window.probe.frames.splice(0));
    return takeCensus(game.page);
  };
  const growth = { early: await censusAfter(SHIFTS.early), late: await censusAfter(SHIFTS.late) };
  await closeGame(game);
  return growth;
}
