import type { EquipmentId } from '../../content/equipmentIds';
import type { LuckId } from '../../rules/survival/shop';
import type { Entry } from '../../rules/survival/types';
import { formatDollars } from '../formats';
import type { Localized } from '../language';

/** How many of the other pieces that a recipe needs are named. */
const NAMED = 3;

const ko = {
  accountsTitle: (day: number) => `${day}일차 정산`,
  opening: '어제 잔액',
  entries: {
    sales: '매출',
    tips: '팁',
    art: '라떼아트',
    insurance: '실패 보험',
    ingredients: '재료비',
    hints: '힌트',
    purchases: '어젯밤 구매',
    loan: '대출 상환',
  } satisfies Record<Entry, string>,
  closing: '오늘 잔액',
  cashLine: '현금',
  paymentBars: '상환할 돈',
  chart: (payments: string) => `현금과 남은 상환 그래프. ${payments}`,
  outlook: {
    broke: '잔액이 마이너스다. 계산기를 흔들어 봐도 그대로다.',
    free: '빚이 없다. 장부가 이렇게 재미있는 책이었나.',
    covered: '다음 상환금은 있다. 상점에서 정신만 차리면 된다.',
    missed: '오늘 밤 낼 돈이 모자란다. 문밖에서 줄자 소리가 난다.',
  },
  neededDaily: (amount: number) => `다음 상환까지 하루 ${formatDollars(amount)}씩 남겨야 한다.`,
  goOn: '확인',
  shopTitle: '상점',
  equipmentTab: '장비',
  luckTab: '행운',
  shopNote: '장비가 늘면 팁이 큰 손님이 옵니다. 다음 장비값도 오릅니다.',
  luckNote: (low: number, high: number) => `지금 팁은 운에 따라 ${low}~${high}%. 행운이 이 범위를 올립니다.`,
  buy: (item: string) => `${item} 사기`,
  owned: '보유',
  opensNow: (recipes: string) => `바로 열림: ${recipes}`,
  opensLater: (count: number, pieces: readonly string[]) =>
    `${pieces.slice(0, NAMED).join(', ')}${pieces.length > NAMED ? ' 등도' : '도'} 있으면 ${count}가지 더`,
  needsGames: '미니게임을 건너뛰는 동안에는 쓸 일이 없어요',
  risksPayment: '사면 다음 상환이 빠듯해요',
  pieces: {
    milkShelf: '우유, 오트밀크, 휘핑크림',
    iceMaker: '얼음, 아이스크림, 아이스 주문',
    sweetenerJars: '설탕, 꿀',
    spiceRack: '시나몬, 코코아, 넛멕',
    mochaSet: '카페모카를 만들 자격',
    syrupPumps: '바닐라, 카라멜',
    steamWand: '스팀 우유, 폼, 라떼아트',
    teaSet: '얼그레이, 녹차, 차이, 초코 베이스',
    citrusPress: '시트러스, 레몬 트위스트',
    blender: '프라페, 그리고 소음',
    premiumSteamer: 'A등급 라떼아트',
    roaster: '커피 팁 +30%',
  } satisfies Record<EquipmentId, string>,
  luck: {
    clover: { name: '네잎클로버', about: '한 장은 풀로 붙인 것 같다.' },
    rabbitFoot: { name: '토끼 발', about: '인형이다. 토끼는 무사하다.' },
    coin: { name: '행운의 동전', about: '액면가는 묻지 말 것.' },
    starCharm: { name: '별 부적', about: '판 사람은 확실히 부자가 됐다.' },
  } satisfies Record<LuckId, { name: string; about: string }>,
  luckPoints: (points: number) => `행운 +${points}`,
  payOff: (amount: number) => `남은 ${formatDollars(amount)} 다 갚기`,
  nextDay: '다음 날',
};

const en: typeof ko = {
  accountsTitle: (day) => `Day ${day} Accounts`,
  opening: 'Yesterday',
  entries: {
    sales: 'Sales',
    tips: 'Tips',
    art: 'Latte art',
    insurance: 'Insurance',
    ingredients: 'Ingredients',
    hints: 'Hints',
    purchases: 'Purchases',
    loan: 'Loan',
  },
  closing: 'In the till',
  cashLine: 'Cash',
  paymentBars: 'Payments',
  chart: (payments) => `Chart of cash against the payments to come. ${payments}`,
  outlook: {
    broke: 'That is a minus sign. Shaking the calculator does not help.',
    free: 'No debt. Who knew the ledger was such a good read?',
    covered: 'The next payment is covered, if you behave in the shop.',
    missed: 'Not enough for tonight. Outside, a tape measure rattles.',
  },
  neededDaily: (amount) => `You need to clear ${formatDollars(amount)} a day to make the next payment.`,
  goOn: 'Carry on',
  shopTitle: 'Shop',
  equipmentTab: 'Equipment',
  luckTab: 'Luck',
  shopNote: 'Each piece draws bigger tippers, and raises the price of the next.',
  luckNote: (low, high) => `Tips now vary from ${low}% to ${high}%. Luck bends that upward.`,
  buy: (item) => `Buy ${item}`,
  owned: 'Owned',
  opensNow: (recipes) => `Opens now: ${recipes}`,
  opensLater: (count, pieces) =>
    `${count} more with ${pieces.slice(0, NAMED).join(', ')}${pieces.length > NAMED ? ' and others' : ''}`,
  needsGames: 'Unused while minigames are skipped',
  risksPayment: 'Puts the next payment at risk',
  pieces: {
    milkShelf: 'Milk, oat milk, whipped cream',
    iceMaker: 'Ice, ice cream, iced orders',
    sweetenerJars: 'Sugar, honey',
    spiceRack: 'Cinnamon, cocoa, nutmeg',
    mochaSet: 'The right to say “mocha”',
    syrupPumps: 'Vanilla, caramel',
    steamWand: 'Steamed milk, foam, latte art',
    teaSet: 'Earl Grey, green tea, chai, chocolate',
    citrusPress: 'Citrus, lemon twist',
    blender: 'Frappés, and noise',
    premiumSteamer: 'Grade A latte art',
    roaster: 'Tips on coffee +30%',
  },
  luck: {
    clover: { name: 'Four-leaf clover', about: 'One leaf may be glued on.' },
    rabbitFoot: { name: 'Rabbit’s foot', about: 'Felt. The rabbit is fine.' },
    coin: { name: 'Lucky coin', about: 'Do not ask its face value.' },
    starCharm: { name: 'Star charm', about: 'It certainly worked for the seller.' },
  },
  luckPoints: (points) => `Luck +${points}`,
  payOff: (amount) => `Pay off ${formatDollars(amount)}`,
  nextDay: 'Next day',
};

export const eveningText: Localized<typeof ko> = { ko, en };
