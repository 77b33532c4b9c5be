import { SKIN } from '../../../looks';
import type { CustomerScript } from '../../CustomerScript';

export const REGRESSOR: CustomerScript = {
  id: 'regressor',
  tier: 5,
  generosity: 0.9,
  pickiness: 1,
  weather: { sunny: 1, rain: 1, cold: 1 },
  name: { ko: '99회차 회귀자', en: 'Time-Loop Veteran' },
  about: {
    ko: '세상을 99번 구하려 했고 매번 여기 들렀다.',
    en: 'Has lived today ninety-nine times and still forgets his loyalty card.',
  },
  look: {
    body: 'average',
    skin: SKIN.tan,
    hair: { style: 'spiky', colour: '#C8CCD6' },
    outfit: 'jacket',
    colours: { top: '#2D3446', bottom: '#1E2230', accent: '#4FB6FF' },
    extras: ['scarf', 'satchel'],
    prop: 'sword',
    face: { eyes: 'sleepy', mouth: 'flat', brows: 'stern', cheeks: 'tired', eyeColour: '#4FB6FF' },
  },
  lines: [
    {
      want: { policy: 'exact', recipe: 'winterSpice', avoid: ['sugar'] },
      difficulty: 3,
      style: 'riddle',
      ko: '[드립에 향신료 둘|벽난로 커피]. 지금 [설탕 집으려 했지? 놔|설탕 빼기]. 47회차는 그것 때문에 멸망했어.',
      en: '[Drip, two spices|fireside coffee]. You’re about to reach for the [sugar. Don’t|no sugar]. That’s how we lost Belgium.',
    },
    {
      want: { policy: 'exact', recipe: 'mochaFrappe' },
      difficulty: 2,
      style: 'riddle',
      ko: '[커피와 초콜릿의 눈사태|모카 프라페], [갈아서|블렌더]. 진짜 눈사태는 4시에 오니까 시간은 있어.',
      en: 'The [blended avalanche|a frappé] of [coffee and chocolate|mocha]. The real one isn’t till four, we’ve got time.',
    },
    {
      want: { policy: 'exact', recipe: 'witchBrew' },
      difficulty: 1,
      style: 'outright',
      ko: '메뉴 42개는 다 해 봤어. 남은 변수는 [마녀의 가마솥|마녀의 가마솥]뿐이야. 제발 이게 아니었으면.',
      en: 'I’ve tried the other forty-two. The way out has to be the [Witch’s Cauldron|Witch’s Cauldron]. I was so hoping it wasn’t.',
    },
    {
      want: { policy: 'exact', recipe: 'allNighter' },
      difficulty: 2,
      style: 'complaint',
      ko: '잠들면 또 오늘 아침이야. [사흘 못 자는 그거|마감 전야] 줘. 내일이 어떻게 생겼는지 좀 보자.',
      en: 'If I fall asleep, it’s this morning again. Give me the one with [no sleep for three days|The Deadline]. I hear great things about tomorrow.',
    },
    {
      want: { policy: 'surprise' },
      difficulty: 1,
      style: 'bluster',
      ko: '네 다음 대사는 “주문하시겠어요”지. 부탁이야. [한 번도 안 나온 전개|최근에 안 낸 것]를 보여 줘.',
      en: '“What can I get you?” Yes. I know. Please, just once, [do something you haven’t done|something not served lately].',
    },
    {
      want: { policy: 'vibe', tags: ['hot', 'spiced', 'creamy'] },
      difficulty: 2,
      style: 'weather',
      weather: ['rain'],
      ko: '이 비는 12분 뒤에 그치고 용이 나와. 그 전에 [따뜻하고|따뜻함] [크리미한|크리미] [향신료|향신료] 음료 하나.',
      en: 'The rain stops in twelve minutes and then it’s frogs. Just time for something [hot|hot], [creamy|creamy] and [spiced|spiced].',
    },
    {
      want: { policy: 'profile', taste: { sweetness: 3, aroma: 1.5, bold: 3, temp: 0 } },
      difficulty: 2,
      style: 'taste',
      ko: '상태창. [단맛 3|단맛 3], [향 1.5|향 1.5], [진함 3, 온도 0|진함 3, 온도 0]. 이 빌드가 정답이야. 믿어.',
      en: '[Sweet three|Sweet 3], [aroma one and a half|Aroma 1.5], [bold three, temperature zero|Bold 3, Temp 0]. It took us sixty loops to work out. You cried.',
    },
  ],
  reactions: {
    perfect: { ko: '이거야. 이번 회차는 저장하고 싶군.', en: 'That’s it. That’s the one. Nobody touch the timeline.' },
    pleased: { ko: '역대 4위. 많이 늘었네.', en: 'Fourth best you’ve ever done. You won’t remember.' },
    letDown: { ko: '31회차랑 똑같은 실수야.', en: 'You did that in loop thirty-one, too.' },
    bad: { ko: '이번 생은 버린다. 아침에 보자.', en: 'Right, this one’s a write-off. See you this morning.' },
  },
};
