import type { Localized } from '../language';

const ko = {
  number: (season: number): string => `SEASON ${season}`,
  stages: (count: number): string => `${count} 스테이지`,
};

const en: typeof ko = {
  number: ko.number,
  stages: (count) => `${count} ${count === 1 ? 'stage' : 'stages'}`,
};

export const seasonCardText: Localized<typeof ko> = { ko, en };
