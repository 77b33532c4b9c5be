import type { Season, Stage } from '../../content/seasons/types';
import { judgeShift, judgeTray } from '../../rules/journey/judgeStage';
import { MAX_STARS, type StageResult } from '../../rules/journey/types';
import { Random } from '../../rules/Random';
import { readSeasons } from '../build/seasonsIndex';
import { playShift, playTray } from './journeyBots';

const RUNS_PER_STAGE = 80;

export interface StageBalance {
  readonly season: string;
  /** Counts from 1. */
  readonly stage: number;
  readonly winRate: number;
  readonly threeStarRate: number;
}

/** One random stream for each of a stage's runs; the same every time. */
export function runsOf(seasonId: string, index: number): Random[] {
  return Array.from({ length: RUNS_PER_STAGE }, (_, run) => Random.seeded('journey', seasonId, index, run));
}

function playStage(stage: Stage, random: Random): StageResult {
  return stage.kind === 'shift'
    ? judgeShift(stage, playShift(stage.config, random))
    : judgeTray(stage, playTray(stage.config, random));
}

export function measureStage(season: string, stage: Stage, index: number): StageBalance {
  const stars = runsOf(season, index).map((random) => playStage(stage, random).stars);
  const share = (least: number): number => stars.filter((earned) => earned >= least).length / stars.length;
  return { season, stage: index + 1, winRate: share(1), threeStarRate: share(MAX_STARS) };
}

export function measureJourney(seasons: readonly Season[] = readSeasons().seasons): StageBalance[] {
  return seasons.flatMap(({ id, stages }) => stages.map((stage, index) => measureStage(id, stage, index)));
}

/** Ten stages a line, each as its win rate and its three-star rate. */
export function formatJourney(rows: readonly StageBalance[]): string {
  const percent = (rate: number): string => String(Math.round(rate * 100));
  const lines = [`Journey: % won / % with three stars, ${RUNS_PER_STAGE} runs a stage`];
  for (const { season, stage, winRate, threeStarRate } of rows) {
    if (stage === 1) lines.push(`\n${season}`);
    if (stage % 10 === 1) lines.push(`\n  from ${String(stage).padEnd(3)}`);
    lines.push(`${percent(winRate).padStart(5)}/${percent(threeStarRate).padEnd(2)}`);
  }
  return lines.join('');
}
