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
    {
      want: { policy: 'exact', recipe: 'drip' },
      difficulty: 2,
      style: 'correction',
      ko: '아메리카노_최종입니다. 아니, 콜드브루_진짜최종. 아니, [종이로 내린 걸로|드립 커피는 종이 필터로 내려요] [확정입니다|마지막 말만 유효해요].',
      en: 'Americano_final. No, cold_brew_FINAL. Sorry, [ignore both|only the last word counts]: the one that’s [all paperwork|drip coffee goes through paper].',
    },
    {
      want: { policy: 'exact', recipe: 'einspanner' },
      difficulty: 3,
      style: 'sum',
      ko: '콘파냐 기획안에서 [크림은 유지|휘핑크림은 그대로], [커피만 물 탄 걸로|에스프레소 대신 아메리카노] 수정 바랍니다. 제 기획안도 늘 그렇게 됩니다.',
      en: 'Take the con panna. [Keep the top|the whipped cream stays], but [water down what’s under it|an americano replaces the shot]. It’s what they do to all my proposals.',
    },
  ],
  callbacks: [
    {
      style: 'usual',
      ko: '[늘 먹던 걸로|지난번에 완벽했던 음료] 부탁드립니다. 전년과 동일, 전월과 동일, 제 연봉과 동일합니다.',
      en: '[My usual|the last drink they found perfect], please. No change on last time. Like my job title.',
    },
  ],
  reactions: {
    perfect: { ko: '넵! 이건 진심에서 나온 넵입니다!', en: 'I’m putting the resignation letter back in my pocket.' },
    pleased: { ko: '넵, 이대로 진행하시면 되겠습니다.', en: 'Looks good to me. No further action needed.' },
    letDown: { ko: '넵... 일단 공유 감사합니다.', en: 'Thanks for this. Let’s call it a first draft.' },
    bad: { ko: '제 요청 사항 다시 한번 확인 부탁드립니다.', en: 'As per my previous sentence.' },
  },
  moreReactions: {
    perfect: [
      { ko: '올해 제 성과로 올려도 되겠습니까?', en: 'May I put this down as one of my achievements?' },
      { ko: '방금 3초간 퇴근한 기분이었습니다.', en: 'For three seconds there, it was Friday.' },
    ],
  },
  greetings: {
    fond: { ko: '지난번 건은 사내에서 반응이 좋았습니다.', en: 'Following up on our last, very productive cup.' },
    sore: { ko: '지난번 건은 불문에 부치겠습니다.', en: 'Let’s not reopen the last ticket.' },
  },
  story: {
    keepsake: 'resignationLetter',
    scenes: [
      {
        want: { policy: 'vibe', tags: ['coffee'] },
        difficulty: 2,
        style: 'story',
        fork: 'strong',
        next: [1, 2],
        setback: 5,
        ko: '오늘 사직서를 낼지 [커피|커피면 뭐든]로 정하겠습니다. [진하면|#진함이면 낸다] 내고, 아니면 참습니다. 결재 바랍니다.',
        en: 'You decide if I hand in the letter. Any [coffee|any coffee will do]: if it’s [strong|#strong, and he resigns] I resign, and if not I stay. No pressure. All of it, actually.',
        replies: [
          {
            ko: '진하네요. 넵. 내러 갑니다. 다리가 안 움직입니다.',
            en: 'Strong. Right. I’m going. Could you point my legs at the door?',
          },
          {
            ko: '순하네요. 넵. 7년 참았는데 하루 더 못 참겠습니까.',
            en: 'Mild. Understood. I’ll go back and be a team player.',
          },
        ],
      },
      {
        want: { policy: 'exact', recipe: 'espresso' },
        difficulty: 2,
        style: 'story',
        next: [3],
        setback: 5,
        ko: '냈습니다. 코팅 때문에 부장님이 컵 받침으로 쓰십니다. 되찾으러 가게 [제일 작고 독한 것|에스프레소] 주십시오.',
        en: 'I handed it in. It’s laminated, so my boss is using it as a coaster. I’m going back for it. Your [smallest, fiercest|an espresso], please.',
      },
      {
        want: { policy: 'exact', recipe: 'drip' },
        difficulty: 2,
        style: 'story',
        next: [4],
        setback: 5,
        ko: '참았더니 과장 면접을 보랍니다. 떨리니까 [한 방울씩 천천히 내린 것|드립 커피] 부탁드립니다. 최대한 천천히요.',
        en: 'I stayed, and now they want to interview me for manager. The [slow one, through paper|drip coffee], please. Slower. It’s at ten.',
      },
      {
        want: { policy: 'exact', recipe: 'americano' },
        difficulty: 2,
        style: 'story',
        ko: '퇴사했습니다. 평일 낮이 이렇게 밝았군요. [샷에 물|아메리카노], 처음으로 연료 말고 음료로 마시겠습니다.',
        en: 'I’ve left. Did you know it’s light out at two o’clock? A [shot and water|an americano], and for the first time, not as fuel.',
        replies: [
          {
            ko: '사직서는 두고 갑니다. 방수 됩니다. 넵은 이제 안 합니다. 넵.',
            en: 'Keep the letter, it wipes clean. No regards, Kim.',
          },
        ],
      },
      {
        want: { policy: 'exact', recipe: 'coldBrew' },
        difficulty: 2,
        style: 'story',
        ko: '김 과장입니다. 첫 지시로 회의를 없앴습니다. [밤새 우린 것|콜드브루] 주십시오. 밤은 이제 커피만 새웁니다.',
        en: 'I’m the manager. I’ve abolished meetings. The one that [stays up all night|cold brew], please, since none of my team has to.',
        replies: [
          {
            ko: '사직서는 맡아 주십시오. 품이 허전한데, 나쁘지 않네요.',
            en: 'Look after the letter for me. So that’s what this pocket is for: nothing.',
          },
        ],
      },
      {
        want: { policy: 'vibe', tags: ['coffee'] },
        difficulty: 2,
        style: 'story',
        fork: 'strong',
        next: [3, 4],
        ko: '지난 잔 이후 사직서를 잃어버렸다 찾았습니다. 최종 결재입니다. [커피|커피면 뭐든], [진하면|#진함이면 낸다] 나갑니다.',
        en: 'That last cup left things unclear, so I’m resending. Any [coffee|any coffee will do]. [Strong|#strong, and he resigns], I go; otherwise I go for promotion.',
      },
    ],
  },
};
