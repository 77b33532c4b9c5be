import type { Browser } from 'playwright-core';
import { SERVICE } from '../../content/service';
import type { FloorPlan } from '../../rules/room/FloorPlan';
import { SERVICE_BOTS } from '../../rules/service/bots';
import { dealDay } from '../../rules/service/dealDay';
import { ServiceController } from '../../rules/service/ServiceController';
import { ServiceFloor } from '../../rules/service/ServiceFloor';
import { TICK_MS } from '../../rules/service/state';
import { termsOf } from '../../rules/service/terms';
import { tickDay } from '../../rules/service/tickDay';
import { WEEK_DAYS } from '../../rules/service/week';
import { emptySave } from '../../save/schema';
import { shippedPlan } from '../balance/service/shippedPlans';
import { DESKTOP, GameDriver } from '../browser/GameDriver';
import { resumeDay } from '../browser/serviceMoves';
import { fullHouseSave } from '../browser/serviceSave';
import { weighDownloads } from '../browser/weighDownloads';
import { closeGame } from './closeGame';
import { installProbe, timedFramesDuring } from './installProbe';
import { type ScriptTimes, scriptTimesOf } from './statistics';

export interface TickFigures {
  /** Means over the ticks of the days played. */
  readonly guests: number;
  readonly ms: number;
}

export interface ServiceFigures extends ScriptTimes {
  /** Of what is requested between the home screen and a running day. */
  readonly gzipBytes: number;
  readonly drawCalls: number;
  readonly triangles: number;
  readonly ticks: Record<'usual' | 'crowded', TickFigures>;
}

const DAYS = 20;
/** Far tables by turns, so that the whole room comes into view. */
const TABLE_KEYS = ['Digit3', 'Digit4', 'Digit6', 'Digit1'];
const WALK_MS = 2500;

/** The seventh day with a helper, whose planning is part of the tick. The player's bot is not timed. */
function timeTicks(floor: ServiceFloor, crowding: number): TickFigures {
  const usual = termsOf(SERVICE, { day: WEEK_DAYS, cards: ['busser'], isRelaxed: false });
  const terms = { ...usual, parties: usual.parties * crowding, doorMs: usual.doorMs * crowding, walkouts: Infinity };
  const total = { ticks: 0, guests: 0, ms: 0 };
  for (let seed = 0; seed < DAYS; seed++) {
    const game = { terms, floor, state: dealDay(terms, floor, seed) };
    const [controller, bot] = [new ServiceController(game), SERVICE_BOTS.planner()];
    for (let ms = 0; ms < terms.dayMs; ms += TICK_MS, total.ticks++) {
      for (const command of bot(game)) controller.dispatch(command);
      const start = performance.now();
      tickDay(game);
      total.ms += performance.now() - start;
      total.guests += game.state.parties.reduce((sum, { size }) => sum + size, 0);
    }
  }
  return { guests: total.guests / total.ticks, ms: total.ms / total.ticks };
}

export async function walkThroughFullHouse(
  browser: Browser,
  siteUrl: string,
  plan: FloorPlan,
  myCafe = emptySave().myCafe,
): Promise<Omit<ServiceFigures, 'ticks'>> {
  const save = { ...fullHouseSave(plan), myCafe };
  for (const party of save.service.week?.today?.parties ?? []) party.patience = 1;
  let weigh = (): number => NaN;
  const game = await GameDriver.open(browser, siteUrl, {
    device: DESKTOP,
    query: 'lang=ko&quality=high',
    save,
    async prepare(page) {
      weigh = weighDownloads(page);
      await installProbe(page, { isBlind: true });
    },
  });
  const { page } = game;
  const before = weigh();
  await resumeDay(game, 'ko');
  const drawn = await timedFramesDuring(page, async () => {
    for (const key of TABLE_KEYS) {
      await page.waitForTimeout(WALK_MS);
      await page.keyboard.press(key);
    }
    await page.waitForTimeout(WALK_MS);
  });
  const gzipBytes = weigh() - before;
  await closeGame(game);
  return {
    gzipBytes,
    ...scriptTimesOf(drawn),
    drawCalls: Math.max(...drawn.map(({ drawCalls }) => drawCalls)),
    triangles: Math.max(...drawn.map(({ triangles }) => triangles)),
  };
}

export async function measureService(browser: Browser, siteUrl: string): Promise<ServiceFigures> {
  const plan = await shippedPlan('cafe');
  const floor = new ServiceFloor(plan);
  const ticks = { usual: timeTicks(floor, 1), crowded: timeTicks(floor, 10) };
  return { ...(await walkThroughFullHouse(browser, siteUrl, plan)), ticks };
}
