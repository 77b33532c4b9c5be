import { SKIN } from '../../../looks';
import type { CustomerScript } from '../../CustomerScript';

export const RECRUIT: CustomerScript = {
  id: 'recruit',
  tier: 1,
  generosity: 0.9,
  pickiness: 0.8,
  weather: { sunny: 1, rain: 1, cold: 1.3 },
  name: { ko: '휴가 나온 이등병', en: 'Private on Leave' },
  about: {
    ko: '4박 5일이 4.5초처럼 지나가는 중이다.',
    en: 'Four days of leave. Has saluted a postbox and two waiters.',
  },
  look: {
    body: 'tall',
    skin: SKIN.tan,
    hair: { style: 'short', colour: '#1F1C1C' },
    hat: { style: 'beret', colour: '#2E3A2C' },
    outfit: 'jacket',
    colours: { top: '#66754A', bottom: '#56633F', accent: '#D8C98A' },
    extras: ['backpack'],
    face: { eyes: 'round', mouth: 'flat', brows: 'thick', cheeks: 'blush' },
  },
  lines: [
    {
      want: { policy: 'exact', recipe: 'coldBrew' },
      difficulty: 1,
      style: 'outright',
      ko: '이병! 박! 민! 수! [콜드브루|콜드브루] 한 잔 주문해도 되는지 여쭤봐도 되겠습니까!',
      en: 'PERMISSION TO REQUEST ONE [COLD BREW|a cold brew]! PERMISSION TO STOP SHOUTING! I DON’T KNOW HOW!',
    },
    {
      want: { policy: 'exact', recipe: 'americano' },
      difficulty: 2,
      style: 'riddle',
      ko: '[샷 하나, 온수 다수|샷에 물]! [그 외 열외|다른 재료 없이]! 이상 커피 인원 보고 끝!',
      en: 'Roll call! [Shot: one! Hot water: present|an americano]! [All other ingredients: dismissed|nothing added]!',
    },
    {
      want: { policy: 'exact', recipe: 'coldBrewFloat' },
      difficulty: 2,
      style: 'riddle',
      ko: '[차가운 검은 바다|콜드브루]에 [아이스크림|아이스크림] 상륙시켜 주십시오! 육군이지만 해 보고 싶었습니다!',
      en: 'Request [ice cream|ice cream] be deployed to the [cold black sea|cold brew]! I wanted the navy! I was sick in the interview!',
    },
    {
      want: { policy: 'exact', recipe: 'cafeAuLait', iced: true },
      difficulty: 1,
      style: 'outright',
      ko: '[카페오레|카페오레]에 [얼음|아이스] 부탁드립니다요! 죄송합니다, 사회 말투가 아직 안 돌아왔습니다!',
      en: 'One [café au lait|a café au lait], [iced|iced], sir! Ma’am! Civilian! Sorry! Over!',
    },
    {
      want: { policy: 'vibe', tags: ['hot', 'strong'] },
      difficulty: 1,
      style: 'weather',
      weather: ['cold'],
      ko: '하늘에서 쓰레기 내릴 날씨입니다! 몸이 삽을 찾습니다! [뜨겁고|따뜻함] [진한 걸로|진함] 말려 주십시오!',
      en: 'Feels like snow! My arms have started shovelling on their own! Request something [hot|hot] and [strong|strong] to hold!',
    },
    {
      want: { policy: 'profile', taste: { sweetness: 4.5, bold: 1, temp: 4.5 } },
      difficulty: 2,
      style: 'taste',
      ko: '[당분은 거의 완전 군장|단맛 4.5]! [진함은 작대기 하나|진함 1]! [온도는 뜨겁게|온도 4.5]! 백 일을 기다렸습니다!',
      en: '[Sweetness: four and a half|Sweet 4.5]! [Boldness: one|Bold 1], like my stripe! [Good and hot|Temp 4.5]! I have thought about this for a hundred days!',
    },
    {
      want: { policy: 'exact', recipe: 'cafeMocha' },
      difficulty: 2,
      style: 'complaint',
      firstDay: 6,
      ko: '[커피랑 초코가 결혼|카페모카]해서 [휘핑 면사포|휘핑크림] 쓴 거, 따뜻하게 주십시오! 전 여친 얘기 아닙니다!',
      en: 'The hot one where [coffee marries chocolate|a café mocha] in a [cream veil|whipped cream]! I got a letter like that last week! I am fine!',
    },
  ],
  reactions: {
    perfect: { ko: '충성! 이 맛을 지키려고 복무하는 겁니다!', en: 'THIS IS WHAT I AM DEFENDING!' },
    pleased: { ko: '맛 이상 무! 감사히 먹겠습니다!', en: 'All present and correct!' },
    letDown: { ko: '괜찮습니다! 짬밥보단 낫습니다!', en: 'No complaints! I am not permitted any!' },
    bad: { ko: '조기 복귀하고 싶어진 건 처음입니다!', en: 'Requesting early return to base!' },
  },
};
