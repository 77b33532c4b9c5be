import { SKIN } from '../../../looks';
import type { CustomerScript } from '../../CustomerScript';

export const CRITIC: CustomerScript = {
  id: 'critic',
  tier: 3,
  generosity: 1.3,
  pickiness: 1.25,
  weather: { sunny: 0.9, rain: 1.2, cold: 1 },
  name: { ko: '미식 평론가', en: 'The Critic' },
  about: { ko: '별 다섯 개는 밤하늘에도 준 적이 없다.', en: 'Gave the night sky three stars.' },
  look: {
    body: 'tall',
    skin: SKIN.peach,
    hair: { style: 'parted', colour: '#D8D4CE' },
    outfit: 'sweater',
    colours: { top: '#1F1F24', bottom: '#4A4650', accent: '#A8263A' },
    extras: ['monocle', 'scarf'],
    prop: 'clipboard',
    face: { eyes: 'sleepy', mouth: 'frown', brows: 'stern' },
  },
  lines: [
    {
      want: { policy: 'exact', recipe: 'cafeDeOlla' },
      difficulty: 3,
      style: 'riddle',
      ko: '[멕시코의 질그릇|카페 데 오야]이 [계피와 설탕|시나몬과 설탕]에게 건네는 화해. 그걸 주시오. 가 본 적은 없소.',
      en: 'I seek [Mexican clay|café de olla] in conversation with [cinnamon and sugar|cinnamon and sugar]. I shan’t be listening, but I like to know it’s going on.',
    },
    {
      want: { policy: 'exact', recipe: 'macchiato' },
      difficulty: 2,
      style: 'riddle',
      ko: '[작은 샷|에스프레소] 위의 [거품 한 점|폼 한 번]. 두 점부터는 신파요.',
      en: 'A [tiny shot|espresso], [one spot of foam|a macchiato]. Two spots would be sentimental.',
    },
    {
      want: { policy: 'exact', recipe: 'coldBrewMocha' },
      difficulty: 1,
      style: 'outright',
      ko: '[콜드브루 모카|콜드브루 모카]. 혹평은 이미 써 왔으니 부담 갖지 마시오.',
      en: 'A [cold brew mocha|a cold brew mocha]. No pressure. I wrote the review on the bus.',
    },
    {
      want: { policy: 'exact', recipe: 'dirtyChai' },
      difficulty: 3,
      style: 'riddle',
      ko: '[차도 커피도 되려다|차이와 샷] [더럽혀진|더티 차이] 그 문제작을 주시오. 욕하면서 세 번 마셨소.',
      en: 'That [muddied|a dirty chai] work which can’t decide [if it’s tea or coffee|chai with a shot]. I called it unforgivable. I’ve had nine.',
    },
    {
      want: { policy: 'profile', taste: { sweetness: 0, aroma: 5, bold: 2.5 } },
      difficulty: 3,
      style: 'taste',
      ko: '[단맛의 완전한 부재|단맛 0], [향의 절정|향 5], [정확히 중용인 농도|진함 2.5]. 이해 못 했으면 끄덕이시오.',
      en: '[An utter absence of sweetness|Sweet 0]. [Aroma at its zenith|Aroma 5]. Boldness [precisely midway|Bold 2.5]. Nod if you’re lost.',
    },
    {
      want: { policy: 'vibe', tags: ['tea', 'fragrant'], not: ['sweet'] },
      difficulty: 2,
      style: 'bluster',
      ko: '[차|차]로 하겠소. [향은 웅변하되|향긋함] [단맛으로 아첨하지 않는|달지 않게] 것. 아첨은 내 제자들로 족하오.',
      en: 'A [tea|tea]. It should be [fragrant|fragrant] and it should [not be sweet|not sweet]. The same was once said of me, in a divorce court.',
    },
    {
      want: { policy: 'surprise' },
      difficulty: 1,
      style: 'bluster',
      ko: '만 잔을 마셨고 만 번 지루했소. [진부하지 않은 것|최근에 안 낸 것]을 내 보시오. 하품은 미리 해 두리다.',
      en: 'Ten thousand cups, and all of them sequels. [Astonish me|something not served lately]. I’ll yawn now, to save time.',
    },
  ],
  reactions: {
    perfect: {
      ko: '흠잡을 데가 없군. 내 생계를 위협하지 마시오.',
      en: 'Faultless. How dare you. What am I meant to write?',
    },
    pleased: { ko: '별 셋. 우리 어머니도 못 받은 점수요.', en: 'Three stars. My own mother got two.' },
    letDown: { ko: '야심은 있으나 음료가 따라오지 못했다.', en: 'It is, undeniably, wet.' },
    bad: { ko: '고맙소. 이번 주 칼럼은 술술 써지겠군.', en: 'Oh, thank you. This one will win me a prize.' },
  },
};
