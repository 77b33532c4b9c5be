import type { Localized } from './language';

const ko = {
  choose: '카페 고르기',
  openFile: '카페 열기',
  hint: '친구에게 받은 .cafe 파일은 화면에 끌어다 놓아도 열려요.',
  fromFile: '파일에서 연 카페',
  remove: '지우기',
  removeNamed: (name: string): string => `${name} 지우기`,
  removeQuestion: (name: string): string =>
    `“${name}” 카페를 이 브라우저에서 지울까요? 원래 파일은 그대로 남고, 놓아 둔 물건은 보관함으로 돌아가요.`,
  opened: '카페를 열었어요. 다음에도 여기서 시작해요.',
  notKept: '카페를 열었지만 저장하지 못했어요. 다음에는 파일을 다시 열어 주세요.',
  dropAtHome: '카페 파일은 홈 화면에서 열어 주세요.',
  houseLost: '지난번 카페를 열 수 없어 초록잔 카페로 왔어요.',
  failed: '카페를 열지 못했어요',
  faults: {
    notACafe: '카페 파일이 아니에요.',
    damaged: '파일이 손상되었어요. 다시 받아 보세요.',
    newer: '더 새로운 버전에서 만든 카페예요. 게임을 업데이트해 주세요.',
    tooLarge: '카페가 너무 커요.',
    unsafe: '카페 파일에 들어갈 수 없는 것이 들어 있어요.',
    unplayable: '영업을 할 수 없는 카페예요.',
    unreadable: '카페를 읽어 오지 못했어요.',
  },
  untouched: '바뀐 것은 없어요.',
};

const en: typeof ko = {
  choose: 'Cafés',
  openFile: 'Open a file',
  hint: 'A .cafe file from a friend can also be dropped on the page.',
  fromFile: 'Opened from a file',
  remove: 'Remove',
  removeNamed: (name) => `Remove ${name}`,
  removeQuestion: (name) =>
    `Remove “${name}” from this browser? The file itself stays where it is, and what you put in the café goes back to storage.`,
  opened: 'The café is open, and will be here next time.',
  notKept: 'The café is open, but could not be kept. Open its file again next time.',
  dropAtHome: 'Open café files from the home screen.',
  houseLost: 'Your last café could not be opened, so this is Green Cup Café.',
  failed: 'That café did not open',
  faults: {
    notACafe: 'This is not a café file.',
    damaged: 'The file is damaged. Ask for it again.',
    newer: 'It was made with a newer version. Update the game.',
    tooLarge: 'The café is too large.',
    unsafe: 'It holds something that a café file may not.',
    unplayable: 'The café cannot be played in.',
    unreadable: 'The café could not be read.',
  },
  untouched: 'Nothing has changed.',
};

export const cafesText: Localized<typeof ko> = { ko, en };
