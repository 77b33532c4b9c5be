import { SKIN } from '../../../looks';
import type { CustomerScript } from '../../CustomerScript';

export const GRANNY: CustomerScript = {
  id: 'granny',
  tier: 1,
  generosity: 1.2,
  pickiness: 0.8,
  weather: { sunny: 1.3, rain: 0.6, cold: 0.8 },
  name: { ko: '순자 할머니', en: 'Nana Sunja' },
  about: { ko: '세상 모든 사람이 굶고 다닌다고 믿는다.', en: 'Convinced that nobody, anywhere, has eaten.' },
  look: {
    body: 'small',
    skin: SKIN.peach,
    hair: { style: 'curly', colour: '#B9B2C4' },
    outfit: 'sweater',
    colours: { top: '#C8508A', bottom: '#6B4E8E', accent: '#F3D36B' },
    extras: ['glasses', 'necklace'],
    prop: 'cane',
    face: { eyes: 'smiling', mouth: 'smile', brows: 'soft', cheeks: 'blush' },
  },
  lines: [
    {
      want: { policy: 'exact', recipe: 'dabangCoffee' },
      difficulty: 1,
      style: 'outright',
      ko: '아가, [다방 커피|다방 커피] 한 잔 타 봐라잉. 나가 그거 얻어묵다가 영감한테 시집을 가부렀어.',
      en: 'A [diner coffee|diner coffee], pet. A man bought me one in 1968 and I’m still picking up his socks.',
    },
    {
      want: { policy: 'exact', recipe: 'drip' },
      difficulty: 2,
      style: 'riddle',
      ko: '거시기 있냐, [종이 깔고|종이 필터] [똑똑 떨치는|한 방울씩 내림] 거시기. 딴 거 넣지 말고 거시기하게 줘잉.',
      en: 'The one that goes [plip, plip|drop by drop] [through the paper|a paper filter], dear. Nothing in it. It’s the only thing left that’s my speed.',
    },
    {
      want: { policy: 'exact', recipe: 'honeyAmericano' },
      difficulty: 2,
      style: 'riddle',
      ko: '[시커먼 물커피|아메리카노]에 [벌이 모아 온 놈|꿀] 한 숟갈 너라. 그라믄 약이여. 의사한텐 말 말고.',
      en: 'A [big black coffee|an americano] with a spoonful [from the hive|honey]. That makes it medicine. I’ve outlived three doctors who disagreed.',
    },
    {
      want: { policy: 'vibe', tags: ['fragrant', 'gentle'] },
      difficulty: 2,
      style: 'complaint',
      ko: '독한 놈은 가슴이 벌렁거려야. [순하고|순함] [냄시 좋은|향긋함] 놈으로 줘. 사윗감 고르대끼.',
      en: 'Something [mild|gentle] that [smells nice|fragrant]. It’s all I ever asked of a husband, and I got neither.',
    },
    {
      want: { policy: 'vibe', tags: ['hot', 'sweet'] },
      difficulty: 1,
      style: 'weather',
      weather: ['rain'],
      ko: '워메, 물팍이 그저께부터 비 온다 안 하냐. [뜨끈하고|따뜻함] [달달한|달콤함] 놈 하나 내와 봐라.',
      en: 'My knee called this rain on Tuesday. Something [hot|hot] and [sweet|sweet], please. The knee likes to celebrate.',
    },
    {
      want: { policy: 'surprise' },
      difficulty: 1,
      style: 'bluster',
      ko: '오메, 뼈만 남았네. 장사가 그라고 안 되냐? [안 팔리는 놈으로 암거나|최근에 안 낸 것] 줘 봐라.',
      en: 'Look at you, skin and bone. Give me [whatever nobody’s been buying|something not served lately], and then sit down and eat something.',
    },
    {
      want: { policy: 'exact', recipe: 'greenTea' },
      difficulty: 2,
      style: 'riddle',
      ko: '우리 보성 밭에서 나는 [퍼런 이파리|녹차] 안 있냐. [물만 부어라잉|다른 재료 없이]. 우유 타믄 호적에서 파분다.',
      en: 'Just [green leaves and water|plain green tea]. Put milk in it and you’re out of the will. Yes, you’re in the will.',
    },
    {
      want: { policy: 'exact', recipe: 'cafeAuLait' },
      difficulty: 2,
      style: 'correction',
      ko: '다방 커피 줘. 아이고 맞다, 의사 양반이 [설탕 끊으라|다방 커피에서 설탕 둘을 빼면 드립과 우유] 했제. 고것만 싹 빼고 줘잉.',
      en: 'A diner coffee, dear. Oh, wait, the doctor’s outside. [Leave out both sugars|diner coffee less its sugar is drip and milk], and look innocent.',
    },
    {
      want: { policy: 'exact', recipe: 'honeyAmericano' },
      difficulty: 2,
      style: 'shared',
      ko: '영감 사진이랑 노나 묵을 거여. 영감은 [샷에 물 탄 거|아메리카노]만 묵었고, 나는 [양봉집 딸|꿀을 넣어요]이여.',
      en: 'I’m sharing with Harold’s photo. He only ever took [a shot with water|an americano], and I want [what my father’s hives made|honey].',
    },
  ],
  callbacks: [
    {
      style: 'usual',
      ko: '아가, [나 맨날 묵는 거시기|지난번에 완벽했던 음료] 있냐. 나는 까묵었응께 니가 기억해야제.',
      en: '[My usual|the last drink they found perfect], pet. One of us has to remember what it is, and it isn’t going to be me.',
    },
  ],
  reactions: {
    perfect: { ko: '오메, 내 강아지! 손끝이 야물다잉!', en: 'Oh, you clever thing. You’re going on the fridge.' },
    pleased: { ko: '맛나다잉. 근디 니는 밥은 묵었냐?', en: 'Lovely, pet. Now, have you eaten?' },
    letDown: { ko: '괜찮애. 보릿고개 때는 더한 것도 묵었어.', en: 'Never mind. I had worse during the shortages.' },
    bad: { ko: '아가, 기술을 배워 보는 건 어짜냐.', en: 'Well. You’ve got a lovely face, dear.' },
  },
  moreReactions: {
    perfect: [
      {
        ko: '아이고, 니를 업고 동네 한 바퀴 돌아야 쓰겄다.',
        en: 'That’s it, you’re in the will. You’re getting the good tin.',
      },
      { ko: '영감 살았을 적에도 요로코롬 안 설렜어야.', en: 'Fifty years married and I never once made that noise.' },
    ],
  },
  greetings: {
    fond: { ko: '저번 거 묵고 경로당에 자랑했어야.', en: 'I’ve told the whole bus about you, pet.' },
    sore: {
      ko: '저번 거는 화분 줬다. 화분도 안 묵드라.',
      en: 'I gave the last one to my fern. We had a little funeral.',
    },
  },
  story: {
    keepsake: 'kimchiCrock',
    scenes: [
      {
        want: { policy: 'vibe', tags: ['coffee'] },
        difficulty: 2,
        style: 'story',
        fork: 'sweet',
        next: [1, 2],
        setback: 5,
        ko: '경로당 박 영감이 자꾸 쳐다봐야. [커피|커피면 뭐든]가 [달믄|#달콤함이면 데이트] 만나 보고, 안 달믄 화투로 털어 불란다.',
        en: 'Mr Pak at the day centre keeps winking. Any [coffee|any coffee will do], pet. If it’s [sweet|#sweet, and she says yes] I’ll step out with him. If not, I’ll clean him out at cards.',
        replies: [
          { ko: '오메, 달다. 구루무 어따 뒀드라.', en: 'Sweet! Oh, heavens. Where did I put my good teeth?' },
          { ko: '안 다네. 영감 연금 날이 언제드라.', en: 'Not sweet. Right. When does his pension come in?' },
        ],
      },
      {
        want: { policy: 'exact', recipe: 'cafeAuLait' },
        difficulty: 2,
        style: 'story',
        next: [3],
        setback: 5,
        ko: '만나 봤는디 윙크가 아니라 눈병이었어야. 근디 또 보재. 우리처럼 [드립 반 우유 반|카페오레] 줘.',
        en: 'It wasn’t a wink, it was his cataract. Still, he’s asked me again. [Half drip, half milk|a café au lait]: we’re going halves on things now.',
      },
      {
        want: { policy: 'exact', recipe: 'espresso' },
        difficulty: 2,
        style: 'story',
        next: [4],
        setback: 5,
        ko: '영감 틀니까정 땄다. 내일 도 대회 나가. 타짜는 [쬐깐하고 독한 놈|에스프레소] 마신담서?',
        en: 'I won his scooter. It’s the county final tomorrow. What do sharks drink, dear? [The little fierce one|an espresso]?',
      },
      {
        want: { policy: 'exact', recipe: 'dabangCoffee' },
        difficulty: 2,
        style: 'story',
        ko: '나 시집간다. 여든둘에. 첫선 볼 때 묵던 [우유에 설탕 둘|다방 커피], 고놈으로 줘.',
        en: 'I’m getting married, at eighty-two. We’re not having a long engagement. [Milk and two sugars|a diner coffee], like my first time round.',
        replies: [
          {
            ko: '살림 합친께 항아리가 남아야. 니 해라. 밥 굶지 말고.',
            en: 'We’ve two of everything now, so you have my crock. It’s full. Eat.',
          },
        ],
      },
      {
        want: { policy: 'exact', recipe: 'drip' },
        difficulty: 2,
        style: 'story',
        ko: '우승했다. 상품이 김치냉장고여. 인자 손 씻고 [종이에 똑똑 떨친 놈|드립 커피]이나 묵고 살란다.',
        en: 'County champion! I won a fridge, and I’m barred from the day centre. Just [the plip-plip one|drip coffee], dear. I’m lying low.',
        replies: [
          {
            ko: '냉장고 생겼응께 항아리는 니 해라. 바닥에 화투는 못 본 겨.',
            en: 'So you have my old crock. Never mind the aces in the bottom.',
          },
        ],
      },
      {
        want: { policy: 'vibe', tags: ['coffee'] },
        difficulty: 2,
        style: 'story',
        fork: 'sweet',
        next: [3, 4],
        ko: '저번 거 묵고 사흘 누웠드니 영감이 죽을 쒀 왔어야. [커피|커피면 뭐든] [달믄|#달콤함이면 데이트] 받아 주고, 아니믄 화투여.',
        en: 'That last cup put me in bed, and Mr Pak brought soup. Any [coffee|any coffee will do]: [sweet|#sweet, and she says yes] and I’ll have him, otherwise it’s cards.',
      },
    ],
  },
};
