/** The best stars of each stage of one season, by index. Stages past its end have none. */
export type SeasonStars = readonly number[];

export type StageStatus = 'done' | 'current' | 'locked';

/** The first stage not yet cleared, or the last one of a finished season. */
export function currentStage(stars: SeasonStars, stageCount: number): number {
  let index = 0;
  while (index < stageCount - 1 && stars[index]) index++;
  return index;
}

export function stageStatus(stars: SeasonStars, stageCount: number, index: number): StageStatus {
  if (stars[index]) return 'done';
  return index === currentStage(stars, stageCount) ? 'current' : 'locked';
}

/** A pack may have lost stages since they were played; their stars are kept but not counted. */
export function totalStars(stars: SeasonStars, stageCount: number): number {
  return stars.slice(0, stageCount).reduce((sum, earned) => sum + earned, 0);
}

/** A replay never lowers what was earned. */
export function withStars(stars: SeasonStars, index: number, earned: number): number[] {
  const length = Math.max(stars.length, index + 1);
  return Array.from({ length }, (_, at) => Math.max(stars[at] ?? 0, at === index ? earned : 0));
}
