import type { TemplateId } from '../../rules/brewing/latte/templates';
import type { PourStep } from '../../rules/brewing/latte/types';
import type { GameKind, Grade } from '../../rules/brewing/types';
import type { Localized } from '../language';

/** One line for a finger or a mouse, and one that names the key or gamepad button to press. */
interface ByDevice {
  readonly pointer: string;
  keys(confirm: string): string;
}

const ko = {
  names: {
    rhythm: '리듬',
    steam: '스팀',
    timing: '타이밍',
    tray: '얼음 트레이',
    match: '매치 퍼즐',
    latteArt: '라떼아트',
  } satisfies Record<GameKind, string>,
  explanations: {
    rhythm: '방울이 박자를 타고 흘러와요. 고리에 쏙 들어오는 순간 누르면 잔에 떨어져요. 막 누르면 감점!',
    steam: '누르고 있는 동안 우유가 부풀어요. 바늘이 별에 닿을 때 손을 떼세요. 너무 오래 누르면 넘쳐요!',
    timing: '통이 좌우로 오가요. 별 위를 지날 때 눌러서 잔에 넣으세요. 기회는 세 번!',
    tray: '조각을 판에 놓아 가로나 세로 한 줄을 채우세요. 그 줄의 얼음이 잔으로 쏙 들어가요.',
    match: '이웃한 타일을 바꿔 셋을 나란히 맞추세요. 빛나는 타일을 모으면 돼요. 넷을 맞추면 한 줄이 통째로!',
    latteArt:
      '꾹 누르면 우유가 퍼지고, 휙 당기면 선이 생기고, 톡 치면 점이 찍혀요. 점선을 따라 해 보세요. 망쳐도 값은 그대로!',
  } satisfies Record<GameKind, string>,
  hints: {
    rhythm: { pointer: '방울이 고리에 들어올 때 누르세요', keys: (key) => `방울이 고리에 들어올 때 ${key}` },
    steam: { pointer: '꾹 누르다가 별에서 떼세요', keys: (key) => `${key} 꾹 누르다가 별에서 떼세요` },
    timing: { pointer: '별 위를 지날 때 누르세요', keys: (key) => `별 위를 지날 때 ${key}` },
    tray: {
      pointer: '조각을 끌어 얼음이 있는 줄을 채우세요',
      keys: (key) => `방향키로 옮기고 ${key} 눌러 집고 놓아요`,
    },
    match: { pointer: '타일을 밀어 빛나는 타일 셋을 맞추세요', keys: (key) => `${key} 눌러 집고 방향키로 바꿔요` },
    latteArt: { pointer: '점선을 따라 부어 보세요', keys: (key) => `${key} 누른 채 방향키로 부어요` },
  } as Record<GameKind, ByDevice>,
  grades: { perfect: '퍼펙트!', good: '좋아요', off: '아쉬워요' } satisfies Record<Grade, string>,
  early: '빨라요',
  late: '늦어요',
  missed: '놓쳤어요',
  start: '시작',
  skip: '건너뛰고 ‘좋아요’ 받기',
  skipShort: '건너뛰기 ★★',
  mastered: (game: string): string => `${game} 마스터! 이제 생존 영업에서 건너뛸 수 있어요.`,
  playArea: '게임 판',
  collected: (count: number, goal: number): string => `${count}/${goal}`,
  movesLeft: (moves: number): string => `남은 횟수 ${moves}`,
  score: (score: number): string => `${score}점`,
  templates: {
    heart: '하트',
    tulip: '튤립',
    rosetta: '로제타',
    bear: '곰돌이',
    cat: '놀란 고양이',
  } satisfies Record<TemplateId, string>,
  steps: {
    pool: '원이 찰 때까지 꾹 누르세요',
    pull: '화살표를 따라 휙 당기세요',
    rock: '좌우로 흔들며 올라가세요',
    dot: '톡 쳐서 점을 찍으세요',
  } satisfies Record<PourStep['kind'], string>,
  step: (step: number, steps: number, words: string): string => `${step}/${steps} ${words}`,
  allPoured: '마음에 들면 완성을 누르세요',
  milkLeft: '남은 우유',
  undo: '되돌리기',
  done: '완성',
  rank: (rank: string): string => `${rank} 등급`,
  needsSteamer: '프리미엄 스티머였다면 A!',
};

const en: typeof ko = {
  names: {
    rhythm: 'Rhythm',
    steam: 'Steam',
    timing: 'Timing',
    tray: 'Ice Tray',
    match: 'Match Puzzle',
    latteArt: 'Latte Art',
  },
  explanations: {
    rhythm:
      'Drops roll in on the beat. Press as each one meets the ring, and it falls in the cup. Mashing costs points!',
    steam: 'The milk swells for as long as you hold. Let go as the needle reaches the star, before it boils over!',
    timing: 'The shaker slides to and fro. Press as it passes over the star. You get three goes!',
    tray: 'Place pieces to fill a whole row or column. The ice in that line drops into the cup.',
    match: 'Swap neighbours to line up three, and collect the glowing tiles. Four in a row clears the whole line!',
    latteArt:
      'Hold to spread the milk, pull quickly to draw a line through it, tap to leave a dot. Follow the dashes. A mess never lowers the price!',
  },
  hints: {
    rhythm: { pointer: 'Press as each drop meets the ring', keys: (key) => `Press ${key} as each drop meets the ring` },
    steam: { pointer: 'Hold, and let go at the star', keys: (key) => `Hold ${key}, and let go at the star` },
    timing: { pointer: 'Press as it passes over the star', keys: (key) => `Press ${key} over the star` },
    tray: { pointer: 'Drag pieces to fill the lines with ice', keys: (key) => `Arrows move, ${key} lifts and places` },
    match: { pointer: 'Swipe to line up three glowing tiles', keys: (key) => `${key} picks a tile, an arrow swaps it` },
    latteArt: { pointer: 'Pour along the dashes', keys: (key) => `Hold ${key} to pour, and steer with the arrows` },
  },
  grades: { perfect: 'Perfect!', good: 'Good', off: 'Not quite' },
  early: 'Early',
  late: 'Late',
  missed: 'Missed',
  start: 'Start',
  skip: 'Skip for a Good',
  skipShort: 'Skip ★★',
  mastered: (game) => `${game} mastered! You can now skip it in Survival.`,
  playArea: 'Play area',
  collected: (count, goal) => `${count}/${goal}`,
  movesLeft: (moves) => (moves === 1 ? '1 move' : `${moves} moves`),
  score: (score) => (score === 1 ? '1 point' : `${score} points`),
  templates: { heart: 'Heart', tulip: 'Tulip', rosetta: 'Rosetta', bear: 'Teddy', cat: 'Startled Cat' },
  steps: {
    pool: 'Hold until the circle is full',
    pull: 'Pull quickly along the arrow',
    rock: 'Rock from side to side, moving up',
    dot: 'Tap to leave a dot',
  },
  step: (step, steps, words) => `${step}/${steps} ${words}`,
  allPoured: 'Happy with it? Press Done',
  milkLeft: 'Milk left',
  undo: 'Undo',
  done: 'Done',
  rank: (rank) => `Grade ${rank}`,
  needsSteamer: 'An A with the premium steamer',
};

export type GamesText = typeof ko;
export const gamesText: Localized<GamesText> = { ko, en };
