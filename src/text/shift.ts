import type { Localized } from './language';

const ko = {
  sales: (sales: string): string => `매출 ${sales}`,
  reputation: (points: number): string => `평판 ${points}`,
  combo: (combo: number): string => `콤보 ${combo}`,
  mission: (done: number, of: number): string => `미션 ${done}/${of}`,
  currentOrder: '현재 주문',
  emptyCup: '재료를 골라 주세요',
  empty: '비우기',
  serve: '서빙하기 ▶',
  correct: (gain: string, combo: number): string => `정답! ${gain} 획득 · 콤보 ${combo}`,
  wrong: '주문과 재료가 다릅니다. 다시 만들어 주세요.',
  missionDone: (bonus: string): string => `일일 미션 달성! 보너스 ${bonus}`,
  lastSeconds: '마감 10초 전!',
  lockedHint: 'Esc 또는 우클릭으로 커서 풀기',
  padHint: 'A 고르기 · X 조준한 재료 · RT 서빙 · LT 비우기',
  recipes: '레시피',
  quitTitle: '기록이 눈앞이에요',
  quitQuestion: '이대로면 최고 기록을 넘을 수 있어요. 지금 나가면 이번 영업은 여기서 끝나요.',
  quit: '그만하기',
  pausedNote: '시계가 멈췄어요. 주문서는 잠시 덮어 둘게요.',
};

const en: typeof ko = {
  sales: (sales) => `Sales ${sales}`,
  reputation: (points) => `Reputation ${points}`,
  combo: (combo) => `Combo ${combo}`,
  mission: (done, of) => `Mission ${done}/${of}`,
  currentOrder: 'Current order',
  emptyCup: 'Pick your ingredients',
  empty: 'Empty',
  serve: 'Serve ▶',
  correct: (gain, combo) => `Correct! ${gain} earned · Combo ${combo}`,
  wrong: "That isn't the order. Please make it again.",
  missionDone: (bonus) => `Daily mission complete! Bonus ${bonus}`,
  lastSeconds: 'Ten seconds to closing!',
  lockedHint: 'Esc or right-click frees the cursor',
  padHint: 'A pick · X use station · RT serve · LT empty',
  recipes: 'Recipes',
  quitTitle: 'A record is in reach',
  quitQuestion: 'At this rate you will beat your best. Leaving now ends the shift.',
  quit: 'Quit anyway',
  pausedNote: 'The clock has stopped, and the ticket is face down.',
};

export const shiftText: Localized<typeof ko> = { ko, en };
