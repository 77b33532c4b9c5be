import type { IngredientId } from '../../content/survival/ingredients';
import type { Localized } from '../language';

type IngredientText = Readonly<Record<IngredientId, string>>;

const ko: IngredientText = {
  espresso: '에스프레소',
  americano: '아메리카노',
  drip: '드립 커피',
  coldBrew: '콜드브루',
  citrus: '시트러스',
  earlGrey: '얼그레이',
  greenTea: '녹차',
  chai: '차이',
  chocolate: '초코 베이스',
  milk: '우유',
  steamedMilk: '스팀 우유',
  foam: '폼',
  oatMilk: '오트밀크',
  sugar: '설탕',
  honey: '꿀',
  vanilla: '바닐라',
  caramel: '카라멜',
  cinnamon: '시나몬',
  cocoa: '코코아',
  nutmeg: '넛멕',
  ice: '얼음',
  whippedCream: '휘핑크림',
  lemonTwist: '레몬 트위스트',
  iceCream: '아이스크림',
};

const en: IngredientText = {
  espresso: 'Espresso',
  americano: 'Americano',
  drip: 'Drip coffee',
  coldBrew: 'Cold brew',
  citrus: 'Citrus',
  earlGrey: 'Earl Grey',
  greenTea: 'Green tea',
  chai: 'Chai',
  chocolate: 'Chocolate',
  milk: 'Milk',
  steamedMilk: 'Steamed milk',
  foam: 'Foam',
  oatMilk: 'Oat milk',
  sugar: 'Sugar',
  honey: 'Honey',
  vanilla: 'Vanilla',
  caramel: 'Caramel',
  cinnamon: 'Cinnamon',
  cocoa: 'Cocoa',
  nutmeg: 'Nutmeg',
  ice: 'Ice',
  whippedCream: 'Whipped cream',
  lemonTwist: 'Lemon twist',
  iceCream: 'Ice cream',
};

export const ingredientText: Localized<IngredientText> = { ko, en };
