import { SKIN } from '../../../looks';
import type { CustomerScript } from '../../CustomerScript';

export const ERRAND_KID: CustomerScript = {
  id: 'errandKid',
  tier: 1,
  generosity: 0.7,
  pickiness: 0.9,
  weather: { sunny: 1.4, rain: 0.7, cold: 0.9 },
  name: { ko: '인생 9년 차', en: 'Nine and a Half' },
  about: {
    ko: '구구단을 떼고 나니 인생이 허무하다.',
    en: 'Has finished the times tables and wonders if that is all there is.',
  },
  look: {
    body: 'small',
    skin: SKIN.peach,
    hair: { style: 'bob', colour: '#2B2224' },
    hat: { style: 'cap', colour: '#FFD23F' },
    outfit: 'overalls',
    colours: { top: '#F26B5B', bottom: '#4C86C6', accent: '#7BC96F' },
    extras: ['backpack'],
    face: { eyes: 'round', mouth: 'flat', brows: 'stern', cheeks: 'freckles' },
  },
  lines: [
    {
      want: { policy: 'exact', recipe: 'americano' },
      difficulty: 1,
      style: 'outright',
      ko: '엄마 심부름이요. [뜨거운 아메리카노|아메리카노]. 이거 마셔야 엄마가 사람 말을 해요.',
      en: 'A [hot americano|an americano] for my mum. She doesn’t turn into my mum until she’s had it.',
    },
    {
      want: { policy: 'exact', recipe: 'espresso' },
      difficulty: 2,
      style: 'riddle',
      ko: '아빠 거요. [소꿉놀이 잔|가장 작은 잔]에 [쓴 것만|샷만] 든 커피요. 마시고 인상 쓸 거면서 왜 사는지 몰라요.',
      en: 'Dad wants the coffee in the [doll’s cup|the tiniest cup] with [only the horrible part|just the shot]. He makes a face and then says “lovely”. Adults lie a lot.',
    },
    {
      want: { policy: 'exact', recipe: 'coldBrewFloat' },
      difficulty: 2,
      style: 'bluster',
      ko: '[찬 커피 바다|콜드브루]에 [아이스크림 섬|아이스크림] 뜬 거요. 바다는 이모 거고 섬은 제 영토예요.',
      en: 'The [cold black sea|cold brew] with the [ice-cream island|ice cream]. My aunt gets the sea. I get the island. We have a treaty.',
    },
    {
      want: { policy: 'vibe', tags: ['hot', 'gentle'], not: ['strong'] },
      difficulty: 2,
      style: 'riddle',
      ko: '선생님 드릴 거예요. [따뜻하고|따뜻함] [순한 거|순함], [독한 건 안 돼요|진하지 않게]. 오늘 받아쓰기 채점하시거든요.',
      en: 'It’s for my teacher. [Warm|hot] and [gentle|gentle], [not strong|not strong]. She’s marking my spelling next and I don’t want her alert.',
    },
    {
      want: { policy: 'vibe', tags: ['cold', 'dessert'] },
      difficulty: 2,
      style: 'complaint',
      ko: '학원을 세 탕 뛰었어요. 유치원 때가 좋았죠. [차가운|차가움] [디저트|디저트] 같은 걸로 한 잔 말아 주세요.',
      en: 'Piano, maths, taekwondo. I haven’t had a weekend since I was six. Something [cold|cold] that’s [basically pudding|dessert]. Leave the jar.',
    },
    {
      want: { policy: 'exact', recipe: 'hotChocolate' },
      difficulty: 1,
      style: 'weather',
      weather: ['cold'],
      ko: '눈사람이나 만들 나이는 지났죠. [핫초코|핫초코] 주세요. 장갑이 젖은 건 묻지 마시고요.',
      en: 'I’m too old for snowmen. One [hot chocolate|a hot chocolate]. Don’t ask why my mittens are wet.',
    },
    {
      want: { policy: 'exact', recipe: 'sugarBomb' },
      difficulty: 2,
      style: 'bluster',
      ko: '[단 거 전부 다|단 재료 다섯 가지] 넣어 주세요. [치과 선생님이 울어도|치과의사의 악몽] 돼요. 어차피 이거 다 빠질 이예요.',
      en: 'Put in [every sweet thing you have|all five sweet things]. [The dentist|Dentist’s Nightmare] can’t touch me. These teeth are temporary.',
    },
  ],
  reactions: {
    perfect: { ko: '9년 살면서 이런 건 처음 봐요.', en: 'In all my nine years, I’ve never seen better.' },
    pleased: { ko: '참 잘했어요. 도장은 집에 두고 왔어요.', en: 'Good work. I’d give you a sticker but I need them.' },
    letDown: { ko: '노력 요함이라고 적을게요.', en: 'I’m putting “could try harder”.' },
    bad: { ko: '오늘 일기에 쓸 거예요. 실명으로요.', en: 'I’m telling. I don’t know who yet.' },
  },
};
