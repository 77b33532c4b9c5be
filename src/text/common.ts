import type { Localized } from './language';

const ko = {
  gameName: '초록잔 카페',
  close: '닫기',
  cancel: '취소',
  ok: '확인',
  home: '홈으로',
  settings: '설정',
  pause: '일시정지',
  resume: '계속하기',
  retry: '다시 시도',
  newBest: 'NEW BEST!',
  comboPop: (combo: number): string => `${combo} 콤보!`,
  ofGoal: (percent: number): string => `목표의 ${percent}%`,
  reached: (percent: number): string => `${percent}% 달성!`,
};

const en: typeof ko = {
  gameName: 'Green Cup Café',
  close: 'Close',
  cancel: 'Cancel',
  ok: 'OK',
  home: 'Home',
  settings: 'Settings',
  pause: 'Pause',
  resume: 'Resume',
  retry: 'Try again',
  newBest: 'NEW BEST!',
  comboPop: (combo) => `Combo ×${combo}!`,
  ofGoal: (percent) => `${percent}% of goal`,
  reached: (percent) => `${percent}% there!`,
};

export const commonText: Localized<typeof ko> = { ko, en };
