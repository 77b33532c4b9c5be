import type { Browser } from 'playwright-core';
import { EQUIPMENT_IDS } from '../../content/equipmentIds';
import { homeText } from '../../text/home';
import { myCafeText } from '../../text/myCafe/myCafeText';
import { counterText } from '../../text/survival/counterText';
import { shippedPlan } from '../balance/service/shippedPlans';
import { chooseCup, makeCup, resumeCampaign } from '../browser/campaignMoves';
import { campaignSave, saveOf } from '../browser/campaignSave';
import { DESKTOP, GameDriver } from '../browser/GameDriver';
import { fullestEstate } from '../browser/myCafeSave';
import { closeGame } from './closeGame';
import { installProbe, timedFramesDuring } from './installProbe';
import { measureRush } from './measureRush';
import { walkThroughFullHouse } from './measureService';
import { type ScriptTimes, scriptTimesOf } from './statistics';

export interface FurnishedFigures extends ScriptTimes {
  readonly mode: string;
  readonly drawCalls: number;
  readonly triangles: number;
}

const WATCH_MS = 2500;

async function watch(
  { browser, siteUrl }: { browser: Browser; siteUrl: string },
  mode: string,
  enter: (game: GameDriver) => Promise<void>,
  play: (game: GameDriver) => Promise<void>,
): Promise<FurnishedFigures> {
  const { campaign } = campaignSave({ equipment: EQUIPMENT_IDS, wants: 'americano' });
  const game = await GameDriver.open(browser, siteUrl, {
    device: DESKTOP,
    query: 'lang=ko&quality=high',
    save: { ...saveOf(campaign), myCafe: fullestEstate() },
    prepare: (page) => installProbe(page, { isBlind: true }),
  });
  await enter(game);
  await game.page.waitForTimeout(WATCH_MS);
  const drawn = await timedFramesDuring(game.page, () => play(game));
  await closeGame(game);
  const most = (count: 'drawCalls' | 'triangles'): number => Math.max(...drawn.map((frame) => frame[count]));
  return { mode, ...scriptTimesOf(drawn), drawCalls: most('drawCalls'), triangles: most('triangles') };
}

/** The sun moves between guests, and its shadows are drawn again. */
async function serveGuests(game: GameDriver): Promise<void> {
  for (let guest = 0; guest < 3; guest++) {
    await chooseCup(game, ['americano'], 'ko');
    await makeCup(game, 'ko');
    await game.press(counterText.ko.nextCustomer);
    await game.page.waitForTimeout(WATCH_MS);
  }
}

async function stroll({ page }: GameDriver): Promise<void> {
  for (const key of ['KeyW', 'KeyE']) await page.keyboard.press(key, { delay: WATCH_MS });
}

/** Each mode that shows the whole room, in a café with the most furniture allowed. */
export async function measureFurnished(browser: Browser, siteUrl: string): Promise<FurnishedFigures[]> {
  const site = { browser, siteUrl };
  const enterMyCafe = async (game: GameDriver): Promise<void> => {
    await game.press(homeText.ko.modes.myCafe);
    await game.button(myCafeText.ko.photo).waitFor();
  };
  return [
    { mode: 'Rush', ...(await measureRush(browser, siteUrl, 'high', fullestEstate())) },
    {
      mode: 'Table Service',
      ...(await walkThroughFullHouse(browser, siteUrl, await shippedPlan('cafe'), fullestEstate())),
    },
    await watch(site, 'Survival', (game) => resumeCampaign(game, 'ko'), serveGuests),
    await watch(site, 'My Café', enterMyCafe, stroll),
  ];
}
