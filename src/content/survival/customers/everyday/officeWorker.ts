import { SKIN } from '../../../looks';
import type { CustomerScript } from '../../CustomerScript';

export const OFFICE_WORKER: CustomerScript = {
  id: 'officeWorker',
  tier: 1,
  generosity: 1,
  pickiness: 0.9,
  weather: { sunny: 1, rain: 1.2, cold: 1 },
  name: { ko: '만년 김 대리', en: 'Kim from Accounts' },
  about: {
    ko: '사직서를 품고 다닌 지 7년. 코팅까지 했다.',
    en: 'Has carried a resignation letter for seven years. It is laminated.',
  },
  look: {
    body: 'average',
    skin: SKIN.peach,
    hair: { style: 'parted', colour: '#2E2A2C' },
    outfit: 'suit',
    colours: { top: '#5B6B85', bottom: '#3B4458', accent: '#3E8FD0' },
    extras: ['tie'],
    prop: 'laptop',
    face: { eyes: 'sleepy', mouth: 'flat', brows: 'worried', cheeks: 'tired' },
  },
  lines: [
    {
      want: { policy: 'exact', recipe: 'americano' },
      difficulty: 1,
      style: 'outright',
      ko: '안녕하세요, 김 대리입니다. 다름이 아니오라 [뜨거운 아메리카노|아메리카노] 한 잔 요청드립니다. 감사합니다.',
      en: 'Hope this finds you well. Just reaching out about one [hot americano|an americano]. Kind regards, Kim.',
    },
    {
      want: { policy: 'exact', recipe: 'americano', iced: true },
      difficulty: 2,
      style: 'weather',
      weather: ['cold'],
      ko: '영하 12도요? 넵, 확인했습니다. 그래도 [샷에 물|아메리카노], [얼죽아|아이스]입니다. 제 뜻대로 되는 게 이거 하나라서요.',
      en: 'Twelve below, noted. I’ll still take my [shot and water|an americano] [on ice|iced]. It’s the only decision I get to make today.',
    },
    {
      want: { policy: 'exact', recipe: 'dabangCoffee' },
      difficulty: 2,
      style: 'complaint',
      ko: '부장님 심부름입니다. [라떼 말고 그 시절 커피|다방 커피], [설탕 둘|설탕 두 번]이요. 말씀은 맨날 라떼 타령이시면서.',
      en: 'It’s for my boss. [Milk, two sugars|milk and sugar twice], [like the old days|diner coffee]. Also his policy on salaries.',
    },
    {
      want: { policy: 'vibe', tags: ['hot', 'strong'] },
      difficulty: 1,
      style: 'complaint',
      ko: '결론 없는 회의가 세 시간째입니다. 커피라도 [뜨겁고|따뜻함] [진하게|진함] 결론 내 주십시오.',
      en: 'I have a meeting about why we have so many meetings. Anything [hot|hot] and [strong|strong]. I’m presenting.',
    },
    {
      want: { policy: 'surprise' },
      difficulty: 1,
      style: 'complaint',
      ko: '점심 메뉴 고르느라 오늘 치 결정권을 다 썼습니다. [사장님 전결로|알아서 새로운 걸로] 부탁드립니다.',
      en: 'I’m told I need to delegate more. So: [you pick, something new|barista’s choice]. Wow. Is this what power feels like?',
    },
    {
      want: { policy: 'exact', recipe: 'vanillaLatte', iced: true },
      difficulty: 1,
      style: 'outright',
      ko: '월급 들어왔습니다. 카드사가 퍼 가기 전에 [아이스|아이스] [바닐라 라떼|바닐라 라떼] 긴급 건으로 부탁드립니다.',
      en: 'Payday! One [iced|iced] [vanilla latte|a vanilla latte], marked urgent. The rent leaves my account in four minutes.',
    },
    {
      want: { policy: 'exact', recipe: 'allNighter' },
      difficulty: 3,
      style: 'complaint',
      firstDay: 10,
      ko: '[콜드브루|콜드브루]에 [샷 둘|에스프레소 두 번] 참조로 넣어 주세요. 퇴근 5분 전에 “간단한 건데”를 들었습니다.',
      en: 'At 5:59 my boss said “quick favour”. One [cold brew|cold brew], and please cc [two espressos|two shots].',
    },
  ],
  reactions: {
    perfect: { ko: '넵! 이건 진심에서 나온 넵입니다!', en: 'I’m putting the resignation letter back in my pocket.' },
    pleased: { ko: '넵, 이대로 진행하시면 되겠습니다.', en: 'Looks good to me. No further action needed.' },
    letDown: { ko: '넵... 일단 공유 감사합니다.', en: 'Thanks for this. Let’s call it a first draft.' },
    bad: { ko: '제 요청 사항 다시 한번 확인 부탁드립니다.', en: 'As per my previous sentence.' },
  },
};
