import { Random } from '../Random';
import { WEATHERS, type Weather } from '../weather';
import type { Run } from './types';

/** The chance that a spell of one, two, or three or more days lasts another. */
const STAYS = [0.75, 0.45, 0.15];
const TURNS_TO: Readonly<Record<Weather, number>> = { sunny: 3, rain: 2, cold: 2 };

function weatherAfter(days: readonly Weather[], runSeed: number, day: number): Weather {
  const random = Random.seeded(runSeed, 'weather', day);
  const last = days.at(-1);
  const spell = days.length - 1 - days.findLastIndex((weather) => weather !== last);
  if (last && random.chance(STAYS[spell - 1] ?? 0)) return last;
  return random.weighted(WEATHERS, (weather) => (weather === last ? 0 : TURNS_TO[weather]));
}

export function firstForecast(runSeed: number): Run['forecast'] {
  const today = weatherAfter([], runSeed, 1);
  const tomorrow = weatherAfter([today], runSeed, 2);
  return [today, tomorrow, weatherAfter([today, tomorrow], runSeed, 3)];
}

/** The forecast for the morning after `day`. */
export function nextForecast({ forecast, runSeed, day }: Pick<Run, 'forecast' | 'runSeed' | 'day'>): Run['forecast'] {
  return [forecast[1], forecast[2], weatherAfter(forecast, runSeed, day + 3)];
}
