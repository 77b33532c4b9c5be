import type { Localized } from './language';

const ko = {
  title: '광고',
  standIn: '앱에서는 이 자리에 짧은 광고가 나와요. 웹에서는 그냥 드릴게요.',
  claim: '보상 받기',
  waiting: '광고를 불러오고 있어요…',
  unavailable: '지금은 볼 수 있는 광고가 없어요. 잠시 뒤에 다시 시도해 주세요.',
  privacyChoices: '광고 개인정보 설정',
};

const en: typeof ko = {
  title: 'Ad',
  standIn: 'In the app, a short ad would play here. On the web, it is on the house.',
  claim: 'Claim the reward',
  waiting: 'Loading the ad…',
  unavailable: 'There is no ad to watch right now. Please try again in a moment.',
  privacyChoices: 'Ad privacy choices',
};

export const adsText: Localized<typeof ko> = { ko, en };
