import { SKIN } from '../../../looks';
import type { CustomerScript } from '../../CustomerScript';

export const RAPPER: CustomerScript = {
  id: 'rapper',
  tier: 2,
  generosity: 0.9,
  pickiness: 0.85,
  weather: { sunny: 1.2, rain: 0.9, cold: 0.9 },
  name: { ko: '무명 래퍼', en: 'MC Overdraft' },
  about: { ko: '거리에서 자랐다. 학군 좋은 거리에서.', en: 'Came up from the streets. Lovely streets, good schools.' },
  look: {
    body: 'average',
    skin: SKIN.deep,
    hair: { style: 'curly', colour: '#1C1717' },
    hat: { style: 'bucket', colour: '#F7D23E' },
    outfit: 'hoodie',
    colours: { top: '#2BB673', bottom: '#2A2A35', accent: '#F7C531' },
    extras: ['sunglasses', 'necklace'],
    prop: 'microphone',
    face: { eyes: 'round', mouth: 'grin', brows: 'thick' },
  },
  lines: [
    {
      want: { policy: 'exact', recipe: 'americano' },
      difficulty: 1,
      style: 'outright',
      ko: '통장 잔고 zero, 그래도 난 hero, 뜨겁게 줘 [아메리카노|아메리카노], 시럽은 no. 예.',
      en: 'Hot [americano|an americano], ’cause I’m broke and I’m thirsty. Living with my parents and I’m very nearly thirty.',
    },
    {
      want: { policy: 'exact', recipe: 'shakerato' },
      difficulty: 2,
      style: 'riddle',
      ko: '[샷에 설탕, 얼음|세 가지 재료], 이게 내 걸음. [흔들어 칵테일처럼|샤케라토], 관객은 셋뿐인 여름.',
      en: '[Shot, sugar, ice|the three ingredients], now [shake it till it’s frothy|a shakerato]. Nothing rhymes with that. Oh, hang on. Coffee.',
    },
    {
      want: { policy: 'profile', taste: { sweetness: 2, bold: 4, temp: 0 } },
      difficulty: 2,
      style: 'taste',
      ko: '[단맛은 둘|단맛 2], 내 팬도 둘. [진함은 넷|진함 4], 마이크 체크 원 투 셋. [온도는 영|온도 0], 정산금도 영.',
      en: '[Sweetness at two|Sweet 2], like the fans at my show. [Boldness at four|Bold 4], and the [temperature zero|Temp 0], yo. Like my dough.',
    },
    {
      want: { policy: 'exact', recipe: 'drip', iced: true },
      difficulty: 2,
      style: 'riddle',
      ko: '[종이 위에 한 방울씩|드립 커피], 내 가사도 찔끔찔끔. 목엔 못 두른 [얼음|아이스], 컵에라도 채워 지금.',
      en: '[Drop by drop on paper|drip coffee], that’s the way I write a hit. Can’t afford [ice|iced] on my wrist, so my cup can model it.',
    },
    {
      want: { policy: 'surprise' },
      difficulty: 1,
      style: 'bluster',
      ko: '비트 주세요, 메뉴는 [프리스타일|알아서 새로운 걸로]. 했던 벌스 또 하면 그건 노 스타일.',
      en: '[Freestyle|barista’s choice] the cup, I don’t care what you pour. Just don’t hit me with a verse that you spat before.',
    },
    {
      want: { policy: 'exact', recipe: 'chaiLatte' },
      difficulty: 3,
      style: 'riddle',
      ko: '[인도 기차역|차이 라떼], [향신료 밀크티|차이와 우유]. 샷은 빼, 내 심장은 보기보다 여리지.',
      en: '[Spiced milk tea|chai with milk] off an [Indian train|a chai latte]. Leave out the coffee, it gives me tummy pain.',
    },
    {
      want: { policy: 'vibe', tags: ['cold', 'chocolate'] },
      difficulty: 1,
      style: 'bluster',
      ko: '내 flow는 [차가워|차가움], 내 취향은 [초코|초코]. 디스전 나갔다가 울고 왔어 또, 코 풀고.',
      en: 'Keep it [cold|cold] like my stare, with some [chocolate|chocolate] in the blend. Lost a battle to a twelve-year-old. He’s now my only friend.',
    },
    {
      want: { policy: 'exact', recipe: 'coldBrewMocha' },
      difficulty: 3,
      style: 'sum',
      ko: '카페모카 리믹스, [샷 대신 밤샘 커피|에스프레소 대신 콜드브루] 믹스. [휘핑은 빼|우유와 코코아는 그대로], 피처링비 없어 픽스.',
      en: 'Café mocha, the remix: [swap the shot for overnight|cold brew for espresso]. [Lose the cream|the milk and cocoa stay], he wanted royalties. We had a little fight.',
    },
    {
      want: { policy: 'exact', recipe: 'shakerato' },
      difficulty: 3,
      style: 'negation',
      ko: '[얼음은 필수, 설탕도 필수|둘 다 든 음료]. [우유는 실수, 레몬도 실수|프라페와 레모네이드 제외]. 남는 건 하나, 내 팬 수.',
      en: '[Ice is in, sugar’s in|it has both], [milk is out, citrus too|so no frappé or lemonade]. That leaves exactly one, like my fan base. Hi, Sue.',
    },
  ],
  callbacks: [
    {
      style: 'echo',
      bare: true,
      add: ['ice'],
      ko: '[앞 사람 주문|바로 앞 손님이 시킨 음료] 샘플링, [베이스만 따|나머지 재료는 전부 빼요]. [얼음|얼음 하나만 더해요] 얹어 블링, 저작권은 몰라.',
      en: 'Sample [the last order|what the last guest ordered], [keep only the bass|the base, and nothing else]. Put [some ice|add only that] on it. If they sue, I was never in this place.',
    },
  ],
  reactions: {
    perfect: { ko: '찢었다. 이건 내 앨범보다 명반.', en: 'That’s a platinum cup. I got nothing. Mic down, thumbs up.' },
    pleased: { ko: '느낌 있어, 합격 목걸이 걸어.', en: 'Solid, no filler. A moderate thriller.' },
    letDown: { ko: '박자를 절었어. 나도 자주 그래.', en: 'Bit off the beat, but I’ll stay in my seat.' },
    bad: { ko: '이 맛은 디스곡 감. 함께 갈 수 없어, 쏘리.', en: 'That tasted like orange. I can’t even rhyme it.' },
  },
  moreReactions: {
    perfect: [
      {
        ko: '이건 차트 올킬, 내 통장은 올 빈.',
        en: 'That’s number one, no debate. Mine got to eight hundred and eight.',
      },
      { ko: '라임이 안 나와. 그냥 맛있다, 와.', en: 'Too good to rhyme. I’ll try another time. Oh!' },
    ],
  },
  greetings: {
    fond: { ko: '지난 잔은 명곡, 그래서 난 복귀.', en: 'Last cup was a banger, so I’m back with no anger.' },
    sore: { ko: '지난 잔은 망작, 오늘 다시 시작.', en: 'Last cup was a flop. Still, I’m back in the shop.' },
  },
  story: {
    keepsake: 'goldRecord',
    scenes: [
      {
        want: { policy: 'vibe', tags: ['coffee'] },
        difficulty: 2,
        style: 'story',
        fork: 'sweet',
        next: [1, 2],
        setback: 5,
        ko: '신곡 방향을 맡겨, [커피|커피면 뭐든] 한 잔에. [달면|#달콤함이면 사랑 노래] 사랑 노래, 안 달면 은행 디스 가네.',
        en: 'One [coffee|any coffee will do] picks my single, so be careful what you pour. If it’s [sweet|#sweet, and it’s a love song], it’s a love song. If not, the bank gets war.',
        replies: [
          {
            ko: '달콤해, 발라드 각. 상대는 아직 미정, 딱.',
            en: 'Sweet. It’s a ballad. Now I need someone to love. Or a salad.',
          },
          {
            ko: '쓰다, 이건 디스. 박 과장, 받아라 내 피스.',
            en: 'Bitter. It’s a diss. Mr Park is going to hear about this.',
          },
        ],
      },
      {
        want: { policy: 'exact', recipe: 'honeyAmericano' },
        difficulty: 2,
        style: 'story',
        next: [3],
        setback: 5,
        ko: '사랑 노래 냈더니 양봉 협회서 연락. [블랙커피에 벌의 땀|허니 아메리카노], 허니를 마흔 번 불렀단 까닭.',
        en: 'I said “honey” forty times, now the beekeepers are fans. [Black coffee and their product|a honey americano]. They’ve got vans. They’ve got plans.',
      },
      {
        want: { policy: 'exact', recipe: 'shakerato' },
        difficulty: 2,
        style: 'story',
        next: [4],
        setback: 5,
        ko: '디스곡 냈더니 은행이 전화해. 떨려, [샷, 설탕, 얼음|샤케라토] 들고만 있어도 섞이네.',
        en: 'Dropped the diss, the bank rang. Want to see me. I’m not quaking. [Shot, sugar, ice|a shakerato]. Let me hold it, I’ll do the shaking.',
      },
      {
        want: { policy: 'exact', recipe: 'affogato' },
        difficulty: 2,
        style: 'story',
        ko: '양봉 축제 헤드라이너, 관객 삼만. 벌 포함. [샷에 빠진 아이스크림|아포가토], 성공의 맛 체험함.',
        en: 'Headlined the honey fair: thirty thousand, counting bees. [Ice cream drowned in a shot|an affogato]. I’m a star now. So, please.',
        replies: [
          {
            ko: '골드 레코드 받아, 첫 팬에게. 칠이 덜 말라, 조심하게.',
            en: 'A gold record, for the one who never doubted me yet. Hold the edges. It’s still wet.',
          },
        ],
      },
      {
        want: { policy: 'exact', recipe: 'coldBrewLatte' },
        difficulty: 2,
        style: 'story',
        ko: '은행이 내 디스곡을 통화 대기음으로 샀어. [밤샘 커피에 우유|콜드브루 라떼], 나도 순해졌어.',
        en: 'The bank bought my diss for their hold music. It pays. [Overnight coffee, softened with milk|a cold brew latte]. People hear me now for days.',
        replies: [
          {
            ko: '재생 수 백만, 전부 대기 중. 골드 레코드는 네 몫, 내 마음.',
            en: 'A million plays, all on hold. Here’s the record. I sprayed it gold.',
          },
        ],
      },
      {
        want: { policy: 'vibe', tags: ['coffee'] },
        difficulty: 2,
        style: 'story',
        fork: 'sweet',
        next: [3, 4],
        ko: '지난 잔에 슬럼프, 가사는 백지. [커피|커피면 뭐든] 다시, [달면|#달콤함이면 사랑 노래] 사랑, 아니면 디스지.',
        en: 'Last cup gave me writer’s block, so run it back, take two. [Coffee|any coffee will do]: [sweet|#sweet, and it’s a love song] for love, else the bank. It’s up to you.',
      },
    ],
  },
};
