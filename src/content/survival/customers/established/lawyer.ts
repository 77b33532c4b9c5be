import { SKIN } from '../../../looks';
import type { CustomerScript } from '../../CustomerScript';

export const LAWYER: CustomerScript = {
  id: 'lawyer',
  tier: 3,
  generosity: 1.2,
  pickiness: 1.2,
  weather: { sunny: 1, rain: 1, cold: 1 },
  name: { ko: '깐깐한 변호사', en: 'The Barrister' },
  about: { ko: '생일 카드에도 면책 조항을 단다.', en: 'Signs birthday cards “without prejudice”.' },
  look: {
    body: 'broad',
    skin: SKIN.deep,
    hair: { style: 'curly', colour: '#ECE8DF' },
    outfit: 'robe',
    colours: { top: '#22202A', bottom: '#22202A', accent: '#FFFFFF' },
    extras: ['glasses', 'tie'],
    prop: 'book',
    face: { eyes: 'sharp', mouth: 'flat', brows: 'stern' },
  },
  lines: [
    {
      want: { policy: 'exact', recipe: 'oatLatte', avoid: ['milk'] },
      difficulty: 2,
      style: 'riddle',
      ko: '을은 갑에게 라떼를 인도하되, [소는 일절 관여하지 아니하며|우유 빼기] [귀리가 대리|오트밀크]한다.',
      en: 'One latte. [The cow has been advised not to appear|no milk] and will be [represented by oats|oat milk].',
    },
    {
      want: { policy: 'exact', recipe: 'cafeMocha' },
      difficulty: 2,
      style: 'riddle',
      ko: '[커피와 초콜릿의 혼인|카페모카], [휘핑|휘핑크림] 입회하에 [뜨겁게|따뜻하게] 성립시키세요. 식으면 제 고객이고요.',
      en: 'The [marriage of coffee and chocolate|a café mocha], [while it’s still hot|served hot]. I’ll leave them each my card.',
    },
    {
      want: { policy: 'exact', recipe: 'latte' },
      difficulty: 3,
      style: 'riddle',
      ko: '[샷 1, 데운 우유 1, 거품 1|카페라떼]. 거품이 2가 되는 순간 별건입니다. 하트는 법적 효력 없고요.',
      en: '[One shot, warm milk, one thin foam|a caffè latte]. A second foam is a separate offence. Any heart drawn thereon is non-binding.',
    },
    {
      want: { policy: 'exact', recipe: 'greenTeaLatte' },
      difficulty: 1,
      style: 'outright',
      ko: '[녹차 라떼|녹차 라떼], 이하 “본 건 음료”를 청구합니다. 묵비권은 행사하셔도 됩니다.',
      en: 'I put it to you that you sell a [green tea latte|a green tea latte]. A simple yes or no will do.',
    },
    {
      want: { policy: 'exact', recipe: 'chaiLatte', avoid: ['espresso'] },
      difficulty: 3,
      style: 'riddle',
      ko: '[향신료 밀크티|차이 라떼] 주세요. [샷은 접근 금지|샷 빼기]입니다. 제 의뢰인은 더럽혀질 수 없습니다.',
      en: 'The [spiced milk tea|a chai latte]. [Espresso is to stay fifty metres away|no shot]. My client has never been dirty in its life.',
    },
    {
      want: { policy: 'vibe', tags: ['hot', 'creamy'], not: ['coffee'] },
      difficulty: 2,
      style: 'bluster',
      ko: '[따뜻하고|따뜻함] [크리미할|크리미] 것. 단, [커피는 제외|커피 아님]한다. 단서 조항 안 읽어서 망한 분 많습니다.',
      en: 'The drink shall be [hot|hot] and [creamy|creamy], and shall [not be, contain or resemble coffee|no coffee]. Hearing that cost you ninety dollars.',
    },
    {
      want: { policy: 'vibe', tags: ['cold', 'sweet', 'coffee'] },
      difficulty: 2,
      style: 'weather',
      weather: ['sunny'],
      ko: '태양을 상대로 소송 중인데 송달이 안 되네요. [차갑고|차가움] [단|달콤함] [커피|커피]로 합의하겠습니다.',
      en: 'I’m suing the sun, but nobody will serve the papers. I’m prepared to settle for a [cold|cold], [sweet|sweet] [coffee|coffee].',
    },
  ],
  reactions: {
    perfect: {
      ko: '이의 없습니다. 태어나서 처음 해 보는 말이네요.',
      en: 'No objection. What a strange thing to hear myself say.',
    },
    pleased: { ko: '계약은 대체로 이행되었습니다.', en: 'The defence rests, and has a nice sip.' },
    letDown: { ko: '불완전 이행이지만 정상은 참작하죠.', en: 'A drink only in the narrowest legal sense.' },
    bad: { ko: '이 컵은 증거물 1호로 가져가겠습니다.', en: 'Don’t wash that cup. It’s Exhibit A.' },
  },
};
