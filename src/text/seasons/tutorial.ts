import type { Localized } from '../language';

const ko = {
  skip: '건너뛰기',
  handOver: '이제 직접 해보세요!',
  begin: '좋아요!',
  addIngredients: (drink: string): string => `${drink} 주문이에요. 반짝이는 재료를 눌러 담으세요.`,
  serve: '다 담았어요! 이제 손님께 내 드리세요.',
  firstDrink: '첫 잔 완성!',
  dragPiece: '조각을 끌어다 빈자리에 놓으세요.',
  firstLine: '줄을 채우면 사라져요!',
  explainShift: (goal: string, seconds: number): string =>
    `목표는 ${seconds}초 안에 ${goal}! 연달아 맞히면 콤보 보너스가 붙어요.`,
  explainTray: (goal: string, moves: number): string =>
    `목표는 이동 ${moves}회 안에 ${goal}! 보석은 그 줄을 지우면 얻어요.`,
};

const en: typeof ko = {
  skip: 'Skip',
  handOver: 'Now you try!',
  begin: "Let's go!",
  addIngredients: (drink) => `One ${drink}! Press the glowing ingredients.`,
  serve: "That's everything. Now serve it!",
  firstDrink: 'Your first drink!',
  dragPiece: 'Drag the piece into the gap.',
  firstLine: 'Full lines disappear!',
  explainShift: (goal, seconds) => `${goal} in ${seconds} seconds. Right drinks in a row earn a combo bonus.`,
  explainTray: (goal, moves) => `${goal} within ${moves} moves. Clearing a line frees its gems.`,
};

export const tutorialText: Localized<typeof ko> = { ko, en };
